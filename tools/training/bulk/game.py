"""The game again, compiled, for millions of rounds a minute. A test holds it to the engine.

A table is one row of integers: the mover's position as `features` lays it out, then what only
the referee knows. Players are numbered from the round's opener. A move is a bid, as
8 * quantity + face, or one of the calls below.
"""

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.bots.master.position import EXACT_CODES, ONES_CODES
from liarsdice.rules import MAX_DICE, MAX_SEATS, Action, Bid, Call, Rules, View
from tools.training.bulk.compiled import Array, lean

RULE_ONES, RULE_EXACT, RULE_PALIFICO, RULE_ANYONE, PASSES = range(
    f.BIDS + 6 * MAX_SEATS * MAX_DICE, f.BIDS + 6 * MAX_SEATS * MAX_DICE + 5
)
WHO = PASSES + 1  # by player: a label that follows its seat from round to round
HAD_PALIFICO = WHO + MAX_SEATS
AFTER = HAD_PALIFICO + MAX_SEATS  # by player: the dice left once `settle` has run
DICE = AFTER + MAX_SEATS  # by 6 * player + face - 1
ROW = DICE + 6 * MAX_SEATS

LIAR, EXACT, PASS = 1, 2, 3


def new_table(rules: Rules, seats: int) -> Array:
    """A table before its first roll, with each player labelled by their number."""
    settings, table = rules.settings(), np.zeros(ROW, np.int16)
    table[RULE_ONES] = ONES_CODES[rules.ones]
    table[RULE_EXACT] = EXACT_CODES[rules.exact_call]
    table[f.OPEN_ONES] = rules.may_open_ones
    table[RULE_PALIFICO] = settings["palifico"] == "yes"
    table[RULE_ANYONE] = settings["anyone-calls"] == "yes"
    counts = rules.starting_counts(seats)
    table[f.FULL_HAND], table[f.SEATS] = counts[0], seats
    table[f.COUNTS : f.COUNTS + seats] = counts
    table[WHO : WHO + seats] = range(seats)
    return table


def view_of(table: Array, rules: Rules) -> View:
    """What the mover sees, for a player that is not compiled."""
    row = table.tolist()
    counts = tuple(row[f.COUNTS : f.COUNTS + row[f.SEATS]])
    bids = tuple(Bid(*divmod(move, 8)) for move in row[f.BIDS : f.BIDS + row[f.MADE]])
    hand = tuple(face + 1 for face in range(6) for _ in range(row[f.HAND + face]))
    return View(rules, counts, bids, row[PASSES], bool(row[f.PALIFICO]), hand=hand)


def move_of(action: Action) -> int:
    """An action as a move."""
    if isinstance(action, Bid):
        return 8 * action.quantity + action.face
    return {Call.LIAR: LIAR, Call.PASS: PASS}.get(action, EXACT)


def action_of(move: int, view: View) -> Action:
    """A legal move as an action."""
    return next(action for action in view.legal_actions() if move_of(action) == move)


@lean
def roll(table: Array) -> None:
    """Roll every die, and open the round."""
    table[DICE:ROW] = 0
    for player in range(table[f.SEATS]):
        for _ in range(table[f.COUNTS + player]):
            table[DICE + 6 * player + int(6 * np.random.random())] += 1
    open_round(table)


@lean
def open_round(table: Array) -> None:
    """Start the bidding on the dice as they lie."""
    crowded, palifico = table[f.SEATS] > 2, table[f.PALIFICO]
    barred = table[RULE_EXACT] == f.CALZA and (palifico or not crowded)
    table[f.ONES] = f.PLAIN if palifico else table[RULE_ONES]
    table[f.EXACT] = f.NO_EXACT if barred else table[RULE_EXACT]
    table[f.ANYONE_CALLS] = table[RULE_ANYONE] and crowded
    table[f.MADE] = table[PASSES] = 0
    _hand_over(table)


@lean
def play(table: Array, move: int) -> None:
    """Make a bid, or pass."""
    if move == PASS:
        table[PASSES] += 1
    else:
        table[f.BIDS + table[f.MADE]] = move
        table[f.MADE] += 1
        table[PASSES] = 0
    _hand_over(table)


