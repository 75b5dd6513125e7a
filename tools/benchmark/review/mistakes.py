"""Whether the move advised in place of a mistake does better, when both are played out."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from liarsdice.review.game import CHECKED
from liarsdice.review.grades import Grader
from liarsdice.rules import Rules
from tools.benchmark.reports import row
from tools.benchmark.review.trials import TABLES, your_turns
from tools.training.bulk import game
from tools.training.review.hidden import fitting_cups, played_out
from tools.training.review.pool import PlayerPool
from tools.training.review.seating import learners_moves

_ROLLOUTS = 600


def mistakes(pool: PlayerPool, count: int) -> None:
    """Print how many of `count` mistakes have advice that is no worse, within the noise."""
    row("Against", *CHECKED, "Loss shown, stakes", "Loss played out")
    for name, opponent in TABLES.items():
        cells = [np.array([*islice(_tried(pool, r, opponent), count)]) for r in CHECKED]
        sound = (f"{np.sum(cell[:, 1] >= -cell[:, 2])} of {count}" for cell in cells)
        row(name, *sound, *(f"{loss:.2f}" for loss in np.vstack(cells)[:, :2].mean(0)))


def _tried(pool: PlayerPool, rules: Rules, opponent: str) -> Iterator[tuple[float, float, float]]:
    """For each mistake, in stakes: its loss as shown, as played out, and that one's 95% margin."""
    while True:
        tables = your_turns(pool, rules, opponent, 50, learners_moves)
        for table, move in zip(tables, learners_moves(pool, tables), strict=True):
            view = game.view_of(table)
            action, grader = game.action_of(move, view), Grader(view, opponent)
            if grader.grade(action).fault and (cups := fitting_cups(pool, view, grader.against)):
                advised, made = played_out(pool, view, cups, [grader.best, action], _ROLLOUTS)
                gaps = (advised - made) / grader.stake
                # After rare bids there are fewer hands than rollouts, and some are used again.
                draws = min(_ROLLOUTS, *map(len, cups.values()))
                yield grader.loss(action), gaps.mean(), 1.96 * gaps.std() / draws**0.5
