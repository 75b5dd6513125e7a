"""Easy and Medium in the classic games, compiled, as most are against them. A test holds it so."""

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.bots.v1 import choices, easy, medium, odds, scoring
from liarsdice.bots.v1.odds import SURE
from liarsdice.rules import MAX_DICE, MAX_SEATS
from tools.training.bulk import game
from tools.training.bulk.compiled import Array, compiled, lean

_MOST = MAX_SEATS * MAX_DICE
_AT_LEAST = np.array(
    [
        [[odds.at_least(hits, dice, sides) for hits in range(_MOST + 2)] for dice in range(_MOST)]
        for sides in (1, 2)
    ]
)
_COEFFICIENTS = np.array(list(medium.COEFFICIENTS.values())).T
_BID, _HOLDS, _SPARE, _ONE_MORE, _SURPLUS, _BACKED = range(6)
_FALSE, _FALSE_BY_TWO, _EXACT, _EXACT_PRIZE, _ONE_SHORT_PRIZE, _PASS = range(6, 12)
_FADING = np.array(choices.FADING)


@lean
def _chance(table: Array, quantity: int, face: int) -> int:
    wanted = min(max(quantity - f.held_of(table, face), 0), _MOST + 1)
    return int(_AT_LEAST[f.sides_of(table, face) - 1, _hidden(table), wanted])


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
def _needed(table: Array, move: int) -> int:
    return int(move // 8 - f.held_of(table, move % 8))


@lean
def _hidden(table: Array) -> int:
    return int(f.total_dice(table) - table[f.COUNTS + table[f.MOVER]])


@lean
def _surplus(table: Array, face: int) -> int:
    dice = table[f.COUNTS + table[f.MOVER]]
    return int(6 * f.held_of(table, face) - dice * f.sides_of(table, face))


@lean
def _rough_chance(table: Array, move: int) -> int:
    over = 6 * _needed(table, move) - _hidden(table) * f.sides_of(table, move % 8)
    return min(max(600 - 40 * over, 0), SURE)


@lean
def _easy_score(table: Array, move: int) -> int:
    standing = f.standing_bid(table) + 0
    if move == game.LIAR:
        return SURE - _rough_chance(table, standing) + (0 if table[f.ASKED] else easy.SUSPICION)
    if move == game.SECOND:
        return _exact(table, standing // 8, standing % 8) * _exact_prize(table) // SURE
    if move == game.PASS:
        return easy.PASSING
    unease = abs(_rough_chance(table, move) - easy.COMFORTABLE)
    return easy.COMFORTABLE - unease + easy.PREFERENCE * _surplus(table, move % 8)


@lean
def _medium_score(table: Array, move: int) -> int:
    stage = 0 if table[f.SEATS] > 2 else 1 if f.total_dice(table) > scoring.ENDGAME_DICE else 2
    worth = _COEFFICIENTS[stage + 3 * (table[f.ONES] == f.PLAIN)]
    standing = f.standing_bid(table) + 0
    quantity, face = divmod(move if move > game.PASS else standing, 8)
    holds, one_short = _chance(table, quantity, face), _exact(table, quantity - 1, face)
    if move == game.LIAR:
        score = worth[_FALSE] * (SURE - holds) + worth[_FALSE_BY_TWO] * (SURE - holds - one_short)
    elif move == game.SECOND:
        prize = _exact_prize(table)
        score = (
            worth[_EXACT] * SURE
            + worth[_EXACT_PRIZE] * (_exact(table, quantity, face) * prize // SURE)
            + worth[_ONE_SHORT_PRIZE] * (one_short * prize // SURE)
        )
    elif move == game.PASS:
        score = worth[_PASS] * SURE
    else:
        score = (
            worth[_BID] * SURE
            + worth[_HOLDS] * holds
            + worth[_SPARE] * max(holds - medium.SAFE_ENOUGH, 0)
            + worth[_ONE_MORE] * _chance(table, quantity + 1, face)
            + worth[_SURPLUS] * (_surplus(table, face) * SURE // 12)
            + worth[_BACKED] * one_short * (face == standing % 8)
        )
    return int(score // SURE)


@compiled
def _sensible(table: Array) -> Array:
    """The moves worth a thought. Each face's bids are together, lowest first."""
    moves, found, total = np.empty(f.OFFERS, np.int64), 0, f.total_dice(table)
    if table[f.MADE]:
        needed = _needed(table, f.standing_bid(table) + 0)
        if needed > _hidden(table):
            return np.full(1, game.LIAR if game.may_call(table, game.LIAR) else game.PASS)
        for call, sensible in (
            (game.LIAR, needed > 0 and game.may_call(table, game.LIAR)),
            (game.SECOND, table[f.EXACT] != 0 and needed >= 0),
            (game.PASS, table[f.ASKED] != 0),
        ):
            moves[found], found = call, found + sensible
    for face in range(1, 7):
        least = table[f.LEAST + face - 1] + 0
        lowest = max(least, (total * f.sides_of(table, face) + 3) // 6 - 1)
        for quantity in range(lowest, lowest + choices.LONGEST_JUMP + 1 if least else 0):
            long_shot = quantity > lowest and _chance(table, quantity, face) < choices.LONG_SHOT
            if long_shot or _needed(table, 8 * quantity + face) > _hidden(table):
                break
            moves[found], found = 8 * quantity + face, found + 1
    return moves[:found]


@compiled
def weights(table: Array, is_medium: bool) -> tuple[Array, Array]:
    """The moves that Easy or Medium considers, and its weight for each."""
    moves = _sensible(table)
    weighed = np.empty_like(moves)
    for at, move in enumerate(moves):
        weighed[at] = _medium_score(table, move) if is_medium else _easy_score(table, move)
    best, halving = weighed.max(), scoring.HALVING if is_medium else easy.HALVING
    for at, score in enumerate(weighed):
        step = 4 * (best - score) // halving
        weighed[at] = _FADING[step] if step < len(_FADING) else 0
    if is_medium:
        _add_bluffs(table, moves, weighed)
    return moves, weighed


@lean
def _add_bluffs(table: Array, moves: Array, weighed: Array) -> None:
    bluffs = count = moved = 0
    for at, move in enumerate(moves):
        lowest = move > game.PASS and (at == 0 or moves[at - 1] != max(move - 8, 8))
        if lowest and not f.held_of(table, move % 8):
            believable = _chance(table, move // 8 - 1, move % 8) >= medium.BELIEVABLE
            bluffs, count = bluffs | believable << at, count + believable
    for at, move in enumerate(moves):
        share = weighed[at] * medium.BLUFF_SHARE // SURE * (count > 0 and move > game.PASS)
        weighed[at], moved = weighed[at] - share, moved + share
    for at in range(len(moves)):
        if bluffs >> at & 1:
            weighed[at] += moved // count


@compiled
def copied_move(table: Array, is_medium: bool) -> int:
    """The move of a mover who is Easy or Medium."""
    moves, weighed = weights(table, is_medium)
    edges = np.cumsum(weighed)
    return int(moves[np.searchsorted(edges, np.random.randint(edges[-1]), "right")])
