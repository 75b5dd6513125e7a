"""Training the networks that play at any table, and running each training in stages."""

import copy
import time
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch

from liarsdice.bots.master import features as f
from liarsdice.bots.master.data import read
from liarsdice.rules import MAX_SEATS
from tools.training.bulk import line_ups
from tools.training.bulk.compiled import Array, seed_compiled
from tools.training.bulk.counters import draw_counters
from tools.training.bulk.equity import Equity
from tools.training.bulk.export import model_of
from tools.training.bulk.learner import Learner
from tools.training.bulk.model import WORLD, Model
from tools.training.bulk.rollout import Rollout, network_rival
from tools.training.master.heads_up.training import HeadsUp
from tools.training.master.shipped import WORLD_DUEL_BITS, duel_bytes

_RATE = 2e-3
_ENTROPY = (0.04, 0.016, 0.008)  # at first, once warm, and at the end
_WARM = 1500
_DUEL_ENTROPY = 1.5  # two players need to mix more, since nobody else covers for them
_STAGE = 25  # rounds between refreshing the equities, and between checkpoints
_DUEL_STAGE = 250
_EARLIER_SELVES, _SELF_EVERY = 12, 150
_DUEL_STATES = 6**2


class Schedule(NamedTuple):
    """Rounds at a steady learning rate, then rounds over which it falls to nothing."""

    steady: int
    cooling: int
    tables: int
    split: int | None
    """The round from which no more duels are played: a multiple of `_STAGE`."""
    steadied: int
    """The round from which a magnet holds the policy: a multiple of `_STAGE`."""
    head_start: int = 0
    """The rounds of exploring that the first weights have behind them."""

    def at(self, rounds: int) -> tuple[float, float]:
        """The learning rate and the entropy bonus after some rounds."""
        cooled = max(rounds - self.steady, 0) / self.cooling
        warmed = min((self.head_start + rounds) / _WARM, 1)
        first, warm, last = _ENTROPY
        entropy = first * (warm / first) ** warmed * (last / warm) ** cooled
        return _RATE * min((rounds + 1) / 10, 1 - cooled), entropy


class DuelSchedule(NamedTuple):
    """The rounds in the two parts of training for two seats, and the lines of bidding in each."""

    first: int
    second: int
    lines: int


