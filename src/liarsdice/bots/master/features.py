"""What the network is told of a position, and the actions that it is offered.

Training compiles these very functions with numba, so they keep to integers in flat sequences.
"""

from collections.abc import MutableSequence, Sequence
from itertools import accumulate

from liarsdice.rules import MAX_DICE, MAX_SEATS, rolls_exactly

# A position is a flat list. These are its fields, then where its tables start.
ONES, EXACT, OPEN_ONES, PALIFICO, ANYONE_CALLS, FULL_HAND, SEATS, MOVER, ASKED, MADE = range(10)
COUNTS = 10  # by player
HAND = COUNTS + MAX_SEATS  # the mover's dice, by face - 1
LEAST = HAND + 6  # the least legal quantity, or 0, by face - 1
BIDS = LEAST + 6  # the MADE bids so far, each 8 * quantity + face

PLAIN, WILD, WILD_HIGH, WILD_DOUBLE = range(4)
NO_EXACT, SPOT_ON, CALZA = range(3)

# The offers are STEPS quantities for each of six rows, then the calls.
STEPS = 5
LIAR, EXACT_CALL, PASS = range(6 * STEPS, 6 * STEPS + 3)
OFFERS = PASS + 1

# The features are a row of WIDTH for each face, then one for the table. Each is 0 to 255.
WIDTH = 64
FEATURES = 7 * WIDTH
UNIT = 128

_SPAN = MAX_SEATS * MAX_DICE + 2


