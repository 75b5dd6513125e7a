"""What the network is told of a position, and the actions that it is offered.

Training compiles these very functions with numba, so they keep to integers in flat sequences.
"""

from collections.abc import MutableSequence, Sequence
from itertools import accumulate

from liarsdice.bots.master import crowd_columns as col
from liarsdice.rules import MAX_DICE, MAX_SEATS, ZHAI, rolls_exactly

# A position is a flat list. These are its fields, then where its lists start.
ONES, EXACT, OPEN_ONES, ANYONE_CALLS, HAS_ZHAI, DOUBLE, DIFFERENCE = range(7)
PALIFICO, FULL_HAND, SEATS, MOVER, ASKED, MADE = range(7, 13)
COUNTS = 13  # by player
LIVES = COUNTS + MAX_SEATS  # by player; 0 where the rules have none
HAND = LIVES + MAX_SEATS  # the mover's dice, by face - 1
LEAST = HAND + 6  # the least legal quantity, or 0, by suit - 1
BIDS = LEAST + 6 + ZHAI  # the MADE bids so far, each 8 * quantity + face, plus _ZHAI_BIT if zhai
_ZHAI_BIT = 256

NOBODY, ANY_CALL, EXACT_ONLY = range(3)  # who is asked out of turn, and for what
PLAIN, WILD, WILD_HIGH, WILD_DOUBLE = range(4)
NO_EXACT, SPOT_ON, CALZA = range(3)

# The offers are STEPS quantities for each of six rows, then the calls.
STEPS = 5
_FIRST_ZHAI_STEP = 3
LIAR, SECOND_CALL, PASS = range(6 * STEPS, 6 * STEPS + 3)
OFFERS = PASS + 1

# The features are a row of WIDTH for each face, then one for the table. Each is 0 to 255.
# A network may have longer rows, which begin with these columns.
WIDTH = 64
TABLE_ROW, ROWS = 6, 7
FEATURES = ROWS * WIDTH
UNIT = 128

_SPAN = MAX_SEATS * MAX_DICE + 2


