"""Whether a move given a chance of 30% goes on to win three matches in ten."""

from typing import NamedTuple

import numpy as np

from liarsdice import assess
from liarsdice.bots import REGULARS, id_of
from liarsdice.review.game import CHECKED
from liarsdice.review.opponents import MASTER, SOUND
from liarsdice.rules import Rules
from tools.benchmark.reports import mean, row
from tools.benchmark.review.trials import TABLES, you_win, your_turns
from tools.training.bulk import game
from tools.training.bulk.compiled import Array
from tools.training.review.chances import after_losses
from tools.training.review.pool import PlayerPool
from tools.training.review.stand_ins import IMITATED


class Band(NamedTuple):
    """The forecasts in one tenth, in points: how far results beat them, with a 95% margin."""

    forecasts: int
    gap: float
    margin: float

    def __str__(self) -> str:
        return f"{self.gap:+.1f} ± {self.margin:.1f}" if self.forecasts else "–"


def calibration(pool: PlayerPool, positions: int, replays: int) -> None:
    """Print the tenth of the forecasts that is furthest off, for each level and preset.

    Over a whole match a sound player is Master's equal, so Masters sit in for them.
    """
    row("Against", *CHECKED)
    for name, opponent in TABLES.items():
        found = (_forecasts(pool, r, opponent, positions, replays) for r in CHECKED)
        row(name, *(max(tenths(*some), key=lambda band: abs(band.gap)) for some in found))


def slow_players(pool: PlayerPool, positions: int) -> None:
    """Print how far the forecasts are off against those who have a stand-in, over all presets."""
    row("Against", "Won, less the forecast")
    for opponent in ("hard", *(name for name in REGULARS if f"{name}-1" in IMITATED)):
        some = positions if opponent == "hard" else positions // 3
        found = [_forecasts(pool, rules, id_of(opponent), some, 1) for rules in CHECKED]
        chances, came = np.hstack(found)
        row(opponent.title(), mean((100 * (came - chances)).tolist()))


def print_tenths(columns: dict[str, list[Band]]) -> None:
    """Print a row for each tenth."""
    row("Forecast", *columns)
    for tenth, bands in enumerate(zip(*columns.values(), strict=True)):
        row(f"{10 * tenth}–{10 * tenth + 10}%", *bands)
    row("Forecasts", *(f"{sum(b.forecasts for b in bands):,}" for bands in columns.values()))


def _forecasts(
    pool: PlayerPool, rules: Rules, opponent: str, positions: int, replays: int
) -> tuple[Array, Array]:
    """For Master's moves: the chance that `assess` gave, and the share of the replays won.

    High chances are rare, so positions are drawn evenly from each tenth of the dice counts' chance.
    """
    seated = MASTER if opponent == SOUND else opponent
    tables = your_turns(pool, rules, seated, max(positions * replays // 8, 5))
    lost, stake = after_losses(tables)
    tenth = (10 * (lost + stake / 2)).astype(int)
    tables = np.vstack([tables[tenth == n][: positions // 10 + 1] for n in range(10)])
    moves, chances = pool.moves(tables), []
    for table, move in zip(tables, moves, strict=True):
        view = game.view_of(table)
        chances.append(assess(view, opponent)[game.action_of(move, view)])
    won = you_win(pool, tables.repeat(replays, 0), moves.repeat(replays))
    return np.array(chances), won.reshape(-1, replays).mean(1)


def tenths(chances: Array, came: Array, together: int = 1) -> list[Band]:
    """Forecasts against results. Each run of `together` shares a fate, which widens the margin."""
    bands = []
    for tenth in range(10):
        inside = np.flatnonzero(np.minimum(chances * 10 // 1, 9) == tenth)
        if not len(inside):
            bands.append(Band(0, 0, 0))
            continue
        gaps = 100 * (came - chances)[inside]
        by_run = np.bincount(inside // together, (gaps - gaps.mean()) / len(gaps))
        bands.append(Band(len(gaps), gaps.mean(), 1.96 * (by_run @ by_run) ** 0.5))
    return bands
