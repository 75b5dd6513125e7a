"""The figures of docs/practice.md, from the puzzles as they are shipped."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from liarsdice.arena import progress
from liarsdice.review.puzzles import FIVE, THEMES, Puzzle, count, puzzle
from tools.puzzles.clarity import solved_by
from tools.puzzles.habits import HABITS, habits_right
from tools.puzzles.playing_out import play_out
from tools.review.figures import row
from tools.review.pool import PlayerPool

_SOURCES = (FIVE, *THEMES)


def _shipped(source: str) -> list[Puzzle]:
    return [puzzle(source, number) for number in range(count(source))]


def habits() -> None:
    """Print each habit's mean score out of five."""
    rights = [np.array([habits_right(each) for each in _shipped(source)]) for source in _SOURCES]
    row("Habit", *_SOURCES)
    for column, name in enumerate(HABITS):
        row(name, *(f"{5 * right[:, column].mean():.2f}" for right in rights))


def difficulty() -> None:
    """Print how often each computer player solves each of a day's five."""
    five = _shipped(FIVE)
    row("Player", *range(1, 6))
    for bot_id in ("easy-1", "medium-1", "hard-1", "master-1"):
        solved = [solved_by(bot_id, *each) for each in five]
        row(f"`{bot_id}`", *(f"{fmean(solved[place::5]):.0%}" for place in range(5)))


def rollouts(pool: PlayerPool, sample: int) -> None:
    """Play a sample out afresh. The seed must not be one that sifted the puzzles."""
    everything = [each for source in _SOURCES for each in _shipped(source)]
    leads, spreads, weakest = [], [], []
    for at in progress(pool.random.permutation(len(everything))[:sample], sample):
        if played := play_out(pool, everything[at]):
            right, wrong = played
            leads.append(right[0] - wrong)
            weakest.append(min(right) - wrong)
            spreads += [max(right) - min(right)] * (len(right) > 1)
    row("Positions played out", len(leads))
    row("The best move beats every wrong one", _share(leads))
    row("Every answer beats every wrong one", _share(weakest))
    tail, median = np.quantile(leads, [0.05, 0.5])
    row("The best move's lead: median, 5th percentile", f"{median:.2f}, {tail:.2f}")
    row("The best move's lead: least", f"{min(leads):.2f}")
    row("The spread among equal answers: mean", f"{fmean(spreads):.2f}")


def _share(leads: Sequence[float]) -> str:
    ahead = sum(lead > 0 for lead in leads)
    return f"{ahead} ({ahead / len(leads):.1%})"
