"""What moves are worth when they are played out, which owes nothing to the critic."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from liarsdice.review.equity import stake
from liarsdice.review.puzzles import Puzzle
from liarsdice.rules import Action, View
from tools.master import game
from tools.master.compiled import Array
from tools.puzzles.opponents import Opponents, fitting_opponents, seated
from tools.review.fit_critic import shipped_chances
from tools.review.pool import PlayerPool, results

_HEATS = ((40, 0.5), (200, 0.22), (1000, 0.0))
"""Rollouts for each move, and how near to an answer a wrong move must come to go on."""
_chances = cache(shipped_chances)


def play_out(pool: PlayerPool, puzzle: Puzzle) -> tuple[list[float], float] | None:
    """In stakes, each answer's worth and the best wrong move's. Nothing, if the bids are too rare.

    Every legal move starts, since the one that the critic misjudges is not among its favourites.
    """
    view, answers = puzzle
    if (opponents := fitting_opponents(pool, view)) is None:
        return None
    rivals = [move for move in view.legal_actions() if move not in answers]
    for rollouts, near in _HEATS:
        worths = _worths(pool, view, opponents, [*answers, *rivals], rollouts)
        right, wrong = np.split(worths, [len(answers)])
        line = min(right.min() - near, wrong.max())
        rivals = [move for move, worth in zip(rivals, wrong, strict=True) if worth >= line]
    return right.tolist(), float(wrong.max())


def _worths(
    pool: PlayerPool, view: View, opponents: Opponents, moves: Sequence[Action], rollouts: int
) -> Array:
    """Each move is played on the same hidden dice."""
    tables = np.tile(seated(pool, view, opponents, rollouts), (len(moves), 1))
    first = np.repeat([game.move_of(move) for move in moves], rollouts).astype(np.int16)
    calls = pool.finish_round(tables, first)
    ended = results(tables, calls, np.full(len(first), view.mover, np.int16), _chances())
    worths: Array = ended.reshape(len(moves), -1).mean(1) / stake(view)
    return worths
