import re
from dataclasses import replace

import pytest

from liarsdice.engine import Record, Timeline
from liarsdice.games import Player
from liarsdice.games.result import FIRST_NOTE, REVIEW
from liarsdice.review import Analysis
from liarsdice.review.opponents import opponents_of
from liarsdice.rules import Bid, Rules, View
from liarsdice.ui.board_address import board_address
from liarsdice.ui.coach.advice import advice
from liarsdice.ui.messages import Copy, Wait
from tests.store.samples import statistics_of
from tests.ui.driver import TODAY, WORDS, Tab, name_of, text_of, walk
from tests.ui.party import Party


@pytest.fixture
def rash():
    """At the result of a daily in which every bid was called."""
    tab = Tab("daily")
    tab.call_everything()
    return tab


def own_moves(record, seat=0):
    """The index of each of a seat's moves, with what the seat saw."""
    timeline = Timeline(record)
    tables = {at: timeline.before(at) for at in range(len(record.actions))}
    return {
        at: timeline.end.sight(seat, at=table).view()
        for at, table in tables.items()
        if table.turn == seat
    }


def on_card(tab):
    """The index of the move that the list marks as being on the card."""
    (move,) = tab.find(css="graded", aria_current="true")
    return int(move.attributes["data-value"])


def test_the_review_is_one_tap_away_and_opens_at_the_costliest_mistake(rash):
    scores = rash.store.daily(TODAY).scores
    rash.click("Skill")
    assert f"{scores.skill} Skill, of 100" in rash.text(css="verdicts")
    assert rash.text(id="verdict") == "Your costliest mistake"
    assert on_card(rash) == scores.mistakes[0].at
    assert not re.search(r"these rules|Coached|\bpoints?\b|[Ss]ound", rash.text())
    rash.click("Answer")
    rash.click("Next mistake")
    assert on_card(rash) == scores.mistakes[1].at


@pytest.mark.parametrize(
    "rules", ["wild-ones", "dudo", "spot-on+anyone-calls=yes", "bluff", "dahua"]
)
def test_every_move_has_a_true_grade_and_opens_on_the_board(rules):
    tab = Tab().sit(f"{rules}+dice=3", Player(), *[Player("easy-1")] * 2).play_out()
    (result,) = tab.store.recent(1)
    tab.go(f"review/{result.id}")
    views = own_moves(result.record)
    listed = {int(m.attributes["data-value"]): m for m in tab.find(css="graded")}
    assert list(listed) == list(views)
    while tab.control("Your previous move"):
        tab.click("Your previous move")
    for at, view in views.items():
        move, grade = result.record.actions[at], listed[at].attributes["data-grade"]
        analysis = Analysis(view, "easy")
        assert on_card(tab) == at
        assert tab.find(css="moment", data_grade=grade)
        assert (grade in ("mistake", "slip")) == bool(analysis.loss(move))
        assert (grade == "forced") == (len(view.legal_actions()) == 1)
        assert (
            tab.control("Analyse").attributes["href"]
            == f"#{board_address(view, move, against=analysis.against)}"
        )
        if at != max(views):
            tab.click("Your next move")
    assert not tab.control("Your next move")
    tab.click("Analyse")
    assert tab.find(data_action=str(move))


@pytest.mark.parametrize(
    ("grade", "heading"), [("unlucky", "Right move, bad luck"), ("cornered", "No good move")]
)
def test_a_move_that_was_likely_to_lose_is_never_called_unlucky(grade, heading):
    for day in (TODAY.replace(day=n) for n in range(2, 25)):
        tab = Tab(f"daily/{day}").play_out()
        tab.click("Skill")
        if found := tab.find(css="graded", data_grade=grade):
            break
    tab.click(name_of(found[0]))
    record, at = tab.store.daily(day).record, on_card(tab)
    fails = Analysis(own_moves(record)[at], "medium").explain(record.actions[at]).move.fails
    assert (fails > 0.5) == (grade == "cornered")
    assert tab.text(id="verdict") == heading
    assert re.search("You lose (a|your last) die", tab.text(css="truth"))


def test_the_graph_has_axes_and_marks_mistakes_apart_from_luck():
    tab = Tab("daily/2026-12-04").play_out()
    tab.click("Skill")
    assert re.fullmatch(r"(100% 50%|50% 25%) 0%", tab.text(css="levels-axis"))
    assert tab.text(css="rounds-axis").startswith("1 ")
    marks = {}
    for mark in tab.find(css="plot")[0].children[1:]:
        kind = mark.children[0].attributes["data-kind"]
        marks.setdefault(kind, set()).add(mark.attributes["data-value"])
        left, top = map(float, re.findall(r"-?[\d.]+", mark.attributes["data-style"]))
        assert 0 <= left <= 100
        assert 0 <= top <= 100

    def graded(grade):
        return {move.attributes["data-value"] for move in tab.find(css="graded", data_grade=grade)}

    assert marks["mistake"] == graded("mistake")
    assert marks["luck-bad"] >= graded("unlucky") != set()
    assert marks["luck-bad"].isdisjoint(graded("cornered"))
    assert f"{len(marks['mistake'])} mistake" in tab.text(css="graph")


