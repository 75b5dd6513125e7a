"""The review's own features, for compiled tables."""

import inspect

import numpy as np
from numba.extending import register_jitable

from liarsdice.bots.master import features as f
from liarsdice.review import features
from liarsdice.review.data import named_for
from liarsdice.review.features import STEPS, WIDTH
from liarsdice.review.opponents import kind_of
from liarsdice.rules import MAX_SEATS
from tools.training.bulk import game, line_ups
from tools.training.bulk import rule_tables as rt
from tools.training.bulk.compiled import ODDS, Array, compiled, lean
from tools.training.bulk.rollout import FIRST_COUNTER, LEARNER

for _, _function in inspect.getmembers(features, inspect.isfunction):
    register_jitable(_nrt=False, error_model="numpy")(_function)

# A seat's label says who plays it. Those below `NAMED` are sound players: Master, or a counter.
MASTER = LEARNER
YOU = FIRST_COUNTER - 1
"""The seat whose moves are valued. Master plays it."""
NAMED = FIRST_COUNTER + line_ups.COUNTERS

BIDS = 6 * STEPS
MOVES = BIDS + 3
"""The rated bids, row by row, and then the calls."""


def label_of(bot_id: str) -> int:
    """The label of a seat that a computer player holds."""
    return NAMED + kind_of(bot_id)


def are_classic(tables: Array) -> Array:
    """Whether each table's rules are."""
    return np.take(rt.IS_CLASSIC, tables[:, game.FORM])


def named_at(name: str, tables: Array) -> str:
    """The name of a network's weights for some tables, which must all use the same."""
    (named,) = {named_for(name, rt.FORMS[form]) for form in np.unique(tables[:, game.FORM])}
    return named


@lean
def kind_at(table: Array, player: int) -> int:
    """A player's index in `KINDS`."""
    return max(table[game.WHO + player] - NAMED, 0)


@compiled
def movers(tables: Array) -> Array:
    """The label of the player to move at each table."""
    return np.array([table[game.WHO + table[f.MOVER]] for table in tables])


@compiled
def described(tables: Array, as_kinds: Array | None = None) -> Array:
    """The critic's features. With `as_kinds`, those take the place of each table's opponents."""
    out = np.zeros((len(tables), f.ROWS * WIDTH), np.uint8)
    kinds = np.zeros(MAX_SEATS, np.int64)
    for at, table in enumerate(tables):
        for ahead in range(1, table[f.SEATS]):
            player = (table[f.MOVER] + ahead) % table[f.SEATS]
            kinds[ahead - 1] = kind_at(table, player) if as_kinds is None else as_kinds[at]
        features.describe_position(table, kinds, ODDS, out[at])
    return out


@compiled
def rated_moves(tables: Array) -> Array:
    """At each table, the move behind each of `MOVES`, or 0 where there is none."""
    moves = np.zeros((len(tables), MOVES), np.int16)
    for at, table in enumerate(tables):
        total = f.total_dice(table)
        for row in range(6):
            face = f.face_of(table, row)
            for step in range(STEPS):
                moves[at, row * STEPS + step] = features.rated(table, total, face, step)
        for call in (game.LIAR, game.SECOND, game.PASS):
            moves[at, BIDS + call - game.LIAR] = call * game.may_call(table, call)
    return moves


@compiled
def openings(tables: Array, openers: Array) -> tuple[Array, Array]:
    """Once each round has ended as `game.AFTER` says: the equity network's inputs for `YOU`, and
    the chance to win where that is settled, or else -1."""
    inputs = np.zeros((len(tables), features.EQUITY_INPUTS), np.int16)
    settled = np.zeros(len(tables), np.float32)
    counts, kinds = np.zeros(MAX_SEATS, np.int64), np.zeros(MAX_SEATS, np.int64)
    for at, table in enumerate(tables):
        seats, you, left, opener = table[f.SEATS], _seat_of(table, YOU), 0, 0
        if you < 0 or not table[game.AFTER + you]:
            continue
        for ahead in range(seats):
            player = (you + ahead) % seats
            opener = left if player == openers[at] else opener
            counts[left], kinds[left] = table[game.AFTER + player], kind_at(table, player)
            left += counts[left] > 0
        settled[at] = 1 if left == 1 else -1
        if left > 1:
            ones, exact = game.of_rules(table, f.ONES), game.of_rules(table, f.EXACT)
            kept = table[f.FULL_HAND] * (table[game.FULL_LIVES] > 0)
            terms = ones, exact, table[f.DOUBLE], table[f.DIFFERENCE], kept
            features.describe_opening(
                terms, counts[:left], kinds[1:left], opener % left, inputs[at]
            )
    return inputs, settled


@compiled
def seats_of(tables: Array, label: int) -> Array:
    """The player with a label at each table, or -1."""
    return np.array([_seat_of(table, label) for table in tables])


@lean
def _seat_of(table: Array, label: int) -> int:
    for player in range(table[f.SEATS]):
        if table[game.WHO + player] == label:
            return player
    return -1
