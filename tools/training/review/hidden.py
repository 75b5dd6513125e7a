"""Playing moves out from a position, on hidden dice that fit the bids so far."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.review.opponents import Opponents
from liarsdice.rules import FACES, Action, View
from tools.training.bulk import game
from tools.training.bulk.compiled import Array, compiled
from tools.training.review.chances import after_calls
from tools.training.review.describing import YOU
from tools.training.review.pool import PlayerPool, make, roll

Cups: TypeAlias = dict[int, Array]
"""For each other player, rows of a label and a hand."""

FEWEST = 200
"""Rollouts on fewer separate hands than this say more about those hands than about a move."""
_BATCH, _MOST_BATCHES = 1500, 12


def fitting_cups(pool: PlayerPool, view: View, against: Opponents) -> Cups | None:
    """Separate draws that each made all of a player's bids. Nothing, if too few do."""
    cups = {}
    for ahead, opponent in enumerate(against, 1):
        player = (view.mover + ahead) % len(view.counts)
        fitting = _fitting(pool, view, player, opponent)
        for batches in range(1, _MOST_BATCHES):
            hopeless = (len(fitting) + 5) * _MOST_BATCHES < FEWEST * batches
            if len(fitting) >= FEWEST or hopeless:
                break
            fitting = np.vstack([fitting, _fitting(pool, view, player, opponent)])
        if len(fitting) < FEWEST:
            return None
        cups[player] = fitting
    return cups


def played_out(
    pool: PlayerPool, view: View, cups: Cups, moves: Sequence[Action], rollouts: int
) -> Array:
    """By move and rollout, the chance to win when the round is over. Moves share their dice."""
    tables = _rolled(view, rollouts)
    tables[:, _own(view.mover)] = [YOU, *map(view.hand.count, FACES)]
    for player, fitting in cups.items():
        tables[:, _own(player)] = fitting[
            np.resize(pool.random.permutation(len(fitting)), rollouts)
        ]
    _open(tables)
    for bid in view.bids:
        _bid(tables, game.move_of(bid))
    tables = np.tile(tables, (len(moves), 1))
    first = np.repeat([game.move_of(move) for move in moves], rollouts).astype(np.int16)
    return after_calls(tables, pool.finish_round(tables, first)).reshape(len(moves), -1)


def _fitting(pool: PlayerPool, view: View, player: int, opponent: str) -> Array:
    tables = _rolled(view, _BATCH)
    pool.seat(tables, opponent)
    for turn, move in enumerate(map(game.move_of, view.bids)):
        if turn % len(view.counts) == player and len(tables):
            tables = tables[pool.moves(tables) == move]
        _bid(tables, move)
    return tables[:, _own(player)]


def _rolled(view: View, count: int) -> Array:
    table = game.new_table(view.rules, len(view.counts))
    table[f.COUNTS : f.COUNTS + len(view.counts)], table[f.PALIFICO] = view.counts, view.palifico
    table[f.LIVES : f.LIVES + len(view.lives)] = view.lives
    tables = np.tile(table, (count, 1))
    roll(tables)
    return tables


@compiled
def _open(tables: Array) -> None:
    for table in tables:
        game.open_round(table)


def _bid(tables: Array, move: int) -> None:
    count = len(tables)
    make(tables, np.zeros(count, np.int16), np.arange(count), np.full(count, move, np.int16))


def _own(player: int) -> list[int]:
    return [game.WHO + player, *range(game.DICE + 6 * player, game.DICE + 6 * player + 6)]