def packed_odds() -> list[int]:
    """The chance of at least so many hits, out of `UNIT`, laid out for `at_least`."""
    odds: list[int] = []
    for sides in (1, 2):
        for dice in range(_SPAN - 1):
            tails = accumulate(rolls_exactly(hits, dice, sides) for hits in reversed(range(_SPAN)))
            odds += reversed([(2 * UNIT * rolls // 6**dice + 1) // 2 for rolls in tails])
    return odds


def at_least(odds: Sequence[int], hits: int, dice: int, sides: int) -> int:
    """Look up the chance that `hits` or more of `dice` show one of `sides` sides."""
    return odds[((sides - 1) * (_SPAN - 1) + dice) * _SPAN + min(max(hits, 0), _SPAN - 1)]


def total_dice(position: Sequence[int]) -> int:
    """The dice in play."""
    total = 0
    for player in range(position[SEATS]):
        total += position[COUNTS + player]
    return total


def stock_of(position: Sequence[int], player: int) -> int:
    """What a player has left to lose."""
    return position[LIVES + player] or position[COUNTS + player]


def sides_of(position: Sequence[int], suit: int) -> int:
    """How many of a die's sides count towards a suit."""
    return 1 if suit == 1 or suit > ZHAI or position[ONES] == PLAIN else 2


def held_of(position: Sequence[int], suit: int) -> int:
    """How many of the mover's dice count towards a suit."""
    return position[HAND + (suit - 1) % 6] + (sides_of(position, suit) - 1) * position[HAND]


def bid_of(quantity: int, suit: int) -> int:
    """A bid as one number; 0 if the quantity is."""
    return (8 * quantity + suit + (suit > ZHAI) * (_ZHAI_BIT - ZHAI)) * (quantity > 0)


def quantity_of(bid: int) -> int:
    """A bid's quantity."""
    return bid % _ZHAI_BIT // 8


def suit_of(bid: int) -> int:
    """A bid's suit."""
    return bid % 8 + bid // _ZHAI_BIT * ZHAI


def standing_bid(position: Sequence[int]) -> int:
    """The bid to beat, or 0."""
    return position[BIDS + position[MADE] - 1] if position[MADE] else 0


def face_of(position: Sequence[int], row: int) -> int:
    """The face in a row of features or offers. The standing bid's face comes first."""
    return (max(standing_bid(position) % 8, 1) - 1 + row) % 6 + 1


def offered(position: Sequence[int], total: int, suit: int, step: int) -> int:
    """A quantity on offer, or 0: the least legal one, then a run near the likely count."""
    quantity = position[LEAST + suit - 1] + 0
    if quantity and step:
        quantity = max(quantity + 1, total * sides_of(position, suit) // 8) + step - 1
    return quantity if quantity <= total else 0


def offered_bid(position: Sequence[int], total: int, face: int, step: int) -> int:
    """A bid on offer, or 0. Where a face can be zhai, its last steps are."""
    if position[HAS_ZHAI] and face > 1 and step >= _FIRST_ZHAI_STEP:
        return bid_of(offered(position, total, face + ZHAI, step - _FIRST_ZHAI_STEP), face + ZHAI)
    return bid_of(offered(position, total, face, step), face)


def describe(position: Sequence[int], odds: Sequence[int], out: MutableSequence[int]) -> None:
    """Write a position's features into `out`, which holds `ROWS` rows of zeros."""
    total = total_dice(position)
    for row in range(6):
        describe_face(position, odds, total, row, out)
    describe_bids(position, odds, total, out)
    describe_table(position, odds, total, out)


def describe_face(
    position: Sequence[int], odds: Sequence[int], total: int, row: int, out: MutableSequence[int]
) -> None:
    """The start of a face's row: the mover's dice, and the odds of each offer."""
    at, face = row * len(out) // ROWS, face_of(position, row)
    sides, held = sides_of(position, face), held_of(position, face)
    hidden = total - position[COUNTS + position[MOVER]]
    least = position[LEAST + face - 1]
    out[at + col.HELD_FLAGS + min(held, 4)] = UNIT
    out[at + col.HELD] = 48 * held
    out[at + col.HELD_WITHOUT_WILDS] = 48 * position[HAND + face - 1]
    out[at + col.IS_ONES] = UNIT * (face == 1)
    out[at + col.FACE] = 32 * (face - 1)
    out[at + col.IS_STANDING_FACE] = UNIT * (row == 0 and position[MADE] > 0)
    for step in range(STEPS):
        bid = offered_bid(position, total, face, step)
        if bid:
            quantity, suit = quantity_of(bid), suit_of(bid)
            wanted, ways = quantity - held_of(position, suit), sides_of(position, suit)
            out[at + col.OFFER_CHANCE + step] = at_least(odds, wanted, hidden, ways)
            out[at + col.OFFER_PUBLIC_CHANCE + step] = at_least(odds, quantity, total, ways)
    if not least:
        return
    out[at + col.LEAST_KEEPS_QUANTITY] = UNIT * (least == quantity_of(standing_bid(position)))
    out[at + col.LEAST] = min(24 * least, 255)
    out[at + col.CHANCE_ONE_UNDER_LEAST] = at_least(odds, least - held - 1, hidden, sides)
    out[at + col.CHANCE_TWO_UNDER_LEAST] = at_least(odds, least - held - 2, hidden, sides)
    out[at + col.CHANCE_ONE_OVER_LEAST] = at_least(odds, least - held + 1, hidden, sides)
    out[at + col.LEAST_NEEDS_FLAGS + min(max(least - held, 0), 3)] = UNIT


def describe_bids(
    position: Sequence[int], odds: Sequence[int], total: int, out: MutableSequence[int]
) -> None:
    """The rest of the faces' rows: who bid each, how boldly, and who left it."""
    seats, made, first = position[SEATS], position[MADE], face_of(position, 0)
    before = left = 0
    for turn in range(made):
        bid = position[BIDS + turn]
        quantity, face = quantity_of(bid), bid % 8
        at = (face - first) % 6 * len(out) // ROWS
        behind, dice = (position[MOVER] - turn) % seats, position[COUNTS + turn % seats]
        boldness = UNIT - at_least(odds, quantity, total, sides_of(position, suit_of(bid)))
        jumped = turn > 0 and quantity > quantity_of(before) + (face <= before % 8)
        chosen = face != before % 8
        if behind and not out[at + col.SEAT_BID + behind]:
            out[at + col.OTHER_BIDDERS_DICE] = min(
                out[at + col.OTHER_BIDDERS_DICE] + 16 * dice, 255
            )
        for seat in (behind, col.NEXT_SEAT if behind == seats - 1 else behind):
            out[at + col.SEAT_BID + seat] = UNIT if made - turn <= seats else UNIT // 2
            out[at + col.SEAT_BOLDNESS + seat] = boldness
            if chosen:
                out[at + col.SEAT_SWITCHED_TO + seat] = 48 + 16 * dice
        if behind:
            out[at + col.OTHERS_BIDS] = min(out[at + col.OTHERS_BIDS] + 48, 255)
            if chosen and turn:
                column = left + col.SWITCHED_FROM_DICE
                out[column] = min(out[column] + 16 * dice, 255)
        if jumped:
            out[at + (col.OTHER_JUMPED if behind else col.MOVER_JUMPED)] = UNIT
        if turn < 2:
            out[at + col.FIRST_QUANTITIES + turn] = min(64 + 16 * quantity, 255)
        if made - turn <= 6:
            out[at + col.LATEST_QUANTITIES + made - turn - 1] = min(64 + 16 * quantity, 255)
        out[at + col.BIDS_ON_FACE] = min(out[at + col.BIDS_ON_FACE] + 32, 255)
        before, left = bid, at


def describe_table(
    position: Sequence[int], odds: Sequence[int], total: int, out: MutableSequence[int]
) -> None:
    """The last row: the rules, the dice counts and the odds of the standing bid."""
    seats, mover, made = position[SEATS], position[MOVER], position[MADE]
    at, mine = TABLE_ROW * len(out) // ROWS, position[COUNTS + mover]
    out[at + col.ONES_FLAGS + position[ONES]] = UNIT
    out[at + col.EXACT_FLAGS + position[EXACT]] = UNIT
    out[at + col.PALIFICO] = UNIT * position[PALIFICO]
    out[at + col.ANYONE_CALLS] = UNIT * max(position[ANYONE_CALLS] == ANY_CALL, position[ASKED])
    out[at + col.OUT_OF_TURN] = UNIT * position[ASKED]
    out[at + col.CALZA_PAYS] = UNIT * (position[EXACT] == CALZA and mine < position[FULL_HAND])
    out[at + col.SEATS_FLAGS + seats - 2] = UNIT
    out[at + col.TOTAL] = 8 * total
    out[at + col.INVERSE_TOTAL] = 510 // total
    out[at + col.MOVER_ONES] = 48 * position[HAND]
    out[at + col.MOVER_DICE_FLAGS + mine - 1] = UNIT
    out[at + col.NEXT_DICE_FLAGS + position[COUNTS + (mover + 1) % seats] - 1] = UNIT
    for behind in range(1, seats):
        out[at + col.DICE_BEHIND + behind - 1] = 32 * position[COUNTS + (mover - behind) % seats]
    out[at + col.MADE_FLAGS + min(made, 5)] = UNIT
    out[at + col.LAPS] = min(64 * made // seats, 255)
    if not made:
        return
    quantity, suit = quantity_of(standing_bid(position)), suit_of(standing_bid(position))
    sides, wanted = sides_of(position, suit), quantity - held_of(position, suit)
    bidders = position[COUNTS + (made - 1) % seats]
    out[at + col.BIDDER_DICE_FLAGS + bidders - 1] = UNIT
    out[at + col.NEEDS_FLAGS + min(max(wanted + 1, 0), 6)] = UNIT
    for more in range(5):
        out[at + col.CHANCE_NEARBY + more] = at_least(odds, wanted + more - 3, total - mine, sides)
    for theirs in range(3):
        chance = at_least(odds, wanted - theirs - 1, total - mine - bidders, sides)
        out[at + col.CHANCE_IF_BIDDER_HOLDS + theirs] = chance
    out[at + col.PUBLIC_CHANCE] = at_least(odds, quantity, total, sides)
    out[at + col.QUANTITY] = min(24 * quantity, 255)
    out[at + col.IMPOSSIBLE] = UNIT * (wanted > total - mine)