def test_a_mistake_can_be_tried_again_before_the_answer_shows(rash):
    rash.click("Skill")
    assert not re.search("Better|%|Under the cups", rash.text(css="moment"))
    assert len(rash.find(css="stage")) == 1
    assert len(re.findall('class="dice"', rash.html())) == 2, "yours, on the table and the card"
    rash.click("Try again")
    record = rash.store.daily(TODAY).record
    before = replace(record, actions=record.actions[: int(rash.address.split("/")[-1])])
    best = Analysis(before.replay().view(), "medium").best
    rash.bid(best) if isinstance(best, Bid) else rash.click("Liar!")
    assert rash.text(css="marked").startswith("Right:")
    rash.click("Back to the review")
    rash.click("Answer")
    assert re.search(
        r"Your move .* Better .* you win the game against Medium [\d.]+% [\d.]+% \w", rash.text()
    )


@pytest.mark.parametrize(
    "presses", [["Try again"], ["Analyse"], ["Answer", "Analyse"], ["Replay", "Answer", "Analyse"]]
)
def test_back_returns_to_the_card_that_was_left(rash, presses):
    rash.click("Skill")
    rash.click("Next mistake")
    rash.patient = False
    for name in presses:
        card = rash.text(css="moment")
        rash.click(name)
    assert not rash.find(css="moment")
    rash.patient = True
    rash.click("Back")
    assert rash.text(css="moment") == card
    assert "costliest" not in card


def test_the_replay_of_your_game_is_its_review_at_the_table(rash):
    rash.click("Replay")
    assert rash.find(css="review", data_table="")
    assert re.match(r"Chance of choosing: \D+ \d.* \d+%", rash.text(css="options"))
    while "Up next: You" not in rash.text(css="narration"):
        rash.click("Step forward")
    verdict = rash.text(id="verdict")
    assert rash.address == f"history/{TODAY}/{on_card(rash)}"
    rash.click(f"{verdict} See why")
    assert not rash.find(css="review", data_table="")
    assert rash.reload().text(css="moment") == rash.text(css="moment")
    rash.click("End of round 2")
    assert rash.find(css="showdown")
    assert rash.text(css="titles") == "Replay Round 2"


@pytest.mark.parametrize("rest", ["1", "0/9999", "0/x", "0/3/x", "0/3/answer/x"])
def test_an_address_that_is_no_part_of_the_review_is_refused(rash, rest):
    rash.go(f"review/{TODAY}/{rest}")
    assert not rash.find(css="review")
    assert rash.text() == Tab("nowhere").text()


def test_the_review_shows_the_stored_scores_even_if_it_would_now_give_others(rash):
    result = rash.store.daily(TODAY)
    rash.store.set_scores(result, replace(result.scores, skill=77))
    tab = rash.reload()
    tab.click("Skill")
    assert tab.text(css="verdicts").startswith("77 Skill")


def test_scores_from_the_first_release_gain_a_note_if_the_review_agrees(rash):
    result = rash.store.daily(TODAY)
    rash.store.set_scores(result, replace(result.scores, note=FIRST_NOTE))
    assert rash.store.daily(TODAY).scores.note.review == 1
    Tab(f"review/{TODAY}", rash.storage)
    assert rash.store.daily(TODAY).scores.note.review == REVIEW


def test_a_coached_game_is_marked_wherever_its_score_appears():
    tab = Tab("play/pub/easy")
    tab.setting("coach=on")
    tab.key("h")
    tab.call_everything()
    assert "coach" in tab.text(css="scores")
    tab.click("Skill")
    assert "Coached" in tab.text(css="verdicts")
    assert tab.announced[-1].endswith("Coached")
    tab.go("stats")
    assert re.search(r"Skill \d+ Coached", tab.text())


def test_the_history_leads_to_the_review(rash):
    rash.go("stats")
    assert "After one game" in rash.text()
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
    assert len(statistics_of(rash.store, TODAY).skill) == 1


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
    tab = Tab("play/pub/master", lacks="players")
    assert "Could not load" in tab.text()
    tab.lacks = ""
    tab.click("Try again")
    assert tab.phase == "your-turn"


def test_a_result_gains_its_scores_when_the_review_arrives_late():
    tab = Tab("daily", lacks="players").play_out()
    assert "Skill" not in tab.text(id="share-text")
    tab.lacks = ""
    assert "Skill" in tab.reload().text(id="share-text")


def test_unchecked_house_rules_are_owned_up_to_and_each_friend_has_a_review():
    tab = Tab("table")
    tab.choose("anyone-calls=yes")
    tab.choose("dice=2")
    tab.click("Start")
    tab.play_out().click("Review Player 2")
    assert "under these rules" in tab.text()
    (result,) = tab.store.recent(1)
    listed = [int(move.attributes["data-value"]) for move in tab.find(css="graded")]
    assert listed == list(own_moves(result.record, seat=1))
    tab.click("Replay")
    assert tab.reload().text(css="moment") == tab.text(css="moment")
    tab.go(f"history/{result.id}")
    assert tab.control("Step forward")
    assert not tab.find(css="moment")


