"""Medium again, compiled, since it is the daily's opponent. A test holds it to the real one."""

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.bots.v1 import choices, medium, odds, scoring
from liarsdice.bots.v1.odds import SURE
from liarsdice.rules import MAX_DICE, MAX_SEATS
from tools.master import game
from tools.master.compiled import Array, compiled, lean

_MOST = MAX_SEATS * MAX_DICE
MOVES = 8 * (_MOST + 1)
_AT_LEAST = np.array(
    [
        [[odds.at_least(hits, dice, sides) for hits in range(_MOST + 2)] for dice in range(_MOST)]
        for sides in (1, 2)
    ]
)
_COEFFICIENTS = np.array(list(medium.COEFFICIENTS.values())).T
_BID, _HOLDS, _SPARE, _ONE_MORE, _SURPLUS, _BACKED = range(6)
_FALSE, _FALSE_BY_TWO, _EXACT, _EXACT_PRIZE, _ONE_SHORT_PRIZE, _PASS = range(6, 12)
_FADING = np.array(choices._FADING)
_UNFIT = -(10**6)


@lean
def _chance(table: Array, quantity: int, face: int) -> int:
    hidden = f.total_dice(table) - table[f.COUNTS + table[f.MOVER]]
    wanted = min(max(quantity - f.held_of(table, face), 0), _MOST + 1)
    return int(_AT_LEAST[f.sides_of(table, face) - 1, hidden, wanted])


@lean
def _exact(table: Array, quantity: int, face: int) -> int:
    return _chance(table, quantity, face) - _chance(table, quantity + 1, face)


@lean
def _win_chance(table: Array, loser: int, others_change: int, own_change: int) -> int:
    me, whole, own = table[f.MOVER], 0, 0
    for player in range(table[f.SEATS]):
        dice = table[f.COUNTS + player] - (player == loser)
        dice += own_change if player == me else others_change
        whole += dice * (dice + 1)
        own += dice * (dice + 1) * (player == me)
    return own * SURE * SURE // whole


@lean
def _exact_prize(table: Array) -> int:
    me, spared = table[f.MOVER], 0
    for loser in range(table[f.SEATS]):
        spared += _win_chance(table, loser, 0, 0) * (loser != me)
    spared, lost = spared // (table[f.SEATS] - 1), _win_chance(table, me, 0, 0)
    if table[f.EXACT] == f.SPOT_ON:
        after = _win_chance(table, -1, -1, 0)
    else:
        after = _win_chance(table, -1, 0, int(table[f.COUNTS + me] < table[f.FULL_HAND]))
    return (after - lost) * SURE // (spared - lost)


@lean
def _score_calls(table: Array, coefficients: Array, scores: Array) -> None:
    quantity, face = divmod(f.standing_bid(table) + 0, 8)
    needed = quantity - f.held_of(table, face)
    if needed > 0:
        false = coefficients[_FALSE] * (SURE - _chance(table, quantity, face))
        scores[game.LIAR] = false + coefficients[_FALSE_BY_TWO] * (
            SURE - _chance(table, quantity - 1, face)
        )
    if table[f.EXACT] and needed >= 0:
        prize = _exact_prize(table)
        scores[game.EXACT] = (
            coefficients[_EXACT] * SURE
            + coefficients[_EXACT_PRIZE] * (_exact(table, quantity, face) * prize // SURE)
            + coefficients[_ONE_SHORT_PRIZE] * (_exact(table, quantity - 1, face) * prize // SURE)
        )
    if table[f.ASKED]:
        scores[game.PASS] = coefficients[_PASS] * SURE


@lean
def _score_bids(table: Array, face: int, coefficients: Array, scores: Array) -> int:
    """Returns the bluff on this face, or 0."""
    total, dice = f.total_dice(table), table[f.COUNTS + table[f.MOVER]]
    sides, held = f.sides_of(table, face), f.held_of(table, face)
    lowest = max(table[f.LEAST + face - 1] + 0, (total * sides + 3) // 6 - 1)
    if not table[f.LEAST + face - 1] or lowest - held > total - dice:
        return 0
    for quantity in range(lowest, lowest + choices._LONGEST_JUMP + 1):
        holds = _chance(table, quantity, face)
        if quantity > lowest and holds < choices._LONG_SHOT:
            break
        backed = _exact(table, quantity - 1, face) * (face == f.standing_bid(table) % 8)
        scores[8 * quantity + face] = (
            coefficients[_BID] * SURE
            + coefficients[_HOLDS] * holds
            + coefficients[_SPARE] * max(holds - medium._SAFE_ENOUGH, 0)
            + coefficients[_ONE_MORE] * _chance(table, quantity + 1, face)
            + coefficients[_SURPLUS] * ((6 * held - dice * sides) * SURE // 12)
            + coefficients[_BACKED] * backed
        )
    believable = _chance(table, lowest - 1, face) >= medium._BELIEVABLE
    return int(8 * lowest + face) if believable and not held else 0


@compiled
def medium_weights(table: Array) -> Array:
    """Medium's weight for each move."""
    weights, scores = np.zeros(MOVES, np.int64), np.full(MOVES, _UNFIT * SURE)
    total = f.total_dice(table)
    stage = 0 if table[f.SEATS] > 2 else 1 if total > scoring._ENDGAME_DICE else 2
    coefficients = _COEFFICIENTS[stage + 3 * (table[f.ONES] == f.PLAIN)]
    if table[f.MADE]:
        quantity, face = divmod(f.standing_bid(table) + 0, 8)
        if quantity - f.held_of(table, face) > total - table[f.COUNTS + table[f.MOVER]]:
            weights[game.LIAR] = _FADING[0]
            return weights
        _score_calls(table, coefficients, scores)
    bluffs = np.zeros(6, np.int64)
    for face in range(1, 7):
        bluffs[face - 1] = _score_bids(table, face, coefficients, scores)
    best, moved, choices_of_bluff = scores.max() // SURE, 0, np.count_nonzero(bluffs)
    for move in range(8 * (total + 1)):
        step = 4 * (best - scores[move] // SURE) // scoring.HALVING
        if step < len(_FADING):
            share = _FADING[step] * medium._BLUFF_SHARE // SURE
            share *= move >= 8 and choices_of_bluff > 0
            weights[move], moved = _FADING[step] - share, moved + share
    for bluff in bluffs:
        if bluff:
            weights[bluff] += moved // choices_of_bluff
    return weights


@compiled
def medium_move(table: Array) -> int:
    """The move of a mover who is Medium."""
    edges = np.cumsum(medium_weights(table))
    return int(np.searchsorted(edges, np.random.randint(edges[-1]), "right"))
