"""Whether a move given a chance of 30% goes on to win three matches in ten."""

from typing import NamedTuple

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.review import assess
from liarsdice.rules import MAX_SEATS, MIN_SEATS, PRESETS, Rules
from tools.master import game
from tools.master.compiled import Array
from tools.master.rollout import Rival
from tools.review.figures import row
from tools.review.pool import MEDIUM, PlayerPool, roll, winners

_SELDOM, _OFTEN = 1 / 150, 1 / 10


class Band(NamedTuple):
    """The forecasts in one tenth, in points: how far results beat them, with a 95% margin."""

    positions: int
    gap: float
    margin: float

    def __str__(self) -> str:
        return f"{self.gap:+.1f} ± {self.margin:.1f}" if self.positions else "–"


def calibration(pool: PlayerPool, matches: int) -> None:
    """Print forecasts against results: among Masters under each preset, and among Mediums."""
    sizes = range(MIN_SEATS, MAX_SEATS + 1)
    columns = {
        name: tenths(*forecasts(pool.moves, rules, sizes, matches, pool.random))
        for name, rules in PRESETS.items()
    }

    def medium(tables: Array) -> Array:
        relabelled = tables.copy()
        relabelled[:, game.WHO : game.WHO + MAX_SEATS] = MEDIUM
        return pool.moves(relabelled)

    daily = PRESETS["wild-ones"]
    columns["Mediums"] = tenths(*forecasts(medium, daily, range(4, 5), matches, pool.random))
    print_tenths(columns)


def print_tenths(columns: dict[str, list[Band]]) -> None:
    """A table with a row for each tenth."""
    row("Forecast", *columns)
    for tenth, bands in enumerate(zip(*columns.values(), strict=True)):
        row(f"{10 * tenth}–{10 * tenth + 10}%", *bands)
    row("Positions", *(f"{sum(b.positions for b in bands):,}" for bands in columns.values()))


def forecasts(
    player: Rival, rules: Rules, sizes: range, matches: int, random: np.random.Generator
) -> Array:
    """Rows for `tenths`, about moves drawn from whole matches and the chance that `assess` gave.

    High chances are rare, so a leader's moves are drawn more often, and weigh less for it.
    """
    drawn: list[tuple[float, int, float, int]] = []

    def watch(live: Array, tables: Array, moves: Array) -> None:
        seated = np.arange(MAX_SEATS) < tables[:, f.SEATS, None]
        squares = (tables[:, f.COUNTS : f.COUNTS + MAX_SEATS] * seated) ** 2
        lead = squares[np.arange(len(live)), tables[:, f.MOVER]] / squares.sum(1)
        rates = np.clip(lead**2 / 5, _SELDOM, _OFTEN)
        for at in np.flatnonzero(random.random(len(live)) < rates):
            values = assess(game.view_of(tables[at], rules))
            chance = next(v for action, v in values.items() if game.move_of(action) == moves[at])
            label = tables[at, game.WHO + tables[at, f.MOVER]]
            drawn.append((chance, label, 1 / rates[at], live[at]))

    tables = np.tile([game.new_table(rules, seats) for seats in sizes], (matches // len(sizes), 1))
    roll(tables)
    won = winners(tables, player, watch)
    return np.array([(p, won[match] == label, w, match) for p, label, w, match in drawn]).T


def tenths(chances: Array, came: Array, weights: Array, matches: Array) -> list[Band]:
    """Forecasts against results. Those of one match share a fate, which widens the margin."""
    bands = []
    for tenth in range(10):
        inside = np.minimum(chances * 10 // 1, 9) == tenth
        if not inside.any():
            bands.append(Band(0, 0, 0))
            continue
        gaps, shares = 100 * (came - chances)[inside], weights[inside] / weights[inside].sum()
        gap = gaps @ shares
        by_match = np.bincount(matches[inside].astype(int), (gaps - gap) * shares)
        bands.append(Band(len(gaps), gap, 1.96 * (by_match @ by_match) ** 0.5))
    return bands
