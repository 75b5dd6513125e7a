"""Train one of Hard's networks: `python -m tools.training.hard.train duel`.

It learns as Master's `crowd` does, but mostly against pools of tricks, which evolve as it goes.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from liarsdice.bots import bot
from liarsdice.rules import MIN_SEATS, PRESETS, Call, Rules
from liarsdice.rules.families import CLASSIC
from tools.training.bulk import line_ups
from tools.training.bulk.compiled import Array, seed_compiled, tune_process
from tools.training.bulk.counters import draw_counters
from tools.training.bulk.equity import Equity
from tools.training.bulk.export import network_bytes
from tools.training.bulk.learner import Learner
from tools.training.bulk.model import Model, Shape
from tools.training.bulk.rollout import FIRST_COUNTER, FIRST_RIVAL, LEARNER, Rollout, policy_rival
from tools.training.hard.bulk import (
    SHAPES,
    TRICK,
    hard_rival,
    seated,
    sensible_offers,
    settle_round,
    trick_rival,
)
from tools.training.hard.pool import RECORD, Leaders, Pool
from tools.training.hard.search import Duels, search

_RATE = 4e-3
_POOL, _STAGE, _FORGOTTEN, _LEADERS_FORGOTTEN = 400, 10, 0.04, 0.1
_MAGNET_FROM, _MAGNET_DRIFT = 0.04, 0.01
_SEARCH_MATCHES_A_TABLE, _SEARCH_SIZE, _SEARCH_STEPS, _SEARCH_LEADERS = 50, 500, 80, 6
_POOLED = PRESETS["wild-ones"], PRESETS["spot-on"]
"""Each of these has a pool of its own, and all other rules share one."""


class Recipe(NamedTuple):
    """What a network is trained on."""

    shape: Shape
    rounds: int
    rules: dict[str, float]
    """The shares of the presets. The rest are house rules."""
    opponents: tuple[float, float, float]
    """The shares of its opponents that are itself, a trick, and an odds counter."""
    entropy: tuple[float, float]
    """The bonus for mixing its moves, at first and at the end."""
    serves: Callable[[Rules], bool] = lambda _: True
    """Which house rules it meets."""
    tables: int = 4096
    leader_share: float = 0.3
    """The share of tricks that are drawn from past leaders."""
    focus: float = 0
    """How far that draw favours the leaders that still win."""
    evenly: float = 0.15
    """The share of a pool's draws that ignore how its tricks have done."""
    magnet: bool = False
    """Whether it is pulled towards its own recent average."""
    searches: int = 0
    """How often a search from scratch looks for what the pool of its `preset` has missed."""
    levels: tuple[tuple[str, float], ...] = ()
    """Ids of computer players, each with its share of the tables under its `preset`."""

    @property
    def preset(self) -> Rules:
        """The rules that it meets most."""
        return PRESETS[max(self.rules, key=self.rules.__getitem__)]


RECIPES = {
    "duel": Recipe(
        SHAPES["duel"],
        3000,
        {"wild-ones": 0.6, "spot-on": 0.2, "dudo": 0.04, "pub": 0.1},
        (0.1, 0.84, 0.06),
        (0.04, 0.012),
    ),
    # Few tricks read the bids well enough to punish with Spot On!, so it meets fewer of them.
    # Without the magnet and the searches, curing one trick here opens the way to another.
    "spot-on": Recipe(
        SHAPES["spot-on"],
        3000,
        {"spot-on": 0.9},
        (0.27, 0.59, 0.14),
        (0.04, 0.02),
        lambda rules: rules.exact_call is Call.SPOT_ON,
        leader_share=0.6,
        focus=12,
        evenly=0.3,
        magnet=True,
        searches=18,
        levels=(("hard-1", 0.05), ("medium-1", 0.04)),
    ),
}


def _draw_tables(recipe: Recipe, random: np.random.Generator) -> tuple[Array, Array]:
    """New matches, and for each the pool that its trick comes from, or -1 if it has none."""
    house = [rules for rules in CLASSIC.games() if rules.starting_counts(MIN_SEATS)[0] >= 3]
    house = list(filter(recipe.serves, house))
    choices = [*(PRESETS[name] for name in recipe.rules), *house]
    rest = (1 - sum(recipe.rules.values())) / len(house)
    shares = [*recipe.rules.values(), *[rest] * len(house)]
    levels = {label: share for label, (_, share) in enumerate(recipe.levels, FIRST_RIVAL + 1)}
    tables, pools = [], []
    for pick in random.choice(len(choices), 2 * recipe.tables, p=shares):
        rules = choices[pick]
        counter = FIRST_COUNTER + random.integers(line_ups.COUNTERS)
        opponent = random.choice([LEARNER, FIRST_RIVAL, counter], p=recipe.opponents)
        if rules == recipe.preset:
            opponent = random.choice(
                [*levels, opponent], p=[*levels.values(), 1 - sum(levels.values())]
            )
        labels = random.permutation([LEARNER, opponent])
        tables.append(seated(rules, labels.tolist()))
        pool = _POOLED.index(rules) if rules in _POOLED else len(_POOLED)
        pools.append(pool if opponent == FIRST_RIVAL else -1)
    return np.stack(tables), np.array(pools)


