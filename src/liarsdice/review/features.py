"""What the review's networks are told, beside what Master is told of a position.

Fitting compiles these very functions with numba, so they keep to integers in flat sequences.
`kinds` holds each opponent's index in `KINDS`, in turn order from the next player. The weights
depend on every column's number.
"""

from collections.abc import MutableSequence, Sequence

from liarsdice.bots.master import features as f
from liarsdice.bots.master import world
from liarsdice.rules import ZHAI

STEPS = 8
"""How many bids on each face the critic rates."""
FIRST_ZHAI_STEP = 4
_MORE = 48
"""The critic's own columns. In each row, they stand between the two parts of Master's."""
WIDTH = world.WIDTH + _MORE

# Added to a face's row.
_FACE_FLAGS, _LEAST_FLAGS, _CHANCE, _PUBLIC_CHANCE, _BIDDER_KIND = 0, 6, 18, 26, 34
_BID_ELSEWHERE, _PASSED_OVER, _OWN_BIDS = 45, 46, 47
# Added to the table's row.
_NEXT_KIND, _LAST_KIND, _KIND_SHARES, _TOTAL_FLAGS = 0, 11, 22, 33
_DICE_AFTER_NEXT, _ON_LAST_DIE, _OWN_SHARE = 45, 46, 47

# The equity network's inputs. Seats are counted from the player whose chance it gives.
_DICE_FLAGS, _LAST_DICE_FLAGS, _OPENER_FLAGS, _LAST_OPENS, _SEATS_FLAGS = 0, 30, 35, 41, 42
_ONES_FLAGS, _EXACT_FLAGS, _DICE, _KIND_OF_NEXT = 47, 51, 54, 60
_KIND_OF_LAST, _DICE_BY_KIND, _SEATS_BY_KIND = 71, 82, 93
_DIFFERENCE, _DOUBLE, _HAS_LIVES, _DICE_KEPT, EQUITY_INPUTS = range(104, 109)
FLAG = 640
"""What 1.0 is, in the equity network's inputs and outputs."""


def rated(position: Sequence[int], total: int, face: int, step: int) -> int:
    """A bid that the critic rates, or 0: the least legal one, then a run round the average.

    Where a face can be zhai, its last steps are, and each short run ends with a stride.
    """
    suit = face
    if position[f.HAS_ZHAI] and face > 1 and step >= FIRST_ZHAI_STEP:
        suit, step = face + ZHAI, step - FIRST_ZHAI_STEP
    quantity = position[f.LEAST + suit - 1] + 0
    if quantity and step:
        quantity = max(quantity + 1, total * f.sides_of(position, suit) // 6 - 2) + step - 1
        quantity += position[f.HAS_ZHAI] * (step >= FIRST_ZHAI_STEP - 1)
    return f.bid_of(quantity * (quantity <= total), suit)


def describe_position(
    position: Sequence[int], kinds: Sequence[int], odds: Sequence[int], out: MutableSequence[int]
) -> None:
    """Write the critic's features into `out`, which holds `WIDTH` zeros for each row."""
    f.describe(position, odds, out)
    world.describe_world(position, odds, out)
    total, seats, mover = f.total_dice(position), position[f.SEATS], position[f.MOVER]
    mine, first = position[f.COUNTS + mover], f.face_of(position, 0)
    for row in range(6):
        at, face = row * WIDTH + f.WIDTH, f.face_of(position, row)
        out[at + _FACE_FLAGS + face - 1] = f.UNIT
        for step in range(STEPS):
            bid = rated(position, total, face, step)
            if bid:
                quantity, suit = f.quantity_of(bid), f.suit_of(bid)
                sides, held = f.sides_of(position, suit), f.held_of(position, suit)
                out[at + _CHANCE + step] = f.at_least(odds, quantity - held, total - mine, sides)
                out[at + _PUBLIC_CHANCE + step] = f.at_least(odds, quantity, total, sides)
                if not step:
                    out[at + _LEAST_FLAGS + min(quantity, 12) - 1] = f.UNIT

    for turn in range(position[f.MADE]):
        bid, ahead = position[f.BIDS + turn], (turn - mover) % seats
        at = (bid % 8 - first) % 6 * WIDTH + f.WIDTH
        if not ahead:
            out[at + _OWN_BIDS] = min(out[at + _OWN_BIDS] + 64, 255)
            continue
        out[at + _BIDDER_KIND + kinds[ahead - 1]] = f.UNIT
        before, dice = position[f.BIDS + turn - 1] if turn else 0, position[f.COUNTS + turn % seats]
        for face in range(1, 7):
            if face != bid % 8:
                at = (face - first) % 6 * WIDTH + f.WIDTH
                out[at + _BID_ELSEWHERE] = min(out[at + _BID_ELSEWHERE] + 10 * dice, 255)
                if turn and face > before % 8 and f.quantity_of(bid) > f.quantity_of(before):
                    out[at + _PASSED_OVER] = min(out[at + _PASSED_OVER] + 16 * dice, 255)

    at = f.TABLE_ROW * WIDTH + f.WIDTH
    out[at + _NEXT_KIND + kinds[0]] = out[at + _LAST_KIND + kinds[seats - 2]] = f.UNIT
    for ahead in range(1, seats):
        dice = position[f.COUNTS + (mover + ahead) % seats]
        out[at + _KIND_SHARES + kinds[ahead - 1]] += f.UNIT * dice // (total - mine)
        out[at + _ON_LAST_DIE] += 48 * (dice == 1)
    out[at + _TOTAL_FLAGS + min(total, 13) - 2] = f.UNIT
    out[at + _DICE_AFTER_NEXT] = 32 * position[f.COUNTS + (mover + 2) % seats]
    out[at + _OWN_SHARE] = 255 * mine // total


def describe_opening(
    terms: tuple[int, int, int, int, int],
    stock: Sequence[int],
    kinds: Sequence[int],
    opener: int,
    out: MutableSequence[int],
) -> None:
    """Write a round before its roll into `out`, which holds `EQUITY_INPUTS` zeros.

    `terms` are four of a position's first fields, and the dice in a cup if there are lives.
    """
    (ones, exact, double, difference, kept), seats = terms, len(stock)
    for ahead in range(seats):
        out[_DICE_FLAGS + 5 * ahead + stock[ahead] - 1] = FLAG
        out[_DICE + ahead] = FLAG // 5 * stock[ahead]
    for ahead in range(1, seats):
        kind = max(kinds[ahead - 1], 1)  # Over a whole match, a sound player is Master's equal.
        out[_DICE_BY_KIND + kind] += FLAG // 10 * stock[ahead]
        out[_SEATS_BY_KIND + kind] += FLAG // 2
    out[_KIND_OF_NEXT + max(kinds[0], 1)] = out[_KIND_OF_LAST + max(kinds[seats - 2], 1)] = FLAG
    out[_LAST_DICE_FLAGS + stock[seats - 1] - 1] = out[_SEATS_FLAGS + seats - 2] = FLAG
    out[_ONES_FLAGS + ones] = out[_EXACT_FLAGS + exact] = FLAG
    out[_DIFFERENCE], out[_DOUBLE] = FLAG * difference, FLAG * double
    out[_HAS_LIVES], out[_DICE_KEPT] = FLAG * (kept > 0), FLAG // 5 * kept
    out[_OPENER_FLAGS + opener] = FLAG
    out[_LAST_OPENS] = FLAG * (opener == seats - 1)
