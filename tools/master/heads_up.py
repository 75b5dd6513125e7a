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
from tools.master.rollout import FIRST_STYLE, LEARNER, Rival, Rollout
from tools.master.styles import draw_styles


class HeadsUp:
    """All that a run must keep to go on exactly where it stopped."""

    rate = 1e-3
    entropy = 0.02, 0.009
    full_hands = 0.25  # every match of two begins there
    against_styles = 0.15

    def __init__(self, start: Model, seed: int, tables: int, rounds: int) -> None:
        self.random = random = np.random.default_rng(seed)
        self.learner, self.last_round = Learner(tables // 2), rounds
        self.learner.network.load_state_dict(start.state_dict())
        self.learner.add_magnet()
        self.styles = draw_styles(random, league.STYLES)
        fresh = league.draw_tables(random, 24 * tables)
        self.fresh = fresh = fresh[fresh[:, f.SEATS] == 2]
        short = random.random(len(fresh)) >= self.full_hands
        fresh[short, f.COUNTS : f.COUNTS + 2] = random.integers(1, MAX_DICE + 1, (short.sum(), 2))
        fresh[:, game.WHO : game.WHO + 2] = LEARNER
        mixed = np.flatnonzero(random.random(len(fresh)) < self.against_styles)
        styles = FIRST_STYLE + random.integers(league.STYLES, size=len(mixed))
        fresh[mixed, game.WHO + random.integers(2, size=len(mixed))] = styles
        self.tables = random.choice(fresh, tables)
        # Between two players, any table of chances makes a round worth the same.
        self.chances = Equity().table()
        self.rounds = self.decisions = 0

    def play(self, rollout: Rollout, rounds: int) -> None:
        """Play and learn from a few more rounds."""
        for _ in range(rounds):
            self.learn(rollout, [])

    def learn(self, rollout: Rollout, rivals: list[Rival]) -> None:
        """Play and learn from one round at every table."""
        done, (first, last) = self.rounds / self.last_round, self.entropy
        self.tables[:] = self.random.choice(self.fresh, len(self.tables))
        decisions = rollout.play_round(self.learner.network, rivals, self.chances)
        rate = self.rate * min((self.rounds + 1) / 10, 1, 1.5 * (1 - done))
        entropy = np.full(len(decisions.seat), first * (last / first) ** done)
        self.learner.learn(decisions, self.random, rate, entropy)
        self.rounds += 1
        self.decisions += len(decisions.seat)
