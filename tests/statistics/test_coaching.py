"""The statistics say how somebody plays, and what to practise, only when they can know."""

from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from liarsdice.features.statistics.form import change, habit, likeness
from liarsdice.features.statistics.totals import Habits, Skill
from liarsdice.formats.envelope import read_line
from liarsdice.formats.results import read_result, write_result
from liarsdice.games import Fault, Player, Scores
from liarsdice.games.result import REVIEW, THEMES, Losses, Note
from liarsdice.review import Analysis, review
from liarsdice.review.puzzles import puzzle
from liarsdice.review.themes import themes_of
from liarsdice.rules import View
from tests.ui.driver import TODAY, Tab, backup_of, restored
from tests.ui.results import result_of
from tools.benchmark.review.scores import finish

DAY = timedelta(1)
THEMED = (Losses(5, 75), Losses(5, 0), Losses(5, 150), Losses(5, 25), Losses(1, 400))


def stats(*scores, **changes):
    """Of one daily a day, up to today."""
    tab, game = Tab(), replace(result_of(TODAY), record=None, **changes)
    for n, each in enumerate(scores, 1 - len(scores)):
        day = TODAY + n * DAY
        tab.store.finish(replace(game, id=str(day), day=day, scores=each))
    tab.go("stats")
    return tab


def scored(skill, themes=(), review=REVIEW):
    return Scores(skill, 0, 9, 5, 1, (), Note(review, ()), themes)


def played(days_ago, skill, times):
    return [Skill(TODAY - days_ago * DAY, skill, REVIEW, "medium")] * times


@pytest.mark.parametrize("theme", THEMES)
def test_the_rule_for_games_gives_the_puzzles_their_themes(theme):
    puzzles = (puzzle(theme, number) for number in range(10))
    fits = sum(theme in themes_of(Analysis(view), answers) for view, answers in puzzles)
    # These two rest on estimates, which have moved a little since the puzzles were frozen.
    assert fits >= (9 if theme in ("reading", "bluffing") else 10)


def test_ones_are_a_theme_only_where_they_are_wild():
    for rules, wild in (("pub", True), ("spot-on", False)):
        analysis = Analysis(View.parse(f"{rules} 5,5 12345 2x1"))
        assert ("ones" in themes_of(analysis, [analysis.best])) == wild


def test_one_button_drills_the_weakest_theme_that_has_moves_enough():
    tab = stats(*[scored(70, THEMED)] * 5)
    assert tab.text(css="form") == "70 About Medium’s"
    assert tab.text(css="themes") == (
        "Calling 50 Wild 1s 100 Reading bids 20 Bluffing 90 End-games Too few moves yet"
    )
    # They run below the whole, and the panel says why without being unfolded.
    assert "Medium’s In harder positions Calling" in tab.text()
    tab.click("Practise: Reading bids")
    assert tab.address == "drills/reading"


def test_nothing_is_claimed_of_a_few_games():
    tab = stats(*[scored(70, THEMED)] * 4)
    assert tab.text(css="form") == "70 After 4 games"
    assert tab.text(css="themes").count("Too few moves yet") == 5
    assert not tab.control("Practise:")
    assert tab.control("Practice")


@pytest.mark.parametrize(
    ("before", "since", "said"),
    [
        (50, 80, "73 About Medium’s Up 23 since last month"),
        (90, 50, "60 About Easy’s Down 30 since last month"),
        (70, 74, "73 About Medium’s No clear change since last month"),
    ],
)
def test_the_change_since_last_month(before, since, said):
    scores = [scored(before)] * 9 + [scored(since)] * 30
    assert stats(scored(before + 2), *scores).text(css="form") == said


def test_a_daily_played_late_is_not_last_months_play():
    assert change(played(0, 90, 5) + played(60, 20, 5), TODAY) is None


def test_a_better_month_is_never_told_as_a_fall():
    assert change(played(90, 100, 5) + played(60, 50, 45) + played(0, 80, 5), TODAY) == 0


def test_a_new_scale_is_no_change_and_an_old_one_names_no_level():
    old = [scored(90, review=1)] * 10
    assert stats(*old).text(css="form") == "90 After 10 games"
    assert stats(*old, *[scored(70)] * 30).text(css="form") == "75 About Medium’s"


def test_a_skill_against_other_opponents_names_no_level():
    masters = (Player(), *[Player("master-2")] * 3)
    assert stats(*[scored(97)] * 5, players=masters).text(css="form") == "97 After 5 games"


def test_what_a_skill_is_like():
    assert [" ".join(likeness(skill)) for skill in (30, 57, 66, 85, 100)] == [
        "easy below",
        "easy about",
        "medium about",
        "hard about",
        "hard above",
    ]


def test_a_habit_is_named_only_on_enough_evidence():
    def named(games, bluffs, early_calls):
        faults = {**dict.fromkeys(Fault, 1), Fault.EARLY_CALL: early_calls}
        return habit(Habits(games, 30 * games, 20 * games, bluffs, faults))

    assert named(games=4, bluffs=0, early_calls=12) is None
    assert named(games=5, bluffs=9, early_calls=5) is None
    assert named(games=5, bluffs=9, early_calls=6) == "early-call"
    assert named(games=5, bluffs=0, early_calls=2) == "no-bluffs"


def test_earlier_games_come_to_count_and_keep_their_scores():
    tab, old = Tab(), Scores(41, 3, 9, 5, 1, (), Note(2, ()))
    games = [result_of(TODAY - n * DAY) for n in range(4)]
    for game in games:
        tab.store.finish(replace(game, scores=old))
    backup = backup_of(tab)
    tab.go("stats")
    assert "Adding earlier games" not in tab.text()
    assert tab.text(css="themes").count("Too few") < 5
    other = Tab()
    restored(other, backup)
    restored(other, backup_of(tab))
    for game in games:
        themes = finish(review(game.record, game.players, 0)).themes
        for store in (tab.store, other.store):
            kept = store.daily(game.day).scores
            assert (kept, kept.note, kept.themes) == (old, old.note, themes)


def test_a_line_with_themes():
    line = (Path(__file__).parents[1] / "saves/fixtures/v2-themes/result.txt").read_text("utf-8")
    result = read_result(body := read_line(line.strip()))
    assert (result.scores.themes, write_result(result)) == (THEMED, body)
