"""Whether raises are called as often as a card says, and cups hold what the board says."""

import numpy as np

from liarsdice.review.holdings import holdings
from liarsdice.review.reasons import Analysis
from liarsdice.rules import FACES, PRESETS
from tools.master import game
from tools.master.compiled import Array
from tools.review.calibration import print_tenths, tenths
from tools.review.figures import row
from tools.review.fit_critic import seat_as_assumed
from tools.review.pool import MEDIUM, PlayerPool
from tools.review.trials import Seating, positions, try_raises

_SAMPLED = 1 / 20


def _all_masters(pool: PlayerPool, tables: Array) -> None:
    pool.seat(tables, 1.0)


def _all_mediums(_: PlayerPool, tables: Array) -> None:
    tables[:, game.WHO : game.HAD_PALIFICO] = MEDIUM


def calls(pool: PlayerPool, matches: int) -> None:
    """Print how often raises are called, less their forecasts; and then the same for returns."""
    cases: dict[str, tuple[str, Seating]] = {name: (name, seat_as_assumed) for name in PRESETS}
    cases |= {"Masters": ("wild-ones", _all_masters), "Mediums": ("wild-ones", _all_mediums)}
    called, returns = {}, {}
    for name, (preset, seating) in cases.items():
        rules = PRESETS[preset]
        trials = try_raises(pool, rules, positions(pool, rules, seating, matches, _SAMPLED))
        outlooks = (Analysis(trial.view).outlook(trial.bid) for trial in trials)
        found = np.array(
            [
                (o.called, t.called, o.returns, t.returned)
                for o, t in zip(outlooks, trials, strict=True)
            ]
        ).T
        alone = np.ones(len(trials)), np.arange(len(trials))
        called[name] = tenths(found[0], found[1], *alone)
        returns[name] = tenths(found[2], found[3], *alone)
    print_tenths(called)
    print("\nThe bidding comes back")
    print_tenths(returns)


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
