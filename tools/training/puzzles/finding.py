"""Searching played matches for positions that the review gives a clear answer."""

from collections.abc import Iterator

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.review.grades import Grader
from liarsdice.review.puzzles import Puzzle
from liarsdice.rules import PRESETS, Call, View
from tools.training.bulk import game
from tools.training.bulk.compiled import Array
from tools.training.puzzles.clarity import clear_answers, solved_by
from tools.training.review.describing import MASTER
from tools.training.review.pool import PlayerPool, roll, winners

_RULES = PRESETS["wild-ones"]
_SEATS = (4, 4, 4, 4, 3, 3, 2) * 30
_MOST_BIDS = 6
"""More would not be read in a few seconds."""
_PLAIN_CALLS_KEPT, _LIKELIEST_KEPT = 0.08, 0.25
"""Most clear answers are a call that anyone would make, or the likeliest bid."""


def find(pool: PlayerPool) -> Iterator[Puzzle]:
    """Puzzles that are yet to be played out, without end and without repeats."""
    seen: set[View] = set()
    while True:
        for view in _masters_turns(pool):
            if view in seen or not _is_a_choice(view):
                continue
            seen.add(view)
            if not (answers := clear_answers(Grader(view))):
                continue
            puzzle = Puzzle(view, answers)
            if pool.random.random() < _share_kept(puzzle):
                yield puzzle


def _share_kept(puzzle: Puzzle) -> float:
    view, answers = puzzle
    if Call.LIAR in answers:
        plain = view.chance(view.bids[-1]) < 0.15 and solved_by("medium-1", view, answers) > 0.5
        return _PLAIN_CALLS_KEPT if plain else 1
    likeliest = max(view.legal_bids(), key=view.chance)
    return _LIKELIEST_KEPT if likeliest in answers and view.held(likeliest.face) else 1


def _masters_turns(pool: PlayerPool) -> list[View]:
    """From matches among sound players, so that the bids read true."""
    tables = np.array([game.new_table(_RULES, seats) for seats in _SEATS])
    pool.seat(tables)
    roll(tables)
    views: list[View] = []

    def watch(_live: Array, now: Array, _moves: Array) -> None:
        views.extend(game.view_of(t) for t in now if t[game.WHO + t[f.MOVER]] == MASTER)

    winners(tables, pool.moves, watch)
    return views


def _is_a_choice(view: View) -> bool:
    return (
        view.total > 2
        and 0 < len(view.bids) <= _MOST_BIDS
        and view.chance(view.bids[-1]) > 0
        and any(view.chance(bid) > 0 for bid in view.legal_bids())
    )
