"""The matches that the review is fitted to: one seat is `YOU`, among opponents of every kind."""

from collections.abc import Iterator, Mapping

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.review.features import FIRST_ZHAI_STEP, STEPS
from liarsdice.review.opponents import KINDS, MASTER, SOUND
from liarsdice.rules import MAX_SEATS
from tools.training.bulk import game
from tools.training.bulk.compiled import Array
from tools.training.bulk.line_ups import CLASSIC_MIX, Mix, draw_tables
from tools.training.review.describing import BIDS, NAMED, YOU, movers, rated_moves, seats_of
from tools.training.review.pool import PlayerPool, deal_again, make, roll

SHARES = dict.fromkeys(KINDS, 0.025) | {
    **{SOUND: 0.18, MASTER: 0.23, "easy-1": 0.12, "medium-1": 0.17, "hard-2": 0.15}
}
"""How often each kind fills a table."""
_MIXED, _UNDER_WAY = 0.15, 0.3
_LEARNERS = (SOUND, SOUND, SOUND, "medium-1", "easy-1")
_FRESH = 1 << 15
# People make odd bids, and a typed position may give one to anybody.
_ODD_IF_SOUND, _ODD_IF_NAMED = 0.02, 0.004


class Matches:
    """Tables at which a match that is over for `YOU` gives way to a new one."""

    def __init__(
        self,
        pool: PlayerPool,
        count: int,
        shares: Mapping[str, float] = SHARES,
        mix: Mix = CLASSIC_MIX,
    ) -> None:
        self._pool, self._fresh = pool, _new_tables(pool, min(8 * count, _FRESH), shares, mix)
        self.tables = self._restarted(count)

    def play(self, which: Array, moves: Array) -> None:
        """Make a move at some tables."""
        calls = np.zeros(len(self.tables), np.int16)
        make(self.tables, calls, which, moves)
        self.settle(calls)

    def settle(self, calls: Array) -> None:
        """Deal the next round wherever there was a call."""
        deal_again(self.tables, calls)
        over = np.flatnonzero(is_over(self.tables))
        self.tables[over] = self._restarted(len(over))

    def your_turns(self) -> Iterator[Array]:
        """The tables, whenever `YOU` are to move at all of them. The caller makes those moves."""
        while True:
            while len(which := np.flatnonzero(movers(self.tables) != YOU)):
                now = self.tables[which]
                odd = np.where(movers(now) < NAMED, _ODD_IF_SOUND, _ODD_IF_NAMED)
                self.play(which, with_odd_bids(self._pool, now, self._pool.moves(now), odd))
            yield self.tables

    def _restarted(self, count: int) -> Array:
        tables: Array = self._pool.random.choice(self._fresh, count)
        roll(tables)
        return tables


def with_odd_bids(pool: PlayerPool, tables: Array, moves: Array, share: float | Array) -> Array:
    """`moves`, with a share of them changed to any raise, and more often a small one."""
    odd = np.flatnonzero(pool.random.random(len(tables)) < share)
    bids = rated_moves(tables[odd])[:, :BIDS]
    run = np.where(tables[odd, f.HAS_ZHAI, None], FIRST_ZHAI_STEP, STEPS)
    lots = pool.random.gumbel(size=bids.shape) - 0.7 * (np.arange(BIDS) % run)
    chosen = bids[np.arange(len(odd)), np.where(bids > 0, lots, -np.inf).argmax(1)]
    moves[odd] = np.where(chosen > 0, chosen, moves[odd])
    return moves


def learners_moves(pool: PlayerPool, tables: Array) -> Array:
    """The mover's move, as one of the players who are reviewed might make it."""
    count, relabelled = len(tables), tables.copy()
    choices = [pool.labels(player, (count,)) for player in _LEARNERS]
    labels = np.choose(pool.random.integers(len(choices), size=count), choices)
    relabelled[np.arange(count), game.WHO + tables[:, f.MOVER]] = labels
    return pool.moves(relabelled)


def is_over(tables: Array) -> Array:
    """Whether `YOU` have won or are out, at each table."""
    return (tables[:, f.SEATS] == 1) | (seats_of(tables, YOU) < 0)


def _new_tables(pool: PlayerPool, count: int, shares: Mapping[str, float], mix: Mix) -> Array:
    random, tables = pool.random, draw_tables(pool.random, count, mix)
    shape, odds = (count, MAX_SEATS), np.array(list(shares.values()))
    kinds = random.choice(len(shares), shape, p=odds / odds.sum())
    kinds = np.where(random.random((count, 1)) < _MIXED, kinds, kinds[:, :1])
    labels = np.choose(kinds, [pool.labels(opponent, shape) for opponent in shares])
    labels[np.arange(count), random.integers(tables[:, f.SEATS])] = YOU
    tables[:, game.WHO : game.WHO + MAX_SEATS] = labels
    # Good play seldom falls far behind, but those who are reviewed do.
    under_way, has_lives = random.random(count) < _UNDER_WAY, tables[:, f.LIVES] > 0
    for first, which in ((f.COUNTS, under_way & ~has_lives), (f.LIVES, under_way)):
        stock = tables[:, first : first + MAX_SEATS]
        stock[which] = np.ceil(stock * random.random(shape))[which]
    return tables
