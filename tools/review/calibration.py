"""Whether a move given a chance of 30% goes on to win three matches in ten."""

import numpy as np

from liarsdice.bots import bot
from liarsdice.bots.master import features as f
from liarsdice.review import assess
from liarsdice.rules import MAX_SEATS, MIN_SEATS, PRESETS, Rules
from tools.master import game
from tools.master.compiled import Array
from tools.master.exploiter import policy_rival
from tools.master.rollout import Rival
from tools.review.figures import row
from tools.review.pool import PlayerPool, roll, winners

_SAMPLED = 1 / 60


def calibration(pool: PlayerPool, matches: int) -> None:
    """Print forecasts against results: among Masters under each preset, and among Mediums."""
    sizes = range(MIN_SEATS, MAX_SEATS + 1)
    by_preset = {
        name: _forecasts(pool.moves, rules, sizes, matches // len(PRESETS), pool.random)
        for name, rules in PRESETS.items()
    }
    daily = PRESETS["wild-ones"]
    medium = policy_rival(bot("medium").policy, daily, pool.random)
    columns = {
        "Masters": _tenths(np.hstack(list(by_preset.values()))),
        "Mediums": _tenths(_forecasts(medium, daily, range(4, 5), matches // 4, pool.random)),
    }
    row("Forecast", *(cell for name in columns for cell in (name, "Won less forecast")))
    for tenth, found in enumerate(zip(*columns.values(), strict=True)):
        cells = [
            cell for n, gap, reach in found for cell in (f"{n:,}", f"{gap:+.1f} ± {reach:.1f}")
        ]
        row(f"{10 * tenth}–{10 * tenth + 10}%", *cells)
    for name, forecasts in by_preset.items():
        _, gap, reach = max(_tenths(forecasts), key=lambda tenth: abs(tenth[1]))
        print(f"{name}: {forecasts.shape[1]:,} positions, worst tenth {gap:+.1f} ± {reach:.1f}")


def _forecasts(
    player: Rival, rules: Rules, sizes: range, matches: int, random: np.random.Generator
) -> Array:
    """For moves drawn from whole matches: the chance that `assess` gave, and whether it came."""
    drawn: list[tuple[int, int, float]] = []

    def watch(live: Array, tables: Array, moves: Array) -> None:
        for at in np.flatnonzero(random.random(len(live)) < _SAMPLED):
            values = assess(game.view_of(tables[at], rules))
            chance = next(v for action, v in values.items() if game.move_of(action) == moves[at])
            drawn.append((live[at], tables[at, game.WHO + tables[at, f.MOVER]], chance))

    tables = np.tile([game.new_table(rules, seats) for seats in sizes], (matches // len(sizes), 1))
    roll(tables)
    won = winners(tables, player, watch)
    return np.array([(chance, won[match] == label) for match, label, chance in drawn]).T


def _tenths(forecasts: Array) -> list[tuple[int, float, float]]:
    """By tenth: the positions, the points by which results beat forecasts, and a 95% margin."""
    chances, won = forecasts
    gaps = [100 * (won - chances)[np.minimum(chances * 10 // 1, 9) == n] for n in range(10)]
    return [
        (len(g), g.mean(), 1.96 * g.std() / len(g) ** 0.5) if len(g) else (0, 0, 0) for g in gaps
    ]
