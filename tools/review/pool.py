"""The players that the review assumes, at thousands of compiled tables at once."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import accumulate

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.bots.master.data import read
from liarsdice.bots.master.endgame import solved_policy
from liarsdice.rules import MAX_SEATS, OPTIONS, Rules
from tools.master import game, league
from tools.master.compiled import Array, compiled, seed_compiled
from tools.master.equity import chance_after
from tools.master.export import model_of, shipped_rival
from tools.master.rollout import FIRST_STYLE, LEARNER, Rival
from tools.master.styles import draw_styles, style_move
from tools.review.medium import medium_move

MASTER = LEARNER
"""Master's label. It plays for every label below `FIRST_STYLE`, so seats can be told apart."""
MEDIUM = FIRST_STYLE + league.STYLES
_ONES = ("plain", "wild", "wild-high", "wild-double")
_LONGEST_DUEL = 24


class PlayerPool:
    """The shipped Master, Medium, and plain odds counters of many styles."""

    def __init__(self, seed: int) -> None:
        seed_compiled(seed)
        self.random = np.random.default_rng(seed)
        self.network = model_of(read("crowd.bin"))
        self._crowd, self._duel = shipped_rival("crowd"), shipped_rival("duel")
        self._styles = draw_styles(self.random, league.STYLES)

    def seat(self, tables: Array, masters: float | Array) -> None:
        """Fill each seat with Master at that chance, and otherwise with an odds counter."""
        shape = len(tables), MAX_SEATS
        styles = FIRST_STYLE + self.random.integers(league.STYLES, size=shape)
        labels = np.where(self.random.random(shape) < masters, MASTER, styles)
        tables[:, game.WHO : game.WHO + MAX_SEATS] = labels

    def moves(self, tables: Array) -> Array:
        """The move of the player to move at each table."""
        moves = _style_moves(tables, self._styles)
        small = tables[:, f.COUNTS : f.COUNTS + 2].max(1) <= 2
        duels = np.flatnonzero((moves == 0) & (tables[:, f.SEATS] == 2) & small)
        for at, key, ticket in zip(
            duels, _duel_keys(tables[duels]), self.random.random(len(duels)).tolist(), strict=True
        ):
            moves[at] = next((move for edge, move in _solved(key.tobytes()) if ticket < edge), 0)
        three_or_more = tables[:, f.SEATS] > 2
        for master, serves in ((self._crowd, three_or_more), (self._duel, ~three_or_more)):
            if len(rest := np.flatnonzero((moves == 0) & serves)):
                moves[rest] = master(tables[rest])
        return moves

    def finish_round(self, tables: Array, first: Array | None = None) -> Array:
        """Play on to a call at every table, beginning with the moves `first`. Returns the calls."""
        calls, live = np.zeros(len(tables), np.int16), np.arange(len(tables))
        while len(live):
            make(tables, calls, live, self.moves(tables[live]) if first is None else first)
            live, first = np.flatnonzero(calls == 0), None
        return calls


def winners(
    tables: Array, player: Rival, watch: Callable[[Array, Array, Array], None] | None = None
) -> Array:
    """Play every match out, and give each winner's label.

    Before each move, `watch` is shown the numbers of the live tables, those tables, and the moves.
    """
    while len(live := np.flatnonzero(tables[:, f.SEATS] > 1)):
        calls, now = np.zeros(len(tables), np.int16), tables[live]
        moves = player(now).astype(np.int16)
        if watch:
            watch(live, now, moves)
        make(tables, calls, live, moves)
        deal_again(tables, calls)
    return tables[:, game.WHO]


@compiled
def deal_again(tables: Array, calls: Array) -> None:
    """Settle the calls that have been made, and roll the next round at those tables."""
    for at in range(len(tables)):
        if calls[at]:
            game.next_round(tables[at], game.settle(tables[at], calls[at]))
            game.roll(tables[at])


@compiled
def make(tables: Array, calls: Array, which: Array, moves: Array) -> None:
    """Make a move at some tables. One that ends the round is only noted in `calls`."""
    for index, at in enumerate(which):
        if moves[index] == game.LIAR or moves[index] == game.EXACT:
            calls[at] = moves[index]
        else:
            game.play(tables[at], np.int64(moves[index]))


@compiled
def roll(tables: Array) -> None:
    """Roll at every table."""
    for table in tables:
        game.roll(table)


@compiled
def results(tables: Array, calls: Array, players: Array, chances: Array) -> Array:
    """One player's chance to win at each table, once its call is settled."""
    found = np.zeros(len(tables), np.float32)
    for at, table in enumerate(tables):
        found[at] = chance_after(table, chances, game.settle(table, calls[at]), players[at])
    return found


@compiled
def _style_moves(tables: Array, styles: Array) -> Array:
    moves = np.zeros(len(tables), np.int16)
    for at, table in enumerate(tables):
        label = table[game.WHO + table[f.MOVER]]
        if label == MEDIUM:
            moves[at] = medium_move(table)
        elif label >= FIRST_STYLE:
            moves[at] = style_move(table, styles[label - FIRST_STYLE])
    return moves


def _duel_keys(tables: Array) -> Array:
    """All that the mover of each small duel can see, with nothing left from earlier rounds."""
    keys = tables[:, : f.BIDS + _LONGEST_DUEL].astype(np.uint8)
    keys[:, f.BIDS :] *= np.arange(_LONGEST_DUEL) < tables[:, f.MADE, None]
    keys[:, f.FULL_HAND] = 0
    return keys


@lru_cache(1 << 20)
def _solved(key: bytes) -> list[tuple[float, int]]:
    """The solved moves, each after the running total of their chances."""
    table = np.zeros(game.ROW, np.int16)
    table[: len(key)] = list(key)
    policy = solved_policy(
        game.view_of(table, _duel_rules(key[f.ONES], key[f.EXACT], key[f.OPEN_ONES]))
    )
    whole = sum(policy.values())
    edges = (weight / whole for weight in accumulate(policy.values()))
    return list(zip(edges, map(game.move_of, policy), strict=True))


@cache
def _duel_rules(ones: int, exact: int, open_ones: int) -> Rules:
    opening = "yes" if open_ones else "no"
    return Rules().changed(
        {"ones": _ONES[ones], "exact": OPTIONS["exact"][exact], "open-ones": opening}
    )
