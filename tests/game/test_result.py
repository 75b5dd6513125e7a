"""The result's headline, its next step, and the offers that it makes once."""

from dataclasses import replace
from datetime import date

import pytest

from liarsdice.engine import Timeline
from liarsdice.features.practice.lines import Answer
from liarsdice.features.practice.public.answered import keep_five
from liarsdice.games import Kind
from liarsdice.play.honours import Deed, best_feat, feat_at, is_milestone
from liarsdice.review import Analysis
from liarsdice.rules import Bid, Call
from liarsdice.store import MemoryStorage
from liarsdice.ui.messages import Command, Errand, Reply
from tests.ui.driver import TODAY, FakeClock, Tab, text_of
from tests.ui.results import DAY, earlier, result_of, shown


def december(day):
    return result_of(date(2026, 12, day))


@pytest.mark.parametrize(
    ("day", "headline", "detail"),
    [
        (16, "You win!", "Par is 1st"),
        (23, "You came 2nd", "You beat par: a top computer came 4th"),
        (6, "You came 2nd", "Par is 2nd"),
        (15, "You came 4th", "you caught Piston’s"),
        (4, "You came 4th", "Round 5: Cog called your seven 4s, and lost."),
        (30, "You came 4th", "Round 8: your bluff of four 6s worked."),
        (24, "You came 4th", "The dice were against you."),
    ],
)
def test_only_a_win_reads_as_one_and_the_best_true_thing_follows(day, headline, detail):
    tab = shown(december(day))
    assert tab.text(id="heading") == headline
    assert detail in tab.text(css="podium")
    assert detail in tab.announced[-1]


def honour(tab):
    """What is said between the headline and the places."""
    (podium,) = tab.find(css="podium")
    return " ".join(text_of(p) for p in podium.children if p.tag == "p" and not p.attributes)


@pytest.mark.parametrize(
    ("days", "place", "skill", "said"),
    [
        ((2, 4), 4, 100, "3rd is your best daily yet."),
        ((2, 4), 3, 0, "Your highest skill in a daily."),
        ((2, 4), 3, None, ""),
        ((2,), 4, 0, ""),
        ((-2, -4), 3, 100, ""),
        ((1, 2), 1, 100, "3 days in a row!"),
        ((1, 2, 3), 1, 100, ""),
        ((1, 2), 4, 100, "3rd is your best daily yet."),
    ],
)
def test_a_best_beats_at_least_two_others_and_a_tie_is_none(days, place, skill, said):
    result = december(25)
    scores = shown(result).store.daily(result.day).scores
    tab = shown(result, *earlier(result, days, place, scores.skill if skill is None else skill))
    assert honour(tab) == said


@pytest.mark.parametrize(("luck", "said"), [(-25, "The dice were against you."), (-24, "")])
def test_with_nothing_better_to_say_bad_luck_is_named(luck, said):
    result = december(25)
    scores = replace(shown(result).store.daily(result.day).scores, luck=luck)
    assert honour(shown(replace(result, scores=scores))) == said


def test_a_first_win_is_called_so():
    result = december(16)
    text = shown(result, *earlier(result, (2, 3), place=2)).text(css="podium")
    assert text.startswith("You win! Your first daily win.")


def test_a_daily_played_late_has_no_milestone():
    result = replace(december(25), kind=Kind.LATE)
    assert "in a row" not in shown(result, *earlier(result, (1, 2, 3))).text()


def test_the_milestones():
    assert list(filter(is_milestone, range(160))) == [3, 7, 14, 30, 50, 100, 150]
    assert is_milestone(365)


def test_what_is_said_of_a_move_is_what_happened():
    deeds = set()
    for record in (december(day).record for day in (4, 16, 24, 30)):
        timeline = Timeline(record)
        for at, action in enumerate(record.actions):
            if feat := feat_at(timeline.end, 0, at):
                deeds.add(feat.deed)
                reveal, after = timeline.reveal_after(at), record.actions[at + 1 : at + 2]
                count = sum(die in (1, feat.bid.face) for hand in reveal.hands for die in hand)
                assert (timeline.before(at).turn, reveal.changes[0]) == (0, 0)
                assert (count >= feat.bid.quantity) == (feat.deed is Deed.STOOD)
                assert (action is Call.LIAR) == (feat.deed is Deed.CAUGHT)
                if isinstance(action, Bid):
                    assert (after == (Call.LIAR,)) == (feat.deed is Deed.STOOD)
    assert deeds == {Deed.BLUFF, Deed.STOOD, Deed.CAUGHT}


def test_a_lucky_move_that_the_review_faults_is_not_praised():
    result = december(24)
    timeline = Timeline(result.record)
    lucky = best_feat(timeline.end, 0, [(at, False) for at in range(len(result.record.actions))])
    view = timeline.before(lucky.at).view(lucky.reveal.hands[0])
    assert Analysis(view, "medium").grade(result.record.actions[lucky.at]).cost
    assert f"Round {lucky.round_number}" not in shown(result).text(css="podium")


