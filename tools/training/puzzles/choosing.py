"""Dealing found puzzles into sets of five, each from easy to hard."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple

from liarsdice.review.puzzles import DAYS, FIVE, Puzzle
from liarsdice.review.reasons import Analysis
from liarsdice.review.themes import themes_of
from liarsdice.rules import Call
from tools.training.puzzles.clarity import clear_answers, gaps, is_argued, solved_by
from tools.training.puzzles.guesses import GUESSES, guesses_right

_SETS = {"bluffing": 20, "endgames": 20, "reading": 20, "calling": 20, "ones": 20, FIVE: DAYS}
"""How many sets each source has. Those with the fewest to choose from choose first."""
_CALLS = (0.5, 0.45, 0.4, 0.35, 0.3)
"""The share of calls at each place in a set, so that a place does not give its answer away."""
_SOLVERS = ("easy-1", "medium-1", "hard-1")
_WIDE = 0.5
_MOST_BY_GUESS, _GUESS_MEAN = 3, 2.2


class Candidate(NamedTuple):
    """A puzzle, with what decides its place."""

    puzzle: Puzzle
    ease: float
    themes: set[str]
    guesses: list[bool]


def choose(found: Iterable[Puzzle], random: Random) -> dict[str, list[Puzzle]]:
    """Each source's puzzles in order. None is used twice."""
    distinct = {puzzle.view: puzzle for puzzle in found}.values()
    spare = [candidate for puzzle in distinct if (candidate := _described(puzzle))]
    random.shuffle(spare)
    chosen = {}
    for source, sets in _SETS.items():
        fitting = [each for each in spare if source == FIVE or source in each.themes]
        chosen[source] = [each.puzzle for each in _dealt(_places(fitting, sets, random))]
        taken = set(chosen[source])
        spare = [each for each in spare if each.puzzle not in taken]
    return chosen


def _described(puzzle: Puzzle) -> Candidate | None:
    """Nothing, unless today's review agrees, and has a reason against each tempting move."""
    (view, answers), analysis = puzzle, Analysis(puzzle.view)
    if clear_answers(analysis) != answers:
        return None
    nearest, margin = next(item for item in gaps(analysis).items() if item[0] not in answers)
    tempting = [nearest, *(guess(view) for guess in GUESSES.values())]
    wrong = {move for move in tempting if move and move not in answers}
    if not all(is_argued(analysis.explain(move, answers[0])) for move in wrong):
        return None
    ease = fmean(solved_by(bot_id, view, answers) for bot_id in _SOLVERS) + min(margin, _WIDE)
    return Candidate(puzzle, ease, themes_of(analysis, answers), guesses_right(puzzle))


def _places(fitting: list[Candidate], sets: int, random: Random) -> list[list[Candidate]]:
    """For each place in a set, one candidate a set: the easiest calls and raises come first."""
    calls = [round(share * sets) for share in _CALLS]
    places: list[list[Candidate]] = [[] for _ in calls]
    for calling, sizes in ((True, calls), (False, [sets - n for n in calls])):
        kind = [each for each in fitting if (Call.LIAR in each.puzzle.answers) == calling]
        kind = kind if calling else _varied(kind, sets)
        if len(kind) < sum(sizes):
            raise SystemExit(f"{len(kind)} puzzles fit where {sum(sizes)} are needed: find more.")
        ranked = sorted(kind[: sum(sizes)], key=lambda each: -each.ease)
        for place, (start, end) in zip(places, pairwise([0, *accumulate(sizes)]), strict=True):
            place += ranked[start:end]
    for place in places:
        random.shuffle(place)
    return places


def _varied(raises: list[Candidate], sets: int) -> list[Candidate]:
    """Leave out those that would lift a guess's mean score past the limit."""
    kept, scores = [], [0] * len(GUESSES)
    for each in raises:
        after = [score + right for score, right in zip(scores, each.guesses, strict=True)]
        if max(after) <= _GUESS_MEAN * sets:
            kept.append(each)
            scores = after
    return kept


def _dealt(places: list[list[Candidate]]) -> list[Candidate]:
    """Set after set, sparing each from a guess that would solve most of it, where that can be."""
    dealt: list[Candidate] = []
    while places[0]:
        five: list[Candidate] = []
        for place in places:
            fair = (
                n for n, each in enumerate(place) if _best_guess([*five, each]) <= _MOST_BY_GUESS
            )
            five.append(place.pop(next(fair, 0)))
        dealt += five
    return dealt


def _best_guess(five: Sequence[Candidate]) -> int:
    return max(map(sum, zip(*(each.guesses for each in five), strict=True)))
