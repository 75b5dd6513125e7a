"""Find the coefficients of `medium-1` or `hard-1`: `python -m tools.training.coefficients`.

Soft policy iteration. The learner plays a batch of matches against itself and odds counters;
least squares then finds how the value of a round depends on the factors of the action chosen, and
the coefficients move towards that. It prints them for a new version of the level.
"""

import argparse
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from liarsdice import Match, View, bot
from liarsdice.arena import Policy, progress, turns
from liarsdice.bots.v1.lookahead import hard_factors
from liarsdice.bots.v1.medium import medium_factors
from liarsdice.bots.v1.odds import SURE, Odds
from liarsdice.bots.v1.scoring import HALVING, STAGES, Factors, stage_of, weigh_factors
from liarsdice.bots.v1.stakes import round_value
from liarsdice.rules import Action
from tools.scripts.counters import random_counter

Floats = NDArray[np.float64]

RULES = {
    "wild-ones": 30,
    "spot-on": 30,
    "dudo": 10,
    "pub": 8,
    "pub+exact=spot-on": 6,
    "spot-on+exact=calza": 4,
    "dudo+anyone-calls=yes": 3,
    "spot-on+anyone-calls=yes": 3,
    "wild-ones+dice=2": 3,
    "spot-on+dice=2": 3,
}
SEATS = {2: 50, 3: 12, 4: 32, 5: 3, 6: 3}
MATCHES_A_BATCH = 1000
MEMORY = 0.6
"""How much of its evidence a batch hands on to the next."""
STIFFNESS = 10.0
"""The evidence that it takes to move a coefficient."""


class Level(NamedTuple):
    """What a level scores, where its coefficients start, and whom it learns from."""

    factors: Callable[[View, Odds], dict[Action, Factors]]
    guess: dict[str, int]
    fixed: dict[str, int]
    """Coefficients that never move, since they make the level what it is."""
    self_play: float
    rivals: tuple[str, ...]
    batches: int
    """How many made the shipped coefficients. The number also sets the pace of learning."""
    counters: float = 0
    """The share of counters that go by the bare odds, and so keep a bluffer in check."""


# The exact call starts out overrated, since what is never tried is never learned.
_CALLS = {"false": 1000, "exact": 300, "exact_prize": 1000}
LEVELS = {
    "medium": Level(
        medium_factors,
        {**_CALLS, "bid": 400, "spare": -400, "one_short_prize": 300},
        fixed={"holds": 650, "surplus": 30, "one_more": -100, "exact_prize": 800, "pass": 950}
        | {"premium": 500, "premium_if_called": 400, "double": -60},
        self_play=0.25,
        rivals=(),
        batches=20,
    ),
    "hard": Level(
        hard_factors,
        {
            **_CALLS,
            "exact": 100,
            "bid": 650,
            "holds": 250,
            "doubter_right": -300,
            "weigher_right": -300,
        },
        fixed={"pass": 950, "premium": 1000, "premium_if_called": 1000},
        self_play=0.25,
        rivals=("medium-1",),
        batches=18,
        counters=0.4,
    ),
}


