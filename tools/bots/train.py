"""Train one of Hard's networks: `python -m tools.bots.train duel`.

It learns as Master's `crowd` does, but mostly against pools of habits, which evolve as it goes.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from liarsdice.rules import MIN_SEATS, PRESETS, Call, Rules
from tools.bots.bulk import HABIT, SHAPE, habit_rival, seated, sensible_offers, settle_round
from tools.bots.pool import RECORD, Pool
from tools.master import league
from tools.master.compiled import Array, seed_compiled, tune_process
from tools.master.equity import Equity
from tools.master.export import network_bytes
from tools.master.learner import Learner
from tools.master.model import Model
from tools.master.rollout import FIRST_RIVAL, FIRST_STYLE, LEARNER, Rollout
from tools.master.styles import draw_styles

_RATE = 4e-3
_POOL, _STAGE, _FORGOTTEN, _EVENLY = 400, 10, 0.04, 0.15
_OLD_WINNERS = 0.3
"""The share of habits that are drawn from all that ever led a pool, so that none works again."""
_POOLED = PRESETS["wild-ones"], PRESETS["spot-on"]
"""Each of these has a pool of its own, and all other rules share one."""


class Recipe(NamedTuple):
    """What a network is trained on."""

    rounds: int
    rules: dict[str, float]
    """The shares of the presets. The rest are house rules."""
    opponents: tuple[float, float, float]
    """The shares of its opponents that are itself, a habit, and an odds counter."""
    entropy: tuple[float, float]
    """The bonus for mixing its moves, at first and at the end."""
    serves: Callable[[Rules], bool] = lambda _: True
    """Which house rules it meets."""
    tables: int = 4096


RECIPES = {
    "duel": Recipe(
        3000,
        {"wild-ones": 0.6, "spot-on": 0.2, "dudo": 0.04, "pub": 0.1},
        (0.1, 0.84, 0.06),
        (0.04, 0.012),
    ),
    # Few habits read the bids well enough to punish with Spot On!, so it meets fewer of them.
    "spot-on": Recipe(
        2500,
        {"spot-on": 0.85},
        (0.3, 0.38, 0.32),
        (0.04, 0.012),
        lambda rules: rules.exact_call is Call.SPOT_ON,
    ),
}


def _draw_tables(recipe: Recipe, random: np.random.Generator) -> tuple[Array, Array]:
    """New matches, and for each the pool that its habit comes from, or -1 if it has none."""
    house = [rules for rules in league.every_rules() if rules.starting_counts(MIN_SEATS)[0] >= 3]
    house = list(filter(recipe.serves, house))
    choices = [*(PRESETS[name] for name in recipe.rules), *house]
    rest = (1 - sum(recipe.rules.values())) / len(house)
    shares = [*recipe.rules.values(), *[rest] * len(house)]
    tables, pools = [], []
    for pick in random.choice(len(choices), 2 * recipe.tables, p=shares):
        rules = choices[pick]
        style = FIRST_STYLE + random.integers(league.STYLES)
        opponent = random.choice([LEARNER, FIRST_RIVAL, style], p=recipe.opponents)
        labels = random.permutation([LEARNER, opponent])
        tables.append(seated(rules, labels.tolist()))
        pool = _POOLED.index(rules) if rules in _POOLED else len(_POOLED)
        pools.append(pool if opponent == FIRST_RIVAL else -1)
    return np.stack(tables), np.array(pools)


def train(recipe: Recipe, seed: int) -> Model:
    """A new network. The same seed gives the same one again on the same machine."""
    torch.manual_seed(seed)
    seed_compiled(seed)
    random, learner = np.random.default_rng(seed), Learner(recipe.tables // 2, SHAPE)
    pools = [Pool(_POOL, int(random.integers(2**31))) for _ in range(len(_POOLED) + 1)]
    fresh, sources = _draw_tables(recipe, random)
    fresh[:, HABIT] = -1
    tables, chances = fresh[: recipe.tables].copy(), Equity().table()
    rollout = Rollout(tables, draw_styles(random, league.STYLES), sensible_offers)
    stages, (first, last) = recipe.rounds // _STAGE, recipe.entropy
    habits = np.zeros((len(pools), _POOL + stages), RECORD)
    rival = habit_rival(habits.reshape(-1))
    for stage in range(stages):
        done = stage / stages
        rate = _RATE * min((stage + 1) / 3, (1 - done) ** 1.5)
        for number, pool in enumerate(pools):
            count = np.count_nonzero(sources == number)
            habits[number, :_POOL] = pool.records
            habits[number, _POOL + stage] = pool.records[random.choice(pool.best(4))]
            old = _POOL + random.integers(stage + 1, size=count)
            drawn = np.where(random.random(count) < _OLD_WINNERS, old, pool.draw(count, _EVENLY))
            fresh[sources == number, HABIT] = number * habits.shape[1] + drawn
        played, won = np.zeros((2, habits.size + 1))
        for _ in range(_STAGE):
            decisions = rollout.play_round(learner.network, [rival], chances)
            entropy = np.full(len(decisions.seat), first * (last / first) ** done)
            learner.learn(decisions, random, rate, entropy)
            results = settle_round(tables, rollout.calls, LEARNER)
            np.add.at(played, tables[results != 0, HABIT], 1)
            np.add.at(won, tables[results < 0, HABIT], 1)
            tables[results != 0] = random.choice(fresh, np.count_nonzero(results))
        for number, pool in enumerate(pools):
            pool.forget(_FORGOTTEN)
            pool.played += played[number * habits.shape[1] :][:_POOL]
            pool.won += won[number * habits.shape[1] :][:_POOL]
            pool.climb()
        if stage % 10 == 9:
            shares = (np.mean((p.won / p.played)[p.best(5)]) for p in pools)
            print(
                f"{done:.0%}, {time.process_time():.0f} s: the best habits win",
                *(f"{s:.0%}" for s in shares),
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
