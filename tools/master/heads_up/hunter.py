"""A hunter: it is shown a network's policy for every cup, and learns only to beat it."""

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.rules import MIN_SEATS, Rules
from tools.master import game
from tools.master.compiled import Array, seed_compiled
from tools.master.heads_up.cups import Answers
from tools.master.heads_up.lines import Turns
from tools.master.heads_up.network import answers_of, duel_rival
from tools.master.heads_up.slopes import POLICY
from tools.master.heads_up.training import HeadsUp
from tools.master.model import Model
from tools.master.rollout import Rival

_WIDTH = 192


class Hunter(HeadsUp):
    """It starts as a copy of its target, and opens every other line."""

    rate = critic_rate = 2e-3
    entropy, pull, counters, exploration = (0.03, 0.002), 0.0, (0.0, 0.0), (0.15, 0.0)

    def __init__(self, target: Model, rules: Rules, seed: int, rounds: int) -> None:
        super().__init__(seed, _WIDTH, rounds)
        self.network.load_state_dict(target.state_dict())
        self._target, self._table = target, game.new_table(rules, MIN_SEATS)
        self._played: list[Answers] = []

    def deal(self) -> Array:
        """The same full hands for every line."""
        self._played = []
        return np.tile(self._table, (self.width, 1))

    def answer(self, turns: Turns, first: int, features: Array) -> Answers:
        """The hunter's policy at its own turns, and the target's at the rest."""
        policy = super().answer(turns, first, features)
        if (theirs := _target_turns(turns, first, len(features))).any():
            target = answers_of(*self._target.outputs(features[theirs]), theirs.sum())
            policy.scores[theirs], policy.parts[theirs] = target
        self._played.append(policy)
        return policy

    def slopes(self, turns: Turns, answers: tuple[Answers, ...]) -> tuple[Answers, ...]:
        """The slopes for the lines as both played them. The target learns nothing."""
        played = Answers(*map(np.concatenate, zip(*self._played, strict=True)))
        slopes = super().slopes(turns, (played, *answers[POLICY + 1 :]))
        for slope in slopes[POLICY]:
            slope[_target_turns(turns, 0, len(slope))] = 0
        return slopes


def train_hunter(target: Model, rules: Rules, rounds: int, seed: int) -> Rival:
    """A hunter who has learned from `rounds` batches of lines, and keeps to its likeliest moves."""
    seed_compiled(seed)
    hunter = Hunter(target, rules, seed, rounds)
    hunter.play(rounds)
    return duel_rival(hunter.network, 1.0)


def _target_turns(turns: Turns, first: int, count: int) -> Array:
    some = slice(first, first + count)
    return np.asarray((turns.table[some, f.MOVER] + turns.line[some]) % 2 == 1)
