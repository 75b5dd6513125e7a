"""Find the tricks that do best against a player, one against one."""

from collections.abc import Sequence

import numpy as np

from liarsdice import Rules
from liarsdice.arena import Score, progress
from tools.scripts.tricks import Trick
from tools.training.bulk.compiled import Array
from tools.training.bulk.equity import Equity
from tools.training.bulk.model import Model
from tools.training.bulk.rollout import FIRST_RIVAL, Rival, Rollout
from tools.training.hard.bulk import TRICK, seated, settle_round, trick_rival
from tools.training.hard.pool import Pool, records

_PLAYER, _TRICK = FIRST_RIVAL, FIRST_RIVAL + 1
_FINALISTS = 20
_RANDOM_SHARE, _FINAL_SHARE = 0.1, 0.15


class Duels:
    """Matches between one player and any tricks."""

    def __init__(self, player: Rival, rules: Rules) -> None:
        self._player, self._chances, self._nobody = player, Equity().table(), Model()
        self._tables = np.stack(
            [seated(rules, [_PLAYER, _TRICK]), seated(rules, [_TRICK, _PLAYER])]
        )

    def play(self, tricks: Array, chosen: Sequence[int]) -> Array:
        """Whether each chosen trick won a match. They open every other one."""
        tables, won = self._tables[np.arange(len(chosen)) % 2], np.zeros(len(chosen), int)
        tables[:, TRICK], playing = chosen, np.arange(len(chosen))
        while len(tables):
            rollout = Rollout(tables, np.zeros((0, 0)))
            rollout.play_round(self._nobody, [self._player, trick_rival(tricks)], self._chances)
            results = settle_round(tables, rollout.calls, _TRICK)
            won[playing] = results > 0
            tables, playing = tables[results == 0], playing[results == 0]
        return won

    def score(self, trick: Trick, matches: int) -> Score:
        """The matches that the player wins against a trick."""
        lost = self.play(records([trick]), [0] * (matches + matches % 2))
        return Score(2, tuple((2 - lost.reshape(-1, 2).sum(1)).tolist()))


def search(
    duels: Duels, matches: int, seed: int, size: int = 1000, steps: int = 150
) -> list[Trick]:
    """The best tricks that about so many matches can find, best first."""
    pool = Pool(size, seed)

    def play(chosen: list[int]) -> None:
        np.add.at(pool.won, chosen, duels.play(pool.records, chosen))
        np.add.at(pool.played, chosen, 1)

    play(pool.draw(round(matches * _RANDOM_SHARE), evenly=1))
    for _ in progress(range(steps), steps):
        play(pool.draw(round(matches * (1 - _RANDOM_SHARE - _FINAL_SHARE) / steps)))
        pool.climb()
    finalists = [pool.tricks[place] for place in pool.best(_FINALISTS)]
    each = max(round(matches * _FINAL_SHARE / _FINALISTS), 2)
    return sorted(finalists, key=lambda trick: duels.score(trick, each).share)
