"""Who the other players may be, and what they may hold, given their bids."""

from typing import TypeAlias

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.rules import FACES, View
from tools.master import game
from tools.master.compiled import Array
from tools.review.pool import MASTER, PlayerPool, make, roll

Opponents: TypeAlias = dict[int, Array]
"""For each other player, rows of a label and a hand."""

FEWEST = 200
"""Rollouts on fewer separate hands than this say more about those hands than about a move."""
_BATCH, _MOST_BATCHES = 1500, 12


def fitting_opponents(pool: PlayerPool, view: View) -> Opponents | None:
    """Separate draws that each made all of a player's bids. Nothing, if too few do."""
    opponents = {}
    for player in range(len(view.counts)):
        if player == view.mover:
            continue
        fitting = _fitting(pool, view, player)
        for batches in range(1, _MOST_BATCHES):
            hopeless = (len(fitting) + 5) * _MOST_BATCHES < FEWEST * batches
            if len(fitting) >= FEWEST or hopeless:
                break
            fitting = np.vstack([fitting, _fitting(pool, view, player)])
        if len(fitting) < FEWEST:
            return None
        opponents[player] = fitting
    return opponents


def seated(pool: PlayerPool, view: View, opponents: Opponents, count: int) -> Array:
    """Tables at the viewer's turn, with Master in the viewer's seat."""
    tables = _rolled(pool, view, count)
    tables[:, _own(view.mover)] = [MASTER, *map(view.hand.count, FACES)]
    for player, fitting in opponents.items():
        tables[:, _own(player)] = fitting[np.resize(pool.random.permutation(len(fitting)), count)]
    for bid in view.bids:
        _bid(tables, game.move_of(bid))
    return tables


def _fitting(pool: PlayerPool, view: View, player: int) -> Array:
    tables = _rolled(pool, view, _BATCH)
    for turn, move in enumerate(map(game.move_of, view.bids)):
        if turn % len(view.counts) == player and len(tables):
            tables = tables[pool.moves(tables) == move]
        _bid(tables, move)
    return tables[:, _own(player)]


def _rolled(pool: PlayerPool, view: View, count: int) -> Array:
    table = game.new_table(view.rules, len(view.counts))
    table[f.COUNTS : f.COUNTS + len(view.counts)], table[f.PALIFICO] = view.counts, view.palifico
    tables = np.tile(table, (count, 1))
    pool.seat(tables, 0.5)
    roll(tables)
    return tables


def _bid(tables: Array, move: int) -> None:
    count = len(tables)
    make(tables, np.zeros(count, np.int16), np.arange(count), np.full(count, move, np.int16))


def _own(player: int) -> list[int]:
    return [game.WHO + player, *range(game.DICE + 6 * player, game.DICE + 6 * player + 6)]