class Training:
    """All that a run must keep to go on exactly where it stopped."""

    def __init__(self, seed: int, schedule: Schedule, mix: line_ups.Mix, network: Model) -> None:
        self.schedule, tables = schedule, schedule.tables
        self.random = np.random.default_rng(seed)
        self.learner, self.equity = Learner(tables // 2, network), Equity()
        self.equity_optimiser = torch.optim.Adam(self.equity.parameters())
        self.earlier = [copy.deepcopy(self.learner.network)]
        self.counters = draw_counters(self.random, line_ups.COUNTERS)
        self.fresh = line_ups.draw_tables(self.random, 4 * tables, mix)
        self.tables = self.fresh[:tables].copy()
        self.rounds = self.decisions = 0
        self.duel_chances: Array | None = None

    def play(self, rounds: int) -> None:
        """Play and learn from a few more rounds."""
        rollout = Rollout(self.tables, self.counters, width=self.learner.network.width)
        chances, over_at = self.equity.table(), 1
        if self.duel_chances is not None:
            chances[:, :_DUEL_STATES], over_at = self.duel_chances, 2
        for _ in range(rounds):
            rate, entropy = self.schedule.at(self.rounds)
            rival = network_rival(self.earlier[self.random.integers(len(self.earlier))])
            decisions = rollout.play_round(self.learner.network, [rival], chances)
            duel = self.tables[decisions.seat // MAX_SEATS, f.SEATS] == 2
            self.learner.learn(decisions, self.random, rate, entropy * _DUEL_ENTROPY**duel)
            ended = line_ups.move_on(self.tables, rollout.calls, self.fresh, chances, over_at)
            self._learn_equity(rate, *map(torch.from_numpy, ended))
            self.rounds += 1
            self.decisions += len(decisions.seat)
        if self.rounds % _SELF_EVERY == 0:
            self.earlier = [*self.earlier, copy.deepcopy(self.learner.network)][-_EARLIER_SELVES:]
        if self.rounds == self.schedule.split:
            self._split()
        if self.rounds == self.schedule.steadied:
            self.learner.add_magnet()

    def _split(self) -> None:
        self.duel_chances = self.equity.table()[:, :_DUEL_STATES].copy()
        self.fresh = self.fresh[self.fresh[:, f.SEATS] > 2]

    def _learn_equity(
        self, rate: float, family: torch.Tensor, state: torch.Tensor, after: torch.Tensor
    ) -> None:
        self.equity_optimiser.param_groups[0]["lr"] = rate
        torch.nn.functional.cross_entropy(self.equity(family, state), after).backward()
        self.equity_optimiser.step()
        self.equity_optimiser.zero_grad()


def train_crowd(folder: Path, seed: int, schedule: Schedule) -> Model:
    """The network for three seats or more. It goes on from any checkpoint in `folder`."""
    torch.manual_seed(seed)
    return _train(Training(seed, schedule, line_ups.CLASSIC_MIX, Model()), folder / "crowd.pt")


def train_world(folder: Path, seed: int, schedule: Schedule) -> Model:
    """The network for the games beyond the classic ones. It begins as the shipped crowd's."""
    torch.manual_seed(seed)
    network = model_of(read("crowd.bin"), WORLD)
    return _train(Training(seed, schedule, line_ups.WORLD_MIX, network), folder / "world.pt")


def _train(fresh: Training, checkpoint: Path) -> Model:
    run = _resumed(checkpoint) or fresh
    _play(run, run.schedule.steady + run.schedule.cooling, _STAGE, checkpoint)
    return run.learner.network


def train_duel(folder: Path, seed: int, schedule: DuelSchedule) -> Model:
    """The network for two seats. It owes nothing to the other, so the two can train at once."""
    run = _resumed(folder / "duel.pt") or HeadsUp(seed, schedule.lines, schedule.first)
    _play(run, schedule.first, _DUEL_STAGE, folder / "duel.pt")
    run.begin_second_part(schedule.second)
    run = _resumed(folder / "duel-second-part.pt") or run
    _play(run, schedule.second, _DUEL_STAGE, folder / "duel-second-part.pt")
    return run.network


def train_world_duel(folder: Path, seed: int, schedule: DuelSchedule) -> Model:
    """The same for the games beyond the classic ones. It begins as the shipped duel's."""
    run = HeadsUp(seed, schedule.lines, schedule.first, line_ups.WORLD_MIX)
    run.begin_from(read("duel.bin"))
    run = _resumed(folder / "world-duel.pt") or run
    _play(run, schedule.first, _DUEL_STAGE, folder / "world-duel.pt")
    return lean_world_duel(folder, seed, schedule, duel_bytes(run.network, WORLD_DUEL_BITS))


def lean_world_duel(folder: Path, seed: int, schedule: DuelSchedule, weights: bytes) -> Model:
    """Its second part, from the rounded weights of the first."""
    run = HeadsUp(seed, schedule.lines, schedule.second, line_ups.WORLD_MIX)
    run.begin_from(weights)
    run.lean_with_lives(schedule.second)
    run = _resumed(folder / "world-duel-second-part.pt") or run
    _play(run, schedule.second, _DUEL_STAGE, folder / "world-duel-second-part.pt")
    return run.network


def _play(run: Training | HeadsUp, rounds: int, stage: int, checkpoint: Path) -> None:
    began = time.process_time()
    while run.rounds < rounds:
        seed_compiled(run.random.integers(2**31))
        run.play(min(stage, rounds - run.rounds))
        torch.save(run, checkpoint.with_suffix(".partial"))
        checkpoint.with_suffix(".partial").replace(checkpoint)
        spent = time.process_time() - began
        print(
            f"round {run.rounds}/{rounds}: {run.decisions:,} decisions, {spent:.0f} s", flush=True
        )


def _resumed(checkpoint: Path) -> Any:  # noqa: ANN401
    return torch.load(checkpoint, weights_only=False) if checkpoint.exists() else None
