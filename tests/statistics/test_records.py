"""The statistics and the calendar mark every score that had help."""

from dataclasses import replace
from datetime import timedelta

from liarsdice.games import Scores
from tests.ui.driver import TODAY, Tab, name_of

DAY = timedelta(1)


def played(tab, address, hints=0):
    tab.go(address)
    for _ in range(hints):
        tab.to_a_bid().click("Hint")
        tab.click("Liar!")
    return tab.call_everything()


def test_the_history_and_the_skill_mark_hints_and_the_coach():
    tab = played(played(Tab(), "daily", hints=2), "play/pub/easy")
    tab.store.set_setting("coach", "on")
    played(tab, "play/dudo/easy", hints=1).go("stats")
    coached, alone, hinted = (name_of(row.children[0]) for row in tab.find(css="list")[0].children)
    assert coached.endswith("Coached")
    assert alone[-1].isdigit()
    assert hinted.endswith("2 hints")
    assert "After 2 games" in tab.text()
    assert "One had hints." in tab.text()


def test_the_calendar_stars_a_place_that_had_hints():
    tab = played(Tab(lacks="players"), "daily")
    tab.go("calendar")
    assert "*" not in tab.text()
    played(tab, f"daily/{TODAY - DAY}", hints=1).go("calendar")
    assert tab.control("24 Dec 2026: 4th, played late (1 hint)")
    assert tab.text(css="days").count("4th*") == 1
    assert "* Played with hints." in tab.text()


def test_wins_that_had_help_are_starred():
    (result,) = played(Tab(lacks="players"), "play/pub/easy").store.recent(1)
    tab = Tab("stats")
    assert tab.control("Play today’s daily")
    for hints, skill in enumerate((80, 0, 100)):
        scores = Scores(skill, 0, 9, 5, 1, ())
        won = replace(result, id=f"{hints:08}", day=TODAY + hints * DAY, place=1, hints=hints)
        tab.store.finish(replace(won, scores=scores))
    tab = tab.reload()
    assert tab.text(css="tallies").endswith("Pub · Easy 3 3*")
    assert "* 2 wins had hints or the coach." in tab.text()
    assert tab.text(css="form") == "60 After 3 games"
