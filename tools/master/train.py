"""Training the network in its league, with the match equity that its rewards are measured in."""

import copy
import time
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch

from liarsdice.bots.master import features as f
from liarsdice.rules import MAX_SEATS
from tools.master import league
from tools.master.compiled import seed_compiled
from tools.master.equity import Equity
from tools.master.learner import Learner
from tools.master.model import Model
from tools.master.rollout import Rollout, network_rival
from tools.master.styles import draw_styles

_RATE = 2e-3
_ENTROPY = (0.04, 0.016, 0.008)  # at first, once warm, and at the end
_WARM = 1500
_DUEL_ENTROPY = 1.5  # two players need to mix more, since nobody else covers for them
_STAGE = 25  # rounds between refreshing the equity table, and between checkpoints
_EARLIER_SELVES, _SELF_EVERY = 12, 150


class Schedule(NamedTuple):
    """Rounds at a steady learning rate, then rounds over which it falls to nothing."""

    steady: int
    cooling: int
    tables: int

    def at(self, rounds: int) -> tuple[float, float]:
        """The learning rate and the entropy bonus after some rounds."""
        cooled = max(rounds - self.steady, 0) / self.cooling
        first, warm, last = _ENTROPY
        entropy = first * (warm / first) ** min(rounds / _WARM, 1) * (last / warm) ** cooled
        return _RATE * min((rounds + 1) / 10, 1 - cooled), entropy


class Training:
    """All that a run must keep to go on exactly where it stopped."""

    def __init__(self, seed: int, tables: int) -> None:
        torch.manual_seed(seed)
        self.random = np.random.default_rng(seed)
        self.learner, self.equity = Learner(tables // 2), Equity()
        self.equity_optimiser = torch.optim.Adam(self.equity.parameters())
        self.earlier = [copy.deepcopy(self.learner.network)]
        self.styles = draw_styles(self.random, league.STYLES)
        self.fresh = league.draw_tables(self.random, 4 * tables)
        self.tables = self.fresh[:tables].copy()
        self.rounds = self.decisions = 0

    def stage(self, rollout: Rollout, schedule: Schedule) -> None:
        """Play and learn from a few more rounds."""
        seed_compiled(self.random.integers(2**31))
        chances = self.equity.table()
        for _ in range(min(_STAGE, schedule.steady + schedule.cooling - self.rounds)):
            rate, entropy = schedule.at(self.rounds)
            rival = network_rival(self.earlier[self.random.integers(len(self.earlier))])
            decisions = rollout.play_round(self.learner.network, [rival], chances)
            duel = self.tables[decisions.seat // MAX_SEATS, f.SEATS] == 2
            self.learner.learn(decisions, self.random, rate, entropy * _DUEL_ENTROPY**duel)
            ended = league.move_on(self.tables, rollout.calls, self.fresh, chances)
            self._learn_equity(rate, *map(torch.from_numpy, ended))
            self.rounds += 1
            self.decisions += len(decisions.seat)
        if self.rounds % _SELF_EVERY == 0:
            self.earlier = [*self.earlier, copy.deepcopy(self.learner.network)][-_EARLIER_SELVES:]

    def _learn_equity(
        self, rate: float, family: torch.Tensor, state: torch.Tensor, after: torch.Tensor
    ) -> None:
        self.equity_optimiser.param_groups[0]["lr"] = rate
        torch.nn.functional.cross_entropy(self.equity(family, state), after).backward()
        self.equity_optimiser.step()
        self.equity_optimiser.zero_grad()


def train(checkpoint: Path, seed: int, schedule: Schedule) -> None:
    """Train to the end of the schedule, going on from `checkpoint` if it is there."""
    rounds, tables = schedule.steady + schedule.cooling, schedule.tables
    resume = checkpoint.with_suffix(".resume")
    run = torch.load(resume, weights_only=False) if resume.exists() else Training(seed, tables)
    rollout, began = Rollout(run.tables, run.styles), time.process_time()
    while run.rounds < rounds:
        run.stage(rollout, schedule)
        _save(
            {"model": run.learner.network.state_dict(), "equity": run.equity.state_dict()},
            checkpoint,
        )
        _save(run, resume)
        spent = time.process_time() - began
        print(
            f"round {run.rounds}/{rounds}: {run.decisions:,} decisions, {spent:.0f} s", flush=True
        )


def load(checkpoint: Path) -> tuple[Model, Equity]:
    """The two networks that `train` left in a checkpoint."""
    saved, network, equity = torch.load(checkpoint), Model(), Equity()
    network.load_state_dict(saved["model"])
    equity.load_state_dict(saved["equity"])
    return network, equity


def _save(value: Any, path: Path) -> None:  # noqa: ANN401
    partial = path.with_suffix(".partial")
    torch.save(value, partial)
    partial.replace(path)