@lean
def _hand_over(table: Array) -> None:
    seats, made, total = table[f.SEATS], table[f.MADE], f.total_dice(table)
    asked = table[f.ANYONE_CALLS] != 0 and made > 0 and table[PASSES] < seats - 2
    mover = (made + (table[PASSES] + 1 if asked else 0)) % seats
    table[f.ASKED], table[f.MOVER] = asked, mover
    for face in range(1, 7):
        least = 0 if asked else _least(table, face)
        table[f.LEAST + face - 1] = least if least <= total else 0
        table[f.HAND + face - 1] = table[DICE + 6 * mover + face - 1]


@lean
def _least(table: Array, face: int) -> int:
    if not table[f.MADE]:
        return int(face != 1 or table[f.OPEN_ONES] != 0 or table[f.PALIFICO] != 0)
    quantity, last = divmod(f.standing_bid(table), 8)
    if face == last:
        return quantity + 1
    if table[f.PALIFICO]:
        return 0
    if table[f.ONES] == f.WILD_DOUBLE and (face == 1 or last == 1):
        return (quantity + 1) // 2 if face == 1 else 2 * quantity + 1
    if table[f.ONES] == f.WILD_HIGH and (face == 1 or last == 1):
        return quantity + (last == 1)
    return quantity + (face < last)


@lean
def count_of(table: Array, face: int) -> int:
    """How many dice on the whole table count towards `face`."""
    count, wild = 0, f.sides_of(table, face) - 1
    for player in range(table[f.SEATS]):
        count += table[DICE + 6 * player + face - 1] + wild * table[DICE + 6 * player]
    return count


@lean
def settle(table: Array, call: int) -> int:
    """Settle a call by the mover: fill in `AFTER`, and return who is due to open."""
    seats, caller = table[f.SEATS], table[f.MOVER] + 0
    bidder = (table[f.MADE] - 1) % seats
    quantity, face = divmod(f.standing_bid(table), 8)
    count = count_of(table, face)
    right = count < quantity if call == LIAR else count == quantity
    if call == LIAR or not right:
        return charge(table, bidder if right else caller)
    spot_on = table[f.EXACT] == f.SPOT_ON
    for player in range(seats):
        table[AFTER + player] = table[f.COUNTS + player] - spot_on
    table[AFTER + caller] = min(table[AFTER + caller] + 1, table[f.FULL_HAND])
    return bidder if spot_on else caller


@lean
def charge(table: Array, loser: int) -> int:
    """Fill in `AFTER` for one player's loss of a die, and return that player."""
    for player in range(table[f.SEATS]):
        table[AFTER + player] = table[f.COUNTS + player] - (player == loser)
    return loser


@lean
def next_round(table: Array, opener: int) -> None:
    """Pay for the call that `settle` was given, and renumber the players from the next opener."""
    seats, left, dropped, last_dropped = table[f.SEATS], 0, 0, 0
    for player in range(seats):
        left += table[AFTER + player] > 0
    for player in range(seats):
        fell = table[AFTER + player] == 1 and table[f.COUNTS + player] == 2
        if fell and table[RULE_PALIFICO] and left > 2 and not table[HAD_PALIFICO + player]:
            table[HAD_PALIFICO + player] = 1
            dropped, last_dropped = dropped + 1, player
    if dropped == 1:
        opener = last_dropped
    # The old dice are done with, so their place holds a column while it is reordered.
    for source, target in ((WHO, WHO), (HAD_PALIFICO, HAD_PALIFICO), (AFTER, f.COUNTS)):
        table[DICE : DICE + MAX_SEATS] = kept = 0
        for turn in range(seats):
            player = (opener + turn) % seats
            if table[AFTER + player]:
                table[DICE + kept] = table[source + player]
                kept += 1
        for player in range(MAX_SEATS):
            table[target + player] = table[DICE + player]
    table[f.SEATS], table[f.PALIFICO] = left, dropped > 0


@lean
def list_offers(table: Array, moves: Array) -> None:
    """Write the move behind each of the network's offers, or 0 where there is none."""
    total = f.total_dice(table)
    for row in range(6):
        face = f.face_of(table, row)
        for step in range(f.STEPS):
            quantity = f.offered(table, total, face, step)
            moves[row * f.STEPS + step] = 8 * quantity + face if quantity else 0
    moves[f.LIAR] = LIAR if table[f.MADE] else 0
    moves[f.EXACT_CALL] = EXACT if table[f.MADE] and table[f.EXACT] else 0
    moves[f.PASS] = PASS if table[f.ASKED] else 0
