"""Hardening the network for two players against a hunter: a second one that learns only to beat it.

Self-play seldom visits the odd lines of bidding that a determined opponent goes looking for.
"""

import copy

import numpy as np

from liarsdice.bots.master import features as f
from tools.master import game
from tools.master.heads_up import HeadsUp
from tools.master.learner import Learner
from tools.master.model import Model
from tools.master.rollout import FIRST_RIVAL, LEARNER, Rollout, network_rival

_HUNTED = 0.4  # the share of tables with the hunter at them
_HUNT = 100  # rounds in which the hunter goes from trying anything to pressing what it has found
_HUNTER_RATE = 2e-3
_HUNTER_ENTROPY_FROM, _HUNTER_ENTROPY_TO = 0.08, 0.012


class Hunted(HeadsUp):
    """All that a run must keep to go on exactly where it stopped."""

    rate, entropy, full_hands, against_styles = 7e-4, (0.02, 0.013), 0.6, 0.08

    def __init__(self, start: Model, seed: int, tables: int, rounds: int) -> None:
        super().__init__(start, seed, tables, rounds)
        self.hunter = Learner(tables // 4)
        self.hunter.network.load_state_dict(start.state_dict())
        self.earlier = [start]
        hunted = np.flatnonzero(self.random.random(len(self.fresh)) < _HUNTED)
        self.fresh[hunted, game.WHO : game.WHO + 2] = LEARNER
        # The hunter itself is the first rival, and one of its earlier selves the second.
        rivals = FIRST_RIVAL + (self.random.random(len(hunted)) < 0.3)
        self.fresh[hunted, game.WHO + self.random.integers(2, size=len(hunted))] = rivals
        self.hunts = self.fresh[hunted[rivals == FIRST_RIVAL]]
        self.hunts = self.hunts[self.hunts[:, f.COUNTS : f.COUNTS + 2].min(1) > 2]

    def play(self, rollout: Rollout, rounds: int) -> None:
        """Let the hunter learn from a round, and then the network, a few times over."""
        hunt = Rollout(self.hunts[: len(self.tables) // 2].copy(), self.styles)
        for _ in range(rounds):
            hunt.tables[:] = self.random.choice(self.hunts, len(hunt.tables))
            prey = network_rival(self.learner.network)
            decisions = hunt.play_round(self.hunter.network, [prey], self.chances)
            fall = (_HUNTER_ENTROPY_TO / _HUNTER_ENTROPY_FROM) ** (self.rounds % _HUNT / _HUNT)
            entropy = np.full(len(decisions.seat), _HUNTER_ENTROPY_FROM * fall)
            self.hunter.learn(decisions, self.random, _HUNTER_RATE, entropy)

            earlier = self.earlier[self.random.integers(len(self.earlier))]
            self.learn(rollout, [network_rival(self.hunter.network), network_rival(earlier)])
            if self.rounds % (_HUNT // 2) == 0:
                self.earlier.append(copy.deepcopy(self.hunter.network))
