"""What moves are worth when they are played out, which owes nothing to the critic."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from liarsdice.review.equity import stake
from liarsdice.rules import Action, View
from tools.master import game
from tools.review.fit_critic import shipped_chances
from tools.review.pool import PlayerPool, results
from tools.review.rollouts import fitting_tables

_CANDIDATES_EACH = 4
_chances = cache(shipped_chances)


def play_out(
    pool: PlayerPool, view: View, moves: Sequence[Action], rollouts: int
) -> dict[Action, float]:
    """Each move's worth in stakes, on the same hidden dice. Nothing, if the bids are too rare."""
    deals = fitting_tables(pool, view, _CANDIDATES_EACH * rollouts)[:rollouts]
    if not len(deals):
        return {}
    tables = np.tile(deals, (len(moves), 1))
    first = np.repeat([game.move_of(move) for move in moves], len(deals)).astype(np.int16)
    calls = pool.finish_round(tables, first)
    ended = results(tables, calls, np.full(len(first), view.mover, np.int16), _chances())
    worths = ended.reshape(len(moves), -1).mean(1) / stake(view)
    return dict(zip(moves, worths.tolist(), strict=True))
