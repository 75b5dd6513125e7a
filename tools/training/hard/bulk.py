"""Tricks and Hard at thousands of compiled tables at once."""

import inspect

import numpy as np
from numba.extending import register_jitable

from liarsdice.bots.master import features as f
from liarsdice.bots.master.player import FADING
from liarsdice.bots.v2.sense import is_sensible
from liarsdice.rules import Rules
from tools.scripts import trick_moves
from tools.training.bulk import game
from tools.training.bulk.compiled import ODDS, Array, compiled, lean
from tools.training.bulk.model import FACE_OUTPUTS, TABLE_OUTPUTS, Model, Shape
from tools.training.bulk.rollout import Rival, network_rival

SHAPES = {
    "duel": Shape(f.WIDTH, 32, 48, FACE_OUTPUTS, TABLE_OUTPUTS),
    "spot-on": Shape(f.WIDTH, 48, 96, FACE_OUTPUTS, TABLE_OUTPUTS),
}
"""The size of each of Hard's networks."""

TRICK = game.ROW
"""One more column of a table: the index of the trick that is played there."""

for _, _function in [*inspect.getmembers(trick_moves, inspect.isfunction), ("", is_sensible)]:
    register_jitable(_nrt=False, error_model="numpy")(_function)


def seated(rules: Rules, labels: list[int]) -> Array:
    """A new table with room for a trick, and with its players labelled from the opener."""
    table = np.append(game.new_table(rules, len(labels)), np.int16(0))
    table[game.WHO : game.WHO + len(labels)] = labels
    return table


def trick_rival(records: Array) -> Rival:
    """A rival that plays, at each table, the trick that the table names."""
    return lambda tables: _trick_moves(tables, records)


def hard_rival(network: Model) -> Rival:
    """A rival that plays a network as Hard does."""
    return network_rival(network, FADING[-1] / FADING[0], sensible_offers)


@lean
def sensible_offers(table: Array, moves: Array) -> None:
    """Like `game.list_offers`, with only those that Hard considers."""
    game.list_offers(table, moves)
    total = f.total_dice(table)
    for offer in range(f.OFFERS):
        if moves[offer] and not is_sensible(table, total, offer):
            moves[offer] = 0


@compiled
def _trick_moves(tables: Array, records: Array) -> Array:
    moves, shares = np.zeros(len(tables), np.int16), np.zeros(trick_moves.CHOICES)
    for at, table in enumerate(tables):
        trick = records[table[TRICK]]
        trick_moves.weigh(table, ODDS, trick, shares)
        ticket, chosen = np.random.random(), 0
        for choice in range(trick_moves.CHOICES):
            if shares[choice] > 0 and ticket >= 0:
                chosen, ticket = choice, ticket - shares[choice]
        if chosen < trick_moves.LIAR:
            moves[at] = 8 * trick_moves.quantity_of(table, trick, chosen + 1) + chosen + 1
        else:
            moves[at] = game.LIAR + chosen - trick_moves.LIAR
    return moves


@compiled
def settle_round(tables: Array, calls: Array, label: int) -> Array:
    """Settle each table's call. Return 1 where `label` has won, -1 where it is out, and else 0."""
    results = np.zeros(len(tables), np.int8)
    for at, table in enumerate(tables):
        game.next_round(table, game.settle(table, calls[at]))
        results[at] = -1
        for player in range(table[f.SEATS]):
            if table[game.WHO + player] == label:
                results[at] = table[f.SEATS] == 1
    return results