class Learner:
    """A player that remembers its last decision, and the evidence gathered at each stage."""

    def __init__(self, level: Level) -> None:
        self.level = level
        view = View.parse("spot-on+anyone-calls=yes 5,5,5 12345 2x2")
        passed = View.parse(f"{view} pass")
        found = [factors for v in (passed, view) for factors in level.factors(v, Odds(v)).values()]
        self.names = list(dict.fromkeys(name for factors in found for name in factors))
        guess = [(level.guess | level.fixed).get(name, 0) / SURE for name in self.names]
        self.coefficients: Floats = np.array([guess] * len(STAGES))
        size = 2 * len(self.names) + 1
        self._products = np.zeros((len(STAGES), size, size + 1))
        self.halving = HALVING
        self._whole = self.whole()
        self._last: tuple[dict[Action, Factors], dict[Action, int]] = ({}, {})

    def whole(self) -> dict[str, list[int]]:
        """The coefficients, as a level keeps them."""
        return dict(
            zip(self.names, np.rint(self.coefficients.T * SURE).astype(int).tolist(), strict=True)
        )

    def __call__(self, view: View) -> dict[Action, int]:
        factors = self.level.factors(view, Odds(view))
        weights = weigh_factors(factors, self._whole, stage_of(view), self.halving)
        self._last = factors, weights
        return weights

    def evidence(self, chosen: Action) -> Floats | None:
        """How the action chosen differed from the average one, if there was a choice at all."""
        factors, weights = self._last
        if len(weights) == 1:
            return None
        rows = np.array([[factors[a].get(name, 0) for name in self.names] for a in weights]) / SURE
        shares = np.array(list(weights.values()))
        mean = shares @ rows / shares.sum()
        # The mean factors stand for the position, so that its value is not put down to the choice.
        return np.concatenate([rows[list(weights).index(chosen)] - mean, mean, [1.0]])

    def learn(self, batch: list[list[Floats]], step: float) -> None:
        """Move each stage's coefficients towards the best fit to its rows' last column."""
        count = len(self.names)
        firm = [1e12 if name in self.level.fixed else STIFFNESS for name in self.names]
        stiff = np.concatenate([firm, np.full(count + 1, 0.01)])
        for stage, rows in enumerate(batch):
            self._products[stage] *= MEMORY
            if rows:
                data = np.array(rows)
                self._products[stage] += data[:, :-1].T @ data
            square, target = self._products[stage, :, :-1], self._products[stage, :, -1]
            before = np.concatenate([self.coefficients[stage], np.zeros(count + 1)])
            fitted = np.linalg.solve(square + np.diag(stiff), target + stiff * before)
            self.coefficients[stage] += step * (fitted[:count] - self.coefficients[stage])
        self._whole = self.whole()


def _opponent(learner: Learner, random: Random) -> Policy:
    if random.random() < learner.level.self_play:
        return learner
    if learner.level.rivals and random.random() < 0.25:
        return bot(random.choice(learner.level.rivals)).policy
    return random_counter(random, learner.level.counters)


def _play(learner: Learner, random: Random) -> Iterator[tuple[int, Floats]]:
    """Play one match, and give each choice's stage and evidence, ending in its round's value."""
    [rules], [seats] = (random.choices([*mix], [*mix.values()]) for mix in (RULES, SEATS))
    policies: list[Policy] = [learner, *(_opponent(learner, random) for _ in range(seats - 1))]
    before = Match.start(rules, seats, f"tune-{random.getrandbits(64)}")
    choices: list[tuple[View, Floats]] = []
    for seat, view, action, after in turns(before, policies):
        if policies[seat] is learner and (row := learner.evidence(action)) is not None:
            choices.append((view, row))
        if after.round_number > before.round_number:
            left = [after.counts[live] for live in before.order]
            for seen, row in choices:
                yield (
                    stage_of(seen),
                    np.append(row, round_value(seen.counts, seen.mover, left) / SURE),
                )
            before, choices = after, []
            if all(policies[live] is not learner for live in after.order):
                return


def tune(
    level: Level, batches: int, matches: int = MATCHES_A_BATCH
) -> Iterator[dict[str, list[int]]]:
    """The coefficients after each batch. The same arguments give the same ones."""
    learner, random = Learner(level), Random(1)
    for done in range(batches):
        # Early on it tries more, and takes longer steps.
        early = max(1 - 1.5 * done / batches, 0)
        learner.halving = round(HALVING * (1 + 1.5 * early))
        batch: list[list[Floats]] = [[] for _ in STAGES]
        for _ in range(matches):
            for stage, row in _play(learner, random):
                batch[stage].append(row)
        learner.learn(batch, step=0.1 + 0.4 * early)
        yield learner.whole()


def main() -> None:
    """Tune the level named on the command line, and print its coefficients."""
    parser = argparse.ArgumentParser(description="Find a level's coefficients.")
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--batches", type=int, help="of 1,000 matches (default: as shipped)")
    args = parser.parse_args()
    level = LEVELS[args.level]
    if (batches := level.batches if args.batches is None else args.batches) < 1:
        parser.error("--batches is at least 1")
    *_, last = progress(tune(level, batches), batches)
    for name, coefficients in last.items():
        print(f'    "{name}": {tuple(coefficients)},')


if __name__ == "__main__":
    main()
