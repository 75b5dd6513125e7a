"""Played-out chances for the puzzles whose answers the critic misjudges."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from liarsdice.games.result import THEMES
from liarsdice.review.corrections import corrections
from liarsdice.review.grades import Grader
from liarsdice.review.puzzles import FIVE, count, puzzle
from tools.training.review.hidden import fitting_cups, played_out
from tools.training.review.pool import PlayerPool

_NEAR, _DRAWS, _ROLLOUTS = 0.4, 8, 400


def correct(pool: PlayerPool) -> Iterator[str]:
    """A line for each puzzle in which some wrong move is not clearly behind every answer."""
    corrections().clear()
    for source in (FIVE, *THEMES):
        for view, answers in (puzzle(source, number) for number in range(count(source))):
            grader = Grader(view)
            near = [a for a in grader.values if a not in answers and grader.loss(a) < _NEAR]
            if all(grader.gap(answer, wrong) for answer in answers for wrong in near):
                continue
            # A puzzle was kept for having enough hands that fit, but perhaps only just.
            fitting = filter(None, (fitting_cups(pool, view, grader.against) for _ in range(99)))
            moves, draws = [*answers, *near], islice(fitting, _DRAWS)
            chances = np.hstack([played_out(pool, view, c, moves, _ROLLOUTS) for c in draws]).mean(
                1
            )
            found = " ".join(f"{m}={chance:.4f}" for m, chance in zip(moves, chances, strict=True))
            yield f"{view} > {found}"
