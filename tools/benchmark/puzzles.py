"""Check the puzzles that are shipped: `python -m tools.benchmark.puzzles [STEP ...]`."""

from collections.abc import Callable, Sequence
from statistics import fmean

import numpy as np

from liarsdice.arena import progress
from liarsdice.games.result import THEMES
from liarsdice.review.puzzles import FIVE, Puzzle, count, puzzle
from tools.benchmark.reports import row
from tools.training.puzzles.clarity import solved_by
from tools.training.puzzles.guesses import GUESSES, guesses_right
from tools.training.puzzles.playing_out import play_out
from tools.training.review.pool import PlayerPool
from tools.training.steps import run_steps

_SOURCES = (FIVE, *THEMES)
_PAST_SIFTING = 16
"""Added to the seed, which must not be one that found or sifted the puzzles."""


def _shipped(source: str) -> list[Puzzle]:
    return [puzzle(source, number) for number in range(count(source))]


def guesses() -> None:
    """Print each guess's mean score out of five."""
    rights = [np.array([guesses_right(each) for each in _shipped(source)]) for source in _SOURCES]
    row("Guess", *_SOURCES)
    for column, name in enumerate(GUESSES):
        row(name, *(f"{5 * right[:, column].mean():.2f}" for right in rights))


def difficulty() -> None:
    """Print how often each computer player solves each of a day's five."""
    five = _shipped(FIVE)
    row("Player", *range(1, 6))
    for bot_id in ("easy-1", "medium-1", "hard-1", "master-1"):
        solved = [solved_by(bot_id, *each) for each in five]
        row(f"`{bot_id}`", *(f"{fmean(solved[place::5]):.0%}" for place in range(5)))


def rollouts(pool: PlayerPool, sample: int) -> None:
    """Play a sample out afresh."""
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


STEPS: dict[str, Callable[[int], object]] = {
    "guesses": lambda _: guesses(),
    "difficulty": lambda _: difficulty(),
    "rollouts": lambda seed: rollouts(PlayerPool(_PAST_SIFTING + seed), 600),
}

if __name__ == "__main__":
    run_steps(__doc__, STEPS)
