"""The frozen puzzles. `python -m tools.benchmark.puzzles` has the slower checks."""

from datetime import date, timedelta
from functools import cache
from hashlib import sha256
from random import Random
from statistics import fmean

import pytest

from liarsdice import assess
from liarsdice.games.result import THEMES
from liarsdice.review.puzzles import DAYS, FIVE, Puzzle, count, numbers_on, puzzle
from liarsdice.rules import Call
from tools.training.puzzles import choosing
from tools.training.puzzles.clarity import solved_by
from tools.training.puzzles.guesses import GUESSES, guesses_right

SOURCES = (FIVE, *THEMES)
CHRISTMAS = date(2026, 12, 25)

# Never edit these: a released date keeps its five, and stored attempts name puzzles by number.
GOLDEN_DAY = [
    "3,5,5,5 235 7x5 7x6 4x1 5x1 > liar",
    "3,1 225 1x5 2x2 > 3x2",
    "5,4,5 22255 2x1 5x3 5x4 5x5 5x6 3x1 > liar",
    "3,4 1446 3x4 4x4 2x1 > 5x4",
    "4,5,5,5 12356 7x5 8x5 4x1 > 9x5",
]
GOLDEN_CYCLE = "aa40f4e489c69861"
GOLDEN_THEMES = "d00f171e0b57ccce"


@cache
def shipped(source):
    return [puzzle(source, number) for number in range(count(source))]


def on(day):
    return [shipped(FIVE)[number] for number in numbers_on(day)]


def digest(puzzles):
    return sha256("\n".join(f"{p.view.rules} {p}" for p in puzzles).encode()).hexdigest()[:16]


def test_a_released_date_never_changes():
    assert list(map(str, on(CHRISTMAS))) == GOLDEN_DAY
    assert digest(p for n in range(500) for p in on(CHRISTMAS + timedelta(n))) == GOLDEN_CYCLE


def test_a_theme_is_only_ever_added_to():
    assert digest(p for theme in THEMES for p in shipped(theme)[:100]) == GOLDEN_THEMES


def test_every_date_has_a_five_and_nothing_repeats_within_the_cycle():
    assert count(FIVE) == 5 * DAYS
    assert [len(on(day)) for day in (date.min, date.max)] == [5, 5]
    assert on(CHRISTMAS + timedelta(DAYS)) == on(CHRISTMAS)
    views = [each.view for source in SOURCES for each in shipped(source)]
    assert len(set(views)) == len(views)


@pytest.mark.parametrize("source", SOURCES)
def test_every_puzzle_is_a_choice_with_legal_answers(source):
    assert count(source) % 5 == 0
    for each in shipped(source):
        view, answers = each
        assert view.legal_calls()
        assert view.legal_bids()
        assert set() < set(answers) < set(view.legal_actions())
    assert Puzzle.parse(str(each)) == each


@pytest.mark.parametrize("source", SOURCES)
def test_no_guess_scores_over_half(source):
    rights = zip(*map(guesses_right, shipped(source)), strict=True)
    scores = {name: 5 * fmean(right) for name, right in zip(GUESSES, rights, strict=True)}
    assert {name: score for name, score in scores.items() if score > 2.5} == {}


def test_the_five_go_from_easy_to_hard():
    solved = [
        fmean(solved_by(bot_id, *each) for bot_id in ("easy-1", "medium-1"))
        for each in shipped(FIVE)
    ]
    by_place = [fmean(solved[place::5]) for place in range(5)]
    assert by_place == sorted(by_place, reverse=True)
    assert by_place[0] > 2 * by_place[-1]


@pytest.mark.parametrize("source", SOURCES)
def test_the_chances_shown_put_every_answer_above_every_other_move(source):
    for view, answers in shipped(source):
        values = assess(view)
        assert set(sorted(values, key=values.get)[-len(answers) :]) == set(answers), str(view)


def test_dealing_uses_no_puzzle_twice_and_says_when_there_are_too_few(monkeypatch):
    found = shipped("ones") + shipped(FIVE)[:150]
    monkeypatch.setattr(choosing, "_SETS", {"ones": 10, FIVE: 4})
    dealt = choosing.choose(found, Random(0))
    assert len({*dealt["ones"], *dealt[FIVE]}) == 70
    for view, answers in dealt["ones"]:
        assert 1 in [bid.face for bid in (view.standing, *answers) if bid is not Call.LIAR]
    with pytest.raises(SystemExit, match="find more"):
        choosing.choose(found[:5], Random(0))
