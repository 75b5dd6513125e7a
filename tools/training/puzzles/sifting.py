"""The trial that a puzzle must pass. Margins are in stakes."""

from liarsdice.review.puzzles import Puzzle
from tools.training.puzzles.playing_out import play_out
from tools.training.review.pool import PlayerPool

_LEAD, _EQUAL = 0.08, 0.1
"""Each answer's lead over every wrong move, and the spread among answers."""
_BEYOND_LUCK = 0.2
"""A smaller lead must be found twice."""


def holds_up(pool: PlayerPool, puzzle: Puzzle) -> bool:
    """Whether rollouts put the answers together, and clear of every other move."""
    for _ in range(2):
        if not (played := play_out(pool, puzzle)):
            return False
        right, wrong = played
        if min(right) - wrong < _LEAD or max(right) - min(right) > _EQUAL:
            return False
        if min(right) - wrong >= _BEYOND_LUCK:
            break
    return True
