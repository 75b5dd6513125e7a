"""The game compiled, for millions of rounds a minute. Its rules are those in `rule_tables`.

A table is one row of integers: the mover's position as `features` lays it out, then what only
the referee knows. Players are numbered from the round's opener. A move is a bid, as `features`
numbers it, or one of the calls below.
"""

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.rules import MAX_DICE, MAX_SEATS, Action, Bid, Call, Rules, View
from tools.training.bulk import rule_tables as rt
from tools.training.bulk.compiled import Array, lean

# No round has more bids than six for each die, and one turn to zhai for each doubling.
FORM, FULL_LIVES, PASSES = range(f.BIDS + 7 * rt.MOST_DICE, f.BIDS + 7 * rt.MOST_DICE + 3)
WHO = PASSES + 1  # by player: a label that follows its seat from round to round
HAD_PALIFICO = WHO + MAX_SEATS
AFTER = HAD_PALIFICO + MAX_SEATS  # by player: the stock left once `settle` has run
DICE = AFTER + MAX_SEATS  # by 6 * player + face - 1
ROW = DICE + 6 * MAX_SEATS

LIAR, SECOND, PASS = 1, 2, 3


def new_table(rules: Rules, seats: int) -> Array:
    """A table before its first roll, with each player labelled by their number."""
    counts, table = rules.starting_counts(seats), np.zeros(ROW, np.int16)
    table[FORM], table[FULL_LIVES] = rt.form_of(rules), rules.lives
    table[: f.PALIFICO] = rt.ROUNDS[table[FORM], seats, 0, : f.PALIFICO]
    table[f.FULL_HAND], table[f.SEATS] = counts[0], seats
    table[f.COUNTS : f.COUNTS + seats], table[f.LIVES : f.LIVES + seats] = counts, rules.lives
    table[WHO : WHO + seats] = range(seats)
    return table


def view_of(table: Array) -> View:
    """What the mover sees, for a player that is not compiled."""
    row = table.tolist()
    rules = rt.rules_of(row[FORM], row[f.FULL_HAND], row[FULL_LIVES])
    counts, lives = (tuple(filter(None, row[at : at + row[f.SEATS]])) for at in (f.COUNTS, f.LIVES))
    made = row[f.BIDS : f.BIDS + row[f.MADE]]
    bids = tuple([Bid.of(f.quantity_of(bid), f.suit_of(bid)) for bid in made])
    hand = tuple([face + 1 for face in range(6) for _ in range(row[f.HAND + face])])
    return View(rules, counts, bids, row[PASSES], bool(row[f.PALIFICO]), lives, hand=hand)


def move_of(action: Action) -> int:
    """An action as a move."""
    if isinstance(action, Bid):
        return f.bid_of(action.quantity, action.suit)
    return {Call.LIAR: LIAR, Call.PASS: PASS}.get(action, SECOND)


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
    for field in range(f.PALIFICO):
        table[field] = _of_round(table, field)
    table[f.MADE] = table[PASSES] = 0
    _hand_over(table)


@lean
def _of_round(table: Array, field: int) -> int:
    return int(rt.ROUNDS[table[FORM], table[f.SEATS], table[f.PALIFICO], field])


@lean
def of_rules(table: Array, field: int) -> int:
    """One of a position's first fields, as it is in an ordinary round at a full table."""
    return int(rt.ROUNDS[table[FORM], MAX_SEATS, 0, field])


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
    for face in range(6):
        table[f.HAND + face] = table[DICE + 6 * mover + face]
    bid, ranking = f.standing_bid(table), _of_round(table, rt.RANKING)
    free = not table[f.PALIFICO] or rt.CHANGES_FACE[table[FORM], mover, table[f.COUNTS + mover]]
    for suit in range(rt.SUITS):
        least = _of_round(table, rt.OPENING + suit)
        if made:
            least = rt.RAISES[ranking, f.suit_of(bid) - 1, f.quantity_of(bid), suit]
            least *= not asked and (free or suit + 1 == f.suit_of(bid))
        table[f.LEAST + suit] = least if least <= total else 0