def test_the_headline_is_there_at_once_and_the_text_is_whole_at_over():
    tab = shown(december(23), patient=False)
    seen = set()
    while tab.phase == "waiting":
        seen.add((tab.text(id="heading"), "Skill" in tab.shared))
        tab.tick()
    assert seen == {("You came 2nd", False), ("You came 2nd", True)}
    assert "Beat par" in tab.shared


def test_a_result_reopens_whole_with_no_work_even_after_a_free_game():
    tab = shown(december(30))
    Tab("play/pub/easy", tab.storage, tab.clock).call_everything()
    again = Tab("daily", tab.storage, tab.clock, patient=False, lacks="players")
    assert (again.phase, again.text()) == ("over", tab.text())


def test_findings_as_they_were_first_stored_are_read():
    result = december(30)
    tab = shown(
        replace(result, scores=shown(result).store.daily(result.day).scores), lacks="players"
    )
    tab.store.set_setting("daily-findings", "2026-12-30 35 2 29")
    said = Tab("daily", tab.storage, tab.clock, lacks="players").text(css="podium")
    assert "your bluff of four 6s worked" in said
    assert "Par is 2nd" in said


@pytest.mark.parametrize("note", ["", "x", "2026-12-23 1 1 1", "2026-12-22 9 9 9"])
def test_findings_that_are_not_this_games_are_worked_out_again(note):
    tab = shown(december(23))
    tab.store.set_setting("daily-findings", note)
    assert tab.reload().text() == tab.text()


def test_without_the_review_there_is_no_par_and_no_long_wait():
    tab = shown(december(23), lacks="players")
    assert (tab.phase, tab.text(id="heading")) == ("over", "You came 2nd")
    assert "top computer" not in tab.text()


def test_help_is_marked_beside_the_score():
    assert "With 2 hints" in shown(replace(december(24), hints=2)).text(css="scores")
    assert "hint" not in shown(december(24)).text(css="scores")


def steps(tab):
    return [step.attributes["href"] for step in tab.find(css="next-step")]


def test_there_is_one_next_step():
    tab = shown(december(24), lacks="players")
    assert steps(tab) == ["#five"]
    tab.clock.day += DAY
    assert steps(Tab("daily/2026-12-24", tab.storage, tab.clock)) == ["#daily/2026-12-25"]


def test_friends_results_come_before_the_puzzles_and_a_duel_after_them():
    tab = shown(december(24), lacks="players")
    keep_five(tab.store, tab.clock.day, (Answer(Call.LIAR, True),) * 5)
    assert steps(tab.reload()) == ["#ladder/finch"]
    tab.go(Tab("daily", clock=tab.clock, lacks="players").call_everything().link)
    tab.go("daily")
    assert steps(tab) == ["#league"]
    assert tab.control("League: 1 friend has played")


@pytest.mark.parametrize(("friends", "step"), [(1, "#compare/2026-12-25"), (2, "#league")])
def test_the_friend_who_sent_the_link_is_next_unless_there_are_more(friends, step):
    tab = Tab(lacks="players")
    for _ in range(friends):
        tab.go(Tab("daily", lacks="players").call_everything().link)
    assert steps(tab.call_everything()) == [step]
    assert len(tab.find(href="#compare/2026-12-25")) == 1


@pytest.mark.parametrize(("name", "called"), [("Ann", "Ann"), ("", "your friend")])
def test_the_comparison_names_the_friend_and_comes_before_sharing(name, called):
    friend = Tab("daily", lacks="players").call_everything()
    friend.choose(name, "Your name")
    text = Tab(friend.link, lacks="players").call_everything().text()
    assert text.index(f"Compare with {called}") < text.index("Send it to friends")


def played(storage, day):
    return Tab("daily", storage, FakeClock(day), lacks="players").call_everything()


@pytest.mark.parametrize(("days", "offers"), [((0, 1, 2, 3), "-bh-"), ((0, 2, 3, 5, 6), "--bh-")])
def test_the_app_and_a_reminder_are_offered_once_and_never_with_the_backup(days, offers):
    storage, seen = MemoryStorage(), ""
    for day in days:
        tab = played(storage, TODAY + day * DAY).reload()
        backup, habit = tab.control("Back up your streak"), tab.control("Add to calendar")
        seen += "b" * bool(backup) + "h" * bool(habit) or "-"
    assert seen == offers


def test_installing_asks_the_browser_or_else_says_how():
    tab = Tab("settings")
    tab.click("Install")
    assert Command.INSTALL in tab.effects
    assert "browser’s menu" not in tab.text()
    tab.send(Reply(Errand.INSTALL, ok=False))
    assert "browser’s menu" in tab.text()


def test_an_iphone_gets_the_steps_and_an_installed_app_only_the_reminder():
    iphone, app = Tab("settings", install="ios"), Tab("settings", install=None)
    assert "Add to Home Screen" in iphone.text()
    assert iphone.control("Save a backup")
    assert not iphone.control("Install")
    assert app.text(css="comeback").startswith("Remind me")
