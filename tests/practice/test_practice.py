"""Sets of five by theme and from the player's own mistakes."""

from dataclasses import replace
from datetime import timedelta

import pytest

from liarsdice.features.practice.attempts import attempts_at, note_attempt
from liarsdice.features.practice.choosing import backlog
from liarsdice.features.practice.questions import Questions
from liarsdice.games import Player
from liarsdice.games.result import THEMES
from liarsdice.review import Analysis
from liarsdice.review.puzzles import FIVE, count, numbers_on, puzzle
from tests.ui.answering import answer, go_on, make, marks, take
from tests.ui.driver import TODAY, Tab, backup_of, restored, text_of, walk


def themed(theme, first=0):
    return [puzzle(theme, number) for number in range(first, first + 5)]


def mistakes_row(tab):
    tab.go("settings")
    tab.go("drills")
    return " ".join(tab.text(css="topic").split("Five a day")[0].split())


def due(tab):
    """The menu offers the next five, and never says how many wait."""
    assert mistakes_row(tab) == "Your mistakes Until you get them right. Next five"
    return len(backlog(tab.store, Questions(tab._app.context), tab.clock.day).due)


def best_at(tab, at):
    record = tab.store.daily(TODAY).record
    return Analysis(replace(record, actions=record.actions[:at]).replay().view(), "medium").best


@pytest.fixture
def rash():
    """After a daily in which every bid was called, and the places of its worst mistakes."""
    tab = Tab("daily").call_everything()
    return tab, [mistake.at for mistake in tab.store.daily(TODAY).scores.mistakes]


@pytest.mark.parametrize(
    ("name", "theme"),
    list(zip(("Calling", "Wild 1s", "Reading", "Bluffing", "End-games"), THEMES, strict=True)),
)
def test_a_theme_comes_in_sets_of_five_that_do_not_repeat(name, theme):
    tab = Tab("drills")
    tab.click(name)
    take(tab, themed(theme), "11010")
    assert "3 of 5 right" in tab.reload().text()
    tab.click("Five more")
    assert marks(tab) == ["open"] * 5
    take(tab, themed(theme, 5), "1")
    tab.go("drills")
    assert "4 to go" in tab.text()


def test_a_set_is_kept_through_a_reload_and_a_visit_elsewhere():
    tab = take(Tab("drills/ones"), themed("ones"), "10")
    answer(tab, themed("ones")[2], right=True)
    explained = tab.text()
    tab.click("Analyse")
    tab.back()
    assert tab.text() == explained
    go_on(tab)
    assert "4 of 5 right" in take(tab.reload(), themed("ones")[3:], "11").text()


@pytest.mark.parametrize("right", [True, False])
def test_an_answer_leads_with_the_reason_that_decides_it_and_folds_the_rest(right):
    tab = Tab("drills/calling")
    for each in themed("calling"):
        answer(tab, each, right=right)
        (folded,) = (node for node in walk(tab.page) if node.tag == "details")
        assert "open" not in folded.attributes
        assert "you win the game" in text_of(folded)
        shown = tab.text().count("%") - text_of(folded).count("%")
        assert 1 <= shown == tab.text(css="decisive").count("%") <= 2
        go_on(tab)


def test_a_theme_begins_again_when_all_of_it_has_been_tried():
    tab = Tab()
    for number in range(count("ones") - 5):
        note_attempt(tab.store, f"ones.{number}", True, TODAY)
    tab.go("drills/ones")
    take(tab, themed("ones", count("ones") - 5), "11111")
    tab.click("Five more")
    answer(tab, puzzle("ones", 0), right=True)


def test_a_newcomer_has_no_mistakes_to_practise():
    tab = Tab("drills")
    assert not tab.control("Your mistakes")
    tab.go("drills/mistakes")
    assert "Nothing due" in tab.text()


