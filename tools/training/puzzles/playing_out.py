"""What moves are worth when they are played out, which owes nothing to the critic."""

import numpy as np

from liarsdice.review.equity import Endings
from liarsdice.review.opponents import SOUND, opponents_of
from liarsdice.review.puzzles import Puzzle
from tools.training.review.hidden import fitting_cups, played_out
from tools.training.review.pool import PlayerPool

_HEATS = ((40, 0.5), (200, 0.22), (1000, 0.0))
"""Rollouts for each move, and how near to an answer a wrong move must come to go on."""


def play_out(pool: PlayerPool, puzzle: Puzzle) -> tuple[list[float], float] | None:
    """In stakes, each answer's worth and the best wrong move's. Nothing, if the bids are too rare.

    Every legal move starts, since the one that the critic misjudges is not among its favourites.
    """
    view, answers = puzzle
    against = opponents_of(view, SOUND)
    if (cups := fitting_cups(pool, view, against)) is None:
        return None
    stake = Endings(view, against).stake
    rivals = [move for move in view.legal_actions() if move not in answers]
    for rollouts, near in _HEATS:
        worths = played_out(pool, view, cups, [*answers, *rivals], rollouts).mean(1) / stake
        right, wrong = np.split(worths, [len(answers)])
        line = min(right.min() - near, wrong.max())
        rivals = [move for move, worth in zip(rivals, wrong, strict=True) if worth >= line]
    return right.tolist(), float(wrong.max())