@lean
def may_call(table: Array, call: int) -> bool:
    """Whether a call, or the pass, is open to the mover."""
    if not table[f.MADE]:
        return False
    if call == LIAR:
        return not table[f.ASKED] or bool(table[f.ANYONE_CALLS] == f.ANY_CALL)
    return bool((table[f.EXACT] or table[f.DOUBLE] if call == SECOND else table[f.ASKED]) != 0)


@lean
def count_of(table: Array, suit: int) -> int:
    """How many dice on the whole table count towards a suit."""
    count, wild = 0, f.sides_of(table, suit) - 1
    for player in range(table[f.SEATS]):
        count += table[DICE + 6 * player + (suit - 1) % 6] + wild * table[DICE + 6 * player]
    return count


@lean
def margin_of(table: Array, bid: int) -> int:
    """A bid's count, less its quantity."""
    return count_of(table, f.suit_of(bid)) - f.quantity_of(bid) if bid else 0


@lean
def settle(table: Array, call: int) -> int:
    """Settle a call by the mover: fill in `AFTER`, and return who is due to open."""
    margin = min(max(margin_of(table, f.standing_bid(table)), -MAX_DICE), MAX_DICE)
    return pay(table, call, margin, table[f.MOVER] + 0, (table[f.MADE] - 1) % table[f.SEATS])


@lean
def charge(table: Array, loser: int) -> int:
    """The same, as `rules.loss_outcome` has it."""
    return pay(table, LIAR, -1, (loser + 1) % table[f.SEATS], loser)


@lean
def pay(table: Array, call: int, margin: int, caller: int, bidder: int) -> int:
    """The same, for any player's call on any other's bid."""
    price = rt.PRICES[table[FORM], call - LIAR, margin + MAX_DICE]
    for player in range(table[f.SEATS]):
        part = rt.CALLER if player == caller else rt.BIDDER if player == bidder else rt.OTHERS
        left = max(f.stock_of(table, player) - price[part], 0)
        table[AFTER + player] = min(left, table[FULL_LIVES] or table[f.FULL_HAND])
    return caller if price[rt.CALLER_OPENS] else bidder


@lean
def next_round(table: Array, opener: int) -> None:
    """Pay for the call that `settle` was given, and renumber the players from the next opener."""
    seats, left, dropped, last_dropped = table[f.SEATS], 0, 0, 0
    for player in range(seats):
        left += table[AFTER + player] > 0
    for player in range(seats):
        brings = rt.BRINGS_PALIFICO[
            table[FORM], f.stock_of(table, player), table[AFTER + player], left
        ]
        if brings and not table[HAD_PALIFICO + player]:
            table[HAD_PALIFICO + player] = 1
            dropped, last_dropped = dropped + 1, player
    if dropped == 1:
        opener = last_dropped
    stock = f.LIVES if table[FULL_LIVES] else f.COUNTS
    # The old dice are done with, so their place holds a column while it is reordered.
    for source, target in ((WHO, WHO), (HAD_PALIFICO, HAD_PALIFICO), (AFTER, stock)):
        table[DICE : DICE + MAX_SEATS] = kept = 0
        for turn in range(seats):
            player = (opener + turn) % seats
            if table[AFTER + player]:
                table[DICE + kept] = table[source + player]
                kept += 1
        for player in range(MAX_SEATS):
            table[target + player] = table[DICE + player]
    table[f.COUNTS + left : f.COUNTS + MAX_SEATS] = 0
    table[f.SEATS], table[f.PALIFICO] = left, dropped > 0


@lean
def list_offers(table: Array, moves: Array) -> None:
    """Write the move behind each of the network's offers, or 0 where there is none."""
    total = f.total_dice(table)
    for row in range(6):
        face = f.face_of(table, row)
        for step in range(f.STEPS):
            moves[row * f.STEPS + step] = f.offered_bid(table, total, face, step)
    for call in (LIAR, SECOND, PASS):
        moves[f.LIAR + call - LIAR] = call * may_call(table, call)