def odds_table() -> list[int]:
    """The chance of at least so many hits, out of `UNIT`, laid out for `at_least`."""
    table: list[int] = []
    for sides in (1, 2):
        for dice in range(_SPAN - 1):
            tails = accumulate(rolls_exactly(hits, dice, sides) for hits in reversed(range(_SPAN)))
            table += reversed([(2 * UNIT * rolls // 6**dice + 1) // 2 for rolls in tails])
    return table


def at_least(odds: Sequence[int], hits: int, dice: int, sides: int) -> int:
    """Look up the chance that `hits` or more of `dice` show one of `sides` sides."""
    return odds[((sides - 1) * (_SPAN - 1) + dice) * _SPAN + min(max(hits, 0), _SPAN - 1)]


def total_dice(position: Sequence[int]) -> int:
    """The dice in play."""
    total = 0
    for player in range(position[SEATS]):
        total += position[COUNTS + player]
    return total


def sides_of(position: Sequence[int], face: int) -> int:
    """How many of a die's sides count towards `face`."""
    return 1 if face == 1 or position[ONES] == PLAIN else 2


def held_of(position: Sequence[int], face: int) -> int:
    """How many of the mover's dice count towards `face`."""
    return position[HAND + face - 1] + (sides_of(position, face) - 1) * position[HAND]


def standing_bid(position: Sequence[int]) -> int:
    """The bid to beat, or 0."""
    return position[BIDS + position[MADE] - 1] if position[MADE] else 0


def face_of(position: Sequence[int], row: int) -> int:
    """The face in a row of features or offers. The standing bid's face comes first."""
    return (max(standing_bid(position) % 8, 1) - 1 + row) % 6 + 1


def offered(position: Sequence[int], total: int, face: int, step: int) -> int:
    """A quantity on offer, or 0: the least legal one, then a run near the likely count."""
    quantity = position[LEAST + face - 1] + 0
    if quantity and step:
        quantity = max(quantity + 1, total * sides_of(position, face) // 8) + step - 1
    return quantity if quantity <= total else 0


def describe(position: Sequence[int], odds: Sequence[int], out: MutableSequence[int]) -> None:
    """Write a position's features into `out`, which holds `FEATURES` zeros."""
    total = total_dice(position)
    for row in range(6):
        describe_face(position, odds, total, row, out)
    describe_bids(position, odds, total, out)
    describe_table(position, odds, total, out)


def describe_face(
    position: Sequence[int], odds: Sequence[int], total: int, row: int, out: MutableSequence[int]
) -> None:
    """Columns 0 to 28 of a face's row: the mover's dice, and the odds of each offer."""
    at, face = row * WIDTH, face_of(position, row)
    sides, held = sides_of(position, face), held_of(position, face)
    hidden = total - position[COUNTS + position[MOVER]]
    least = position[LEAST + face - 1]
    out[at + min(held, 4)] = UNIT
    out[at + 5] = 48 * held
    out[at + 6] = 48 * position[HAND + face - 1]
    out[at + 7] = UNIT * (face == 1)
    out[at + 8] = 32 * (face - 1)
    out[at + 9] = UNIT * (row == 0 and position[MADE] > 0)
    if not least:
        return
    out[at + 10] = UNIT * (least == standing_bid(position) // 8)
    out[at + 11] = min(24 * least, 255)
    out[at + 12] = at_least(odds, least - held - 1, hidden, sides)
    out[at + 13] = at_least(odds, least - held - 2, hidden, sides)
    out[at + 14] = at_least(odds, least - held + 1, hidden, sides)
    out[at + 15 + min(max(least - held, 0), 3)] = UNIT
    for step in range(STEPS):
        quantity = offered(position, total, face, step)
        if quantity:
            out[at + 19 + step] = at_least(odds, quantity - held, hidden, sides)
            out[at + 24 + step] = at_least(odds, quantity, total, sides)


def describe_bids(
    position: Sequence[int], odds: Sequence[int], total: int, out: MutableSequence[int]
) -> None:
    """Columns 29 to 63 of the faces' rows: who bid each, how boldly, and who left it."""
    seats, made, first = position[SEATS], position[MADE], face_of(position, 0)
    before = left = 0
    for turn in range(made):
        quantity, face = position[BIDS + turn] // 8, position[BIDS + turn] % 8
        at = (face - first) % 6 * WIDTH
        behind, dice = (position[MOVER] - turn) % seats, position[COUNTS + turn % seats]
        boldness = UNIT - at_least(odds, quantity, total, sides_of(position, face))
        jumped = turn > 0 and quantity > before // 8 + (face <= before % 8)
        chosen = face != before % 8
        if behind and not out[at + 29 + behind]:
            out[at + 50] = min(out[at + 50] + 16 * dice, 255)
        # Columns go by how far behind the mover a seat is; the next seat has a seventh too.
        for column in (behind, 6 if behind == seats - 1 else behind):
            out[at + 29 + column] = UNIT if made - turn <= seats else UNIT // 2
            out[at + 36 + column] = boldness
            if chosen:
                out[at + 43 + column] = 48 + 16 * dice
        if behind:
            out[at + 51] = min(out[at + 51] + 48, 255)
            if chosen and turn:
                out[left + 52] = min(out[left + 52] + 16 * dice, 255)
        if jumped:
            out[at + 53 + (behind > 0)] = UNIT
        if turn < 2:
            out[at + 55 + turn] = min(64 + 16 * quantity, 255)
        if made - turn <= 6:
            out[at + 56 + made - turn] = min(64 + 16 * quantity, 255)
        out[at + 63] = min(out[at + 63] + 32, 255)
        before, left = position[BIDS + turn], at


def describe_table(
    position: Sequence[int], odds: Sequence[int], total: int, out: MutableSequence[int]
) -> None:
    """The last row: the rules, the dice counts and the odds of the standing bid."""
    at, seats, mover, made = 6 * WIDTH, position[SEATS], position[MOVER], position[MADE]
    mine = position[COUNTS + mover]
    out[at + position[ONES]] = UNIT
    out[at + 4 + position[EXACT]] = UNIT
    out[at + 7] = UNIT * position[PALIFICO]
    out[at + 8] = UNIT * position[ANYONE_CALLS]
    out[at + 9] = UNIT * position[ASKED]
    out[at + 10] = UNIT * (position[EXACT] == CALZA and mine < position[FULL_HAND])
    out[at + 9 + seats] = UNIT
    out[at + 16] = 8 * total
    out[at + 17] = 510 // total
    out[at + 18] = 48 * position[HAND]
    out[at + 18 + mine] = UNIT
    out[at + 23 + position[COUNTS + (mover + 1) % seats]] = UNIT
    for behind in range(1, seats):
        out[at + 28 + behind] = 32 * position[COUNTS + (mover - behind) % seats]
    out[at + 34 + min(made, 5)] = UNIT
    out[at + 40] = min(64 * made // seats, 255)
    if not made:
        return
    quantity, face = standing_bid(position) // 8, standing_bid(position) % 8
    sides, wanted = sides_of(position, face), quantity - held_of(position, face)
    bidders = position[COUNTS + (made - 1) % seats]
    out[at + 40 + bidders] = UNIT
    out[at + 46 + min(max(wanted + 1, 0), 6)] = UNIT
    for more in range(5):
        out[at + 53 + more] = at_least(odds, wanted + more - 3, total - mine, sides)
    for theirs in range(3):
        out[at + 58 + theirs] = at_least(odds, wanted - theirs - 1, total - mine - bidders, sides)
    out[at + 61] = at_least(odds, quantity, total, sides)
    out[at + 62] = min(24 * quantity, 255)
    out[at + 63] = UNIT * (wanted > total - mine)