class _Tricks:
    """Each pool and its past leaders, in the one array that the tables index."""

    def __init__(self, recipe: Recipe, random: np.random.Generator) -> None:
        self._recipe, self._random = recipe, random
        room = recipe.rounds // _STAGE + recipe.searches * _SEARCH_LEADERS
        self._pools = [Pool(_POOL, self._seed()) for _ in range(len(_POOLED) + 1)]
        self._leaders = [Leaders(room) for _ in self._pools]
        self.records = np.zeros((len(self._pools), _POOL + room), RECORD)

    def _seed(self) -> int:
        return int(self._random.integers(2**31))

    def seat(self, tables: Array, sources: Array) -> None:
        """Give each table a trick from the pool that it names."""
        recipe, random = self._recipe, self._random
        for number, (pool, leaders) in enumerate(zip(self._pools, self._leaders, strict=True)):
            count = np.count_nonzero(sources == number)
            leaders.add([pool.tricks[random.choice(pool.best(4))]])
            self.records[number] = np.concatenate([pool.records, leaders.records])
            old = _POOL + leaders.draw(count, recipe.focus, random)
            new = pool.draw(count, recipe.evenly)
            drawn = np.where(random.random(count) < recipe.leader_share, old, new)
            tables[sources == number, TRICK] = number * self.records.shape[1] + drawn

    def evolve(self, played: Array, won: Array) -> None:
        """Take in a stage's matches, which are laid out as `records` is."""
        for number, (pool, leaders) in enumerate(zip(self._pools, self._leaders, strict=True)):
            pool.forget(_FORGOTTEN)
            leaders.forget(_LEADERS_FORGOTTEN)
            for group, part in ((pool, np.s_[number, :_POOL]), (leaders, np.s_[number, _POOL:])):
                group.played += played[part]
                group.won += won[part]
            pool.climb()

    def add_found(self, network: Model) -> None:
        """Add what a search from scratch finds against the network as it stands."""
        rules = self._recipe.preset
        matches = _SEARCH_MATCHES_A_TABLE * self._recipe.tables
        duels = Duels(hard_rival(network), rules)
        found = search(duels, matches, self._seed(), _SEARCH_SIZE, _SEARCH_STEPS)
        self._pools[_POOLED.index(rules)].admit(found)
        self._leaders[_POOLED.index(rules)].add(found[:_SEARCH_LEADERS])

    def best_shares(self) -> list[float]:
        """What the best five of each pool have been winning."""
        return [np.mean((pool.won / pool.played)[pool.best(5)]) for pool in self._pools]


def train(recipe: Recipe, seed: int) -> Model:
    """A new network. The same seed gives the same one again on the same machine."""
    torch.manual_seed(seed)
    seed_compiled(seed)
    random, learner = np.random.default_rng(seed), Learner(recipe.tables // 2, Model(recipe.shape))
    tricks = _Tricks(recipe, random)
    fresh, sources = _draw_tables(recipe, random)
    fresh[:, TRICK] = -1
    tables, chances = fresh[: recipe.tables].copy(), Equity().table()
    rollout = Rollout(tables, draw_counters(random, line_ups.COUNTERS), sensible_offers)
    stages, (first, last) = recipe.rounds // _STAGE, recipe.entropy
    search_at = (np.linspace(0.12, 0.88, recipe.searches) * stages).astype(int)
    rivals = [trick_rival(tricks.records.reshape(-1))]
    rivals += [policy_rival(bot(name).policy, random) for name, _ in recipe.levels]
    for stage in range(stages):
        done = stage / stages
        rate = _RATE * min((stage + 1) / 3, (1 - done) ** 1.5)
        if recipe.magnet and stage == int(_MAGNET_FROM * stages):
            learner.add_magnet(_MAGNET_DRIFT)
        if stage in search_at:
            tricks.add_found(learner.network)
        tricks.seat(fresh, sources)
        # The last place is for the tables that have no trick.
        played, won = np.zeros((2, tricks.records.size + 1))
        for _ in range(_STAGE):
            decisions = rollout.play_round(learner.network, rivals, chances)
            entropy = np.full(len(decisions.seat), first * (last / first) ** done)
            learner.learn(decisions, random, rate, entropy)
            results = settle_round(tables, rollout.calls, LEARNER)
            np.add.at(played, tables[results != 0, TRICK], 1)
            np.add.at(won, tables[results < 0, TRICK], 1)
            tables[results != 0] = random.choice(fresh, np.count_nonzero(results))
        tricks.evolve(*(counts[:-1].reshape(tricks.records.shape) for counts in (played, won)))
        if stage % 10 == 9:
            print(
                f"{done:.0%}, {time.process_time():.0f} s: the best tricks win",
                *(f"{share:.0%}" for share in tricks.best_shares()),
                flush=True,
            )
    return learner.network


def main(arguments: list[str] | None = None) -> None:
    """Train a network, and write it where it changes no released player."""
    parser = argparse.ArgumentParser(description="Train one of Hard's networks.")
    parser.add_argument("network", choices=RECIPES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=Path(".cache/hard"))
    args = parser.parse_args(arguments)
    tune_process()
    args.folder.mkdir(parents=True, exist_ok=True)
    path = args.folder / f"{args.network}.bin"
    path.write_bytes(network_bytes(train(RECIPES[args.network], args.seed)))
    print(f"Wrote {path}")


if __name__ == "__main__":
    main()
