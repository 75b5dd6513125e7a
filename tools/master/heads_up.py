"""Training the network for two players, where the round is all that counts.

It plays mostly itself, since with nobody else at the table any habit can be exploited.
"""

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.rules import MAX_DICE
from tools.master import game, league
from tools.master.equity import Equity
from tools.master.learner import Learner
from tools.master.model import Model
from tools.master.rollout import FIRST_STYLE, LEARNER, Rollout
from tools.master.styles import draw_styles

_RATE = 1e-3
_ENTROPY_FROM, _ENTROPY_TO = 0.02, 0.009
_FULL_HANDS = 0.25  # every match of two begins there
_AGAINST_STYLES = 0.15


class HeadsUp:
    """All that a run must keep to go on exactly where it stopped."""

    def __init__(self, start: Model, seed: int, tables: int, rounds: int) -> None:
        self.random = random = np.random.default_rng(seed)
        self.learner, self.last_round = Learner(tables // 2), rounds
        self.learner.network.load_state_dict(start.state_dict())
        self.learner.add_magnet()
        self.styles = draw_styles(random, league.STYLES)
        fresh = league.draw_tables(random, 24 * tables)
        self.fresh = fresh = fresh[fresh[:, f.SEATS] == 2]
        short = random.random(len(fresh)) >= _FULL_HANDS
        fresh[short, f.COUNTS : f.COUNTS + 2] = random.integers(1, MAX_DICE + 1, (short.sum(), 2))
        fresh[:, game.WHO : game.WHO + 2] = LEARNER
        mixed = np.flatnonzero(random.random(len(fresh)) < _AGAINST_STYLES)
        styles = FIRST_STYLE + random.integers(league.STYLES, size=len(mixed))
        fresh[mixed, game.WHO + random.integers(2, size=len(mixed))] = styles
        self.tables = random.choice(fresh, tables)
        # Between two players, any table of chances makes a round worth the same.
        self.chances = Equity().table()
        self.rounds = self.decisions = 0

    def play(self, rollout: Rollout, rounds: int) -> None:
        """Play and learn from a few more rounds."""
        for _ in range(rounds):
            done = self.rounds / self.last_round
            self.tables[:] = self.random.choice(self.fresh, len(self.tables))
            decisions = rollout.play_round(self.learner.network, [], self.chances)
            rate = _RATE * min((self.rounds + 1) / 10, 1, 1.5 * (1 - done))
            entropy = _ENTROPY_FROM * (_ENTROPY_TO / _ENTROPY_FROM) ** done
            self.learner.learn(decisions, self.random, rate, np.full(len(decisions.seat), entropy))
            self.rounds += 1
            self.decisions += len(decisions.seat)
