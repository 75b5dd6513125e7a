"""Positions from whole matches, and what becomes of a raise that is tried at each."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.rules import MAX_SEATS, MIN_SEATS, Bid, Rules, View
from tools.master import game
from tools.master.compiled import Array
from tools.review.pool import PlayerPool, roll, winners

Seating = Callable[[PlayerPool, Array], None]


class Trial(NamedTuple):
    """A raise, and what followed it."""

    view: View
    bid: Bid
    count: int
    """The dice that counted towards it."""
    call: int
    """The call that was made on it, as a move; 0 if it was raised."""
    returned: bool


def positions(
    pool: PlayerPool, rules: Rules, seating: Seating, matches: int, share: float
) -> Array:
    """That share of the tables, in matches of every size, at which the mover may raise."""
    sizes = range(MIN_SEATS, MAX_SEATS + 1)
    tables = np.tile([game.new_table(rules, seats) for seats in sizes], (matches // len(sizes), 1))
    seating(pool, tables)
    roll(tables)
    drawn = []

    def watch(live: Array, now: Array, _: Array) -> None:
        may_raise = now[:, f.LEAST : f.LEAST + 6].any(1)
        drawn.append(now[may_raise & (pool.random.random(len(live)) < share)])

    winners(tables, pool.moves, watch)
    return np.concatenate(drawn)


def try_raises(pool: PlayerPool, rules: Rules, tables: Array) -> list[Trial]:
    """Try a raise at each table, and play its round out."""
    views = [game.view_of(table, rules) for table in tables]
    usual, lots = pool.moves(tables).tolist(), pool.random.random((len(tables), 2)).tolist()
    bids = [
        some_raise(view, move, *lot) for view, move, lot in zip(views, usual, lots, strict=True)
    ]
    ended = tables.copy()
    calls = pool.finish_round(ended, np.array([game.move_of(bid) for bid in bids], np.int16))
    later = ended[:, f.MADE] - tables[:, f.MADE]
    returned = later - ended[:, f.ASKED] >= tables[:, f.SEATS]
    return [
        Trial(view, bid, game.count_of(table, bid.face), call, back)
        for view, bid, table, call, back in zip(
            views, bids, tables, (calls * (later == 1)).tolist(), returned.tolist(), strict=True
        )
    ]


def some_raise(view: View, usual: int, kind: float, which: float) -> Bid:
    """The mover's own raise, one of the next few, a fair one, or now and then any at all."""
    if kind < 0.35 and usual >= 8:
        return Bid(*divmod(usual, 8))
    bids = view.legal_bids()
    if kind < 0.93:
        bids = bids[: 12 if view.bids else 2 * view.total + 6]
    return bids[int(which * len(bids))]