def test_the_coach_is_for_free_play_and_marks_the_game():
    tab = Tab("daily")
    tab.setting("coach=on")
    tab.key("h")
    assert not tab.find(css="coach")
    tab.go("play/wild-ones/easy")
    assert not tab.saved.shown.coached
    tab.key("h")
    assert "Best move" in tab.text(css="coach")
    assert "Assisted by the coach" in tab.play_out().text()


def test_the_coach_joins_a_hint_that_is_already_open():
    tab = Tab("play/wild-ones/easy")
    tab.click("Hint")
    tab.click("Settings")
    tab.choose("coach=on")
    tab.click("Back")
    assert "Best move" in tab.text(css="coach")
    assert "Assisted by the coach" in tab.play_out().text()


@pytest.mark.parametrize("fetched", [True, False])
def test_a_result_copied_at_once_has_its_scores(fetched):
    tab = Tab("daily", lacks="players").play_out()
    tab.click("Keep", "Ann")
    tab = Tab("daily", tab.storage, patient=False)
    if fetched:
        tab.tick()
    tab.click("Copy")
    assert any(isinstance(effect, Copy) for effect in tab.effects) == fetched
    tab.wait(100)
    (copy,) = (effect for effect in tab.effects if isinstance(effect, Copy))
    assert "Skill" in copy.text


def test_a_round_that_a_departure_made_void_is_left_out_and_the_rest_keep_their_numbers():
    party = Party()
    ann, _, cy = party.started("Ann", "Ben", "Cy")
    party.press(cy, "Settings, or leave", "Leave the game", "Yes, leave")
    party.play_out()
    party.press(ann, "Review")
    rounds = re.findall(r"End of round (\d+)", ann.text(css="review-moves"))
    assert rounds[0] == "2"
    assert ann.text(css="rounds-axis").split() == rounds
    party.press(cy, "Review")
    assert "no choice to make" in cy.text(css="verdicts")
    assert not cy.find(css="graph")


def test_the_coach_says_why_its_chances_differ_from_the_hints():
    def why(position):
        return WORDS(advice(view := View.parse(position), opponents_of(view, "sound"))["why"])

    differs = r"Given the bids, five 4s is [23]\d% likely, not 9%\.$"
    assert re.search(differs, why("spot-on 5,5,5,5 12335 3x5 4x6 5x4"))
    # The two agree; a reason has said it already; there is no bid.
    for position in "4,5,5,5 23456 5x5", "5,5,5 12446 4x5 6x4", "5,5,5 12446":
        assert "Given the bids" not in why(f"wild-ones {position}")


def test_a_card_tells_the_move_as_past_and_says_whose_the_dice_are():
    tab = Tab("daily").call_everything()
    tab.go(f"review/{TODAY}")
    assert "Your dice, and 14 hidden" in tab.text(css="moment")
    assert "You called Liar!" in tab.text(css="moment")


def reviewed(rules):
    """The review of a game in which every bid was called, and its result."""
    tab = Tab().sit(rules, Player(), *[Player("easy-1")] * 2).call_everything()
    (result,) = tab.store.recent(1)
    tab.go(f"review/{result.id}")
    return tab, result


@pytest.mark.parametrize("rules", ["bluff", "dahua", "pub+ones=plain+lives=2"])
def test_each_round_shows_the_dice_or_lives_that_it_cost(rules):
    tab, result = reviewed(rules)
    shown = [re.findall(r"−(\d)", text_of(end)) for end in tab.find(css="round-end")]
    losses = [table.reveal.losses[0] for table in result.record.end().finished]
    assert shown == [[str(loss)] * bool(loss) for loss in losses]
    assert any(shown)


def test_a_game_for_lives_is_never_said_to_cost_dice():
    tab, _ = reviewed("dahua")
    for move in tab.find(css="graded"):
        tab.go(f"{'/'.join(tab.address.split('/')[:2])}/0/{move.attributes['data-value']}/answer")
        assert not re.search(r"\b(a|\d|fewer|their|costs?|loses|risks) dic?e\b", tab.text())


def test_bluff_is_reviewed_and_practised_with_stars():
    tab, result = reviewed("bluff")
    for address in tab.address, f"retry/{result.id}/1", "drills/mistakes":
        tab.go(address)
        assert any("data-stars" in node.attributes for node in walk(tab.page)), address


def test_a_game_under_rules_that_cannot_be_valued_says_so():
    _, result = reviewed("pub+dice=1")
    rules = Rules.parse("pub+dice=1+double=yes")
    record = Record(rules, result.record.seats, result.record.seed, result.record.actions)
    other = Tab()
    other.store.finish(replace(result, rules=rules, record=record, scores=None))
    for screen in "review", "retry":
        other.go(f"{screen}/{result.id}")
        assert "cannot be valued under these rules" in other.text()