def test_a_solved_mistake_never_comes_back(rash):
    tab, mistakes = rash
    assert due(tab) == len(mistakes)
    tab.click("Your mistakes")
    for at in mistakes:
        assert "From your game" in tab.text()
        make(tab, best_at(tab, at))
        assert tab.text(css="marked").startswith("Right")
        assert "In the game you said" in tab.text()
        go_on(tab)
    take(tab, [puzzle(theme, 0) for theme in THEMES], "1" * (5 - len(mistakes)))
    assert "5 of 5 right" in tab.text()
    assert not tab.control("Five more")
    for days in (0, 1, 400):
        tab.clock.day = TODAY + timedelta(days)
        assert "Nothing due" in mistakes_row(tab)


def test_a_miss_returns_at_growing_intervals_until_it_is_right():
    missed = puzzle(FIVE, numbers_on(TODAY)[0])
    tab = Tab("five")
    answer(tab, missed, right=False)
    assert "More tomorrow" in mistakes_row(tab)
    for visit, (wait, right) in enumerate([(1, False), (2, False), (4, True)]):
        tab.clock.day += timedelta(wait - 1)
        assert "More " in mistakes_row(tab)
        tab.clock.day += timedelta(1)
        assert due(tab) == 1
        tab.click("Your mistakes")
        take(tab, [missed, *(puzzle(theme, visit) for theme in THEMES)], f"{right:d}1111")
    tab.clock.day += timedelta(99)
    assert "Nothing due" in mistakes_row(tab)


def test_a_retry_settles_a_mistake_only_if_it_is_the_first_try_of_the_day(rash):
    tab, (first, second, *rest) = rash
    tab.go(f"retry/{TODAY}/{first}")
    make(tab, best_at(tab, first))
    assert tab.control("Back to the review")
    tab.go(f"retry/{TODAY}/{second}")
    make(tab, tab.store.daily(TODAY).record.actions[second])
    assert tab.text(css="marked").startswith("Not this time")
    make(tab := tab.reload(), best_at(tab, second))
    assert tab.text(css="marked").startswith("Right")
    tab.clock.day += timedelta(1)
    assert due(tab) == len(rest) + 1


def test_what_was_solved_and_missed_travels_in_a_backup(rash):
    tab, (first, *rest) = rash
    other = Tab()
    restored(other, backup_of(tab))
    tab.go(f"retry/{TODAY}/{first}")
    make(tab, best_at(tab, first))
    other.go("drills/ones")
    take(other, themed("ones"), "01111")
    restored(other, backup_of(tab))
    other.clock.day += timedelta(1)
    assert due(other) == len(rest) + 1


@pytest.mark.parametrize(
    "stored", ["", "x", "ones.1/ones.2/ones.3/ones.4/ones.999/2/1", "new.1/" * 5 + "2/1"]
)
def test_a_set_that_cannot_be_gone_on_with_gives_way_to_a_new_one(stored):
    tab = Tab()
    tab.store.set_setting("set-ones", stored)
    tab.go("drills/ones")
    answer(tab, puzzle("ones", 0), right=True)
    assert marks(tab) == ["right", *["open"] * 4]


@pytest.mark.parametrize("pace", ["brisk", "instant"])
def test_a_double_tap_answers_nothing_and_skips_nothing(pace):
    tab = Tab("drills/calling", pace=pace)
    tab.click("Liar!")
    explained = tab.text()
    tab.click("Next position", after=200)
    assert tab.text() == explained
    tab.click("Next position")
    tab.click("Liar!", after=200)
    assert marks(tab)[1] == "open"


def test_a_mistake_keeps_the_name_that_its_attempts_are_stored_under(rash):
    tab, _ = rash
    tab.go(f"retry/{TODAY}/4")
    tab.click("Liar!")
    assert list(attempts_at(tab.store, "games")) == ["games.43a9e994"]


@pytest.mark.parametrize("rules", ["bluff", "dahua"])
def test_mistakes_in_other_games_are_put_right_under_their_own_rules(rules):
    tab = Tab().sit(rules, Player(), *[Player("medium-1")] * 2).call_everything()
    (result,) = tab.store.recent(1)
    record, mistakes = result.record, result.scores.mistakes
    assert mistakes
    tab.go("drills/mistakes")
    for at, _ in mistakes:
        make(
            tab,
            Analysis(replace(record, actions=record.actions[:at]).replay().view(), "medium").best,
        )
        assert tab.reload().text(css="marked").startswith("Right")
        go_on(tab)
