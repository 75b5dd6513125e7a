import re
from dataclasses import replace

import pytest

from liarsdice.games import Fault
from liarsdice.review import grade, recommend
from liarsdice.rules import Bid, View
from liarsdice.store import Habits
from liarsdice.ui.explain import why
from liarsdice.ui.messages import Copy, Wait
from liarsdice.ui.screens.stats import habit
from tests.ui.driver import TODAY, WORDS, Tab


@pytest.fixture
def rash():
    """At the result of a daily in which every bid was called."""
    tab = Tab("daily")
    tab.call_everything()
    return tab


def test_the_review_is_one_tap_away_and_has_all_its_parts(rash):
    scores = rash.store.daily(TODAY).scores
    rash.click("Skill")
    assert f"{scores.skill} Skill" in rash.text(css="verdicts")
    assert re.search(r"Master (also )?comes \d\w\w in your seat", rash.text(css="par"))
    assert len(rash.find(css="moment")) == 3
    assert "house rules" not in rash.text()
    turn = re.match(r"1 Round (\d+): \d+% to \d+%", rash.text(css="turns"))
    rash.click("1 Round")
    assert f"Round {turn[1]}" in rash.text(css="titles")


def test_a_mistake_can_be_tried_again_before_the_answer_shows(rash):
    rash.click("Skill")
    assert "Better" not in rash.text(data_kind="mistake")
    rash.click("Try again")
    record = rash.store.daily(TODAY).record
    before = replace(record, actions=record.actions[: int(rash.address.split("/")[-1])])
    best, _ = recommend(before.replay().view())
    rash.bid(best) if isinstance(best, Bid) else rash.click("Liar!")
    assert rash.text(css="marked").startswith("Right:")
    rash.click("Back to the review")
    rash.click("Answer")
    assert re.search(r"Your move .* Better .* you win the game [\d.]+% [\d.]+% \w", rash.text())


def test_the_history_leads_to_the_review(rash):
    rash.go("stats")
    assert "in one reviewed game" in rash.text()
    rash.click("4th")
    assert rash.find(css="verdicts")
    rash.click("Result")
    assert rash.find(id="share-text")


def test_practice_and_coached_games_are_left_out_of_the_skill_graph(rash):
    rash.click("Practise")
    rash.play_out().setting("coach=on")
    rash.go("play/pub/easy")
    rash.key("h")
    rash.play_out()
    assert [bool(result.scores) for result in rash.store.recent(9)] == [True] * 3
    assert len(rash.store.statistics(TODAY).skill) == 1


def test_the_review_shows_progress_and_works_in_slices(rash):
    tab = rash.reload()
    tab.patient = False
    tab.go(f"review/{TODAY}")
    seen = set()
    while not tab.find(css="verdicts"):
        tab.tick()
        seen |= {bar.attributes["value"] for bar in tab.find(aria_label="Reviewing your game…")}
    assert len(seen) > 2
    assert {effect.ms for effect in tab.effects if isinstance(effect, Wait)} == {0}


def test_a_failed_fetch_is_said_and_can_be_retried():
    tab = Tab("play/pub/master", extras=False)
    assert "could not be fetched" in tab.text()
    tab.extras = True
    tab.click("Try again")
    assert tab.phase == "your-turn"


def test_a_result_gains_its_scores_when_the_review_arrives_late():
    tab = Tab("daily", extras=False).play_out()
    assert "Skill" not in tab.text(id="share-text")
    tab.extras = True
    assert "Skill" in tab.reload().text(id="share-text")


def test_unchecked_house_rules_are_owned_up_to_and_each_friend_has_a_review():
    tab = Tab("table")
    tab.choose("anyone-calls=yes")
    tab.choose("dice=2")
    tab.click("Start")
    tab.play_out().click("Review Player 2")
    assert "not been checked under your house rules" in tab.text()


def test_the_coach_is_for_free_play_and_marks_the_game():
    tab = Tab("daily")
    tab.setting("coach=on")
    tab.key("h")
    assert not tab.find(css="coach")
    tab.go("play/wild-ones/easy")
    assert not tab.saved.shown.coached
    tab.key("h")
    assert "Master’s pick" in tab.text(css="coach")
    assert "Assisted by the coach" in tab.play_out().text()


def test_a_habit_is_named_only_on_enough_evidence():
    def named(games, bluffs, early_calls):
        faults = {**dict.fromkeys(Fault, 1), Fault.EARLY_CALL: early_calls}
        found = habit(Habits(games, 30 * games, 20 * games, bluffs, faults))
        return found and found.key

    assert named(games=4, bluffs=0, early_calls=12) is None
    assert named(games=5, bluffs=9, early_calls=5) is None
    assert named(games=5, bluffs=9, early_calls=6) == "habit.fault.early-call"
    assert named(games=5, bluffs=0, early_calls=2) == "habit.no-bluffs"


def test_the_coach_joins_a_hint_that_is_already_open():
    tab = Tab("play/wild-ones/easy")
    tab.click("Hint")
    tab.click("Settings")
    tab.choose("coach=on")
    tab.click("Back")
    assert "Master’s pick" in tab.text(css="coach")
    assert "Assisted by the coach" in tab.play_out().text()


@pytest.mark.parametrize("fetched", [True, False])
def test_a_result_copied_at_once_has_its_scores(fetched):
    tab = Tab("daily", extras=False).play_out()
    tab = Tab("daily", tab.storage, patient=False)
    if fetched:
        tab.tick()
    tab.click("Copy")
    assert any(isinstance(effect, Copy) for effect in tab.effects) == fetched
    tab.wait(100)
    (copy,) = (effect for effect in tab.effects if isinstance(effect, Copy))
    assert "Skill" in copy.text


def test_only_a_higher_bid_is_called_bolder():
    view = View.parse("wild-ones 5,5,5,5 15556 7x5")
    for played, best in [(Bid(9, 5), Bid(8, 3)), (Bid(8, 5), Bid(9, 3))]:
        assert view.chance(best) < view.chance(played)
        decision = replace(grade(view, played), best=best)
        assert ("bolder" in WORDS(why(view, decision))) == (best.quantity > played.quantity)
