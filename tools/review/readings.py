"""Whether raises are called as often as a card says, and cups hold what the board says."""

from functools import lru_cache

import numpy as np

from liarsdice.review.forecast import Forecast
from liarsdice.review.holdings import holdings
from liarsdice.review.outlook import outlook
from liarsdice.review.values import value_actions
from liarsdice.rules import FACES, PRESETS, Call
from tools.master import game
from tools.master.compiled import Array
from tools.review.calibration import Band, print_tenths, tenths
from tools.review.figures import row
from tools.review.fit_critic import seat_as_assumed
from tools.review.pool import MEDIUM, PlayerPool
from tools.review.trials import Seating, Trial, positions, try_raises

_SAMPLED, _RAISES = 1 / 20, 4


def _all_masters(pool: PlayerPool, tables: Array) -> None:
    pool.seat(tables, 1.0)


def _all_mediums(_: PlayerPool, tables: Array) -> None:
    tables[:, game.WHO : game.HAD_PALIFICO] = MEDIUM


def calls(pool: PlayerPool, matches: int) -> None:
    """Print how often raises are called, cost a die and come back, less their forecasts."""
    cases: dict[str, tuple[str, Seating]] = {name: (name, seat_as_assumed) for name in PRESETS}
    cases |= {"Masters": ("wild-ones", _all_masters), "Mediums": ("wild-ones", _all_mediums)}
    figures: dict[str, dict[str, list[Band]]] = {"Called": {}, "Costs a die": {}, "Comes back": {}}
    for name, (preset, seating) in cases.items():
        rules = PRESETS[preset]
        tables = positions(
            pool, rules, seating, matches if name in PRESETS else matches // 3, _SAMPLED
        )
        trials = try_raises(pool, rules, tables.repeat(_RAISES, 0))
        valued = lru_cache(1)(value_actions)
        found = np.array([_compared(t, valued(t.view).forecasts[t.bid]) for t in trials])
        sharing = np.ones(len(trials)), np.arange(len(trials)) // _RAISES
        for number, columns in enumerate(figures.values()):
            columns[name] = tenths(found[:, number, 0], found[:, number, 1], *sharing)
    for figure, columns in figures.items():
        print(f"\n{figure}")
        print_tenths(columns)


def _compared(trial: Trial, forecast: Forecast) -> list[tuple[float | None, bool]]:
    """Each figure's forecast, and whether it came."""
    view, bid, count, call, returned = trial
    said = outlook(view, bid, forecast)
    spot_on = call == game.EXACT and view.exact_call is Call.SPOT_ON and count == bid.quantity
    failed = spot_on or (call == game.LIAR and count < bid.quantity)
    return [(said.called, call > 0), (said.fails, failed), (said.returns, returned)]


def cups(pool: PlayerPool, matches: int) -> None:
    """Print the dice that opponents held towards a face, by how far their bids moved the guess."""
    found = []
    for rules in PRESETS.values():
        for table in positions(pool, rules, seat_as_assumed, matches, _SAMPLED):
            view = game.view_of(table, rules)
            for player, plain, read, _ in holdings(view):
                hand = np.repeat(FACES, table[game.DICE + 6 * player :][:6]).tolist()
                found += [(plain[f], read[f], view.ones.count(hand, f)) for f in FACES]
    plains, reads, helds = np.array(found).T
    bands = {"Down by 0.2 or more": -0.2, "Moved less": 0.2, "Up by 0.2 to 0.6": 0.6, "Up more": 9}
    band = np.searchsorted(list(bands.values()), reads - plains)
    row("The guess", "Cups and faces", "Plain odds", "Read with the bids", "Held")
    for number, name in enumerate(bands):
        means = (f"{column[band == number].mean():.2f}" for column in (plains, reads, helds))
        row(name, f"{(band == number).sum():,}", *means)
