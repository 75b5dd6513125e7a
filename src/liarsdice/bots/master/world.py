"""What the networks for the games beyond the classic ones are told besides: zhai, and the stakes.

These are the last `MORE` columns of each row, and the shipped weights depend on every number.
Training compiles these very functions with numba, so they keep to integers in flat sequences.
"""

from collections.abc import MutableSequence, Sequence

from liarsdice.bots.master import features as f
from liarsdice.rules import ZHAI

MORE = 24
WIDTH = f.WIDTH + MORE

# A face's row. The bids run by who made them: the mover, the last bidder, the next player, others.
_SHOWN_FLAGS, _SHORT, _SPARE, _ZHAI_LEAST, _ZHAI_NEEDS_FLAGS, _ZHAI_CHANCE = 0, 4, 5, 6, 7, 11
_ZHAI_BIDS, _ZHAI_STANDS, _FEI, _EXACT, _LEAST_IS_ZHAI = 13, 17, 18, 19, 22
# The table's row. A player's stock is four flags: whether it is over 1, 2, 3 and 4.
_HAS_ZHAI, _DOUBLE, _DIFFERENCE, _HAS_LIVES, _STANDING_IS_ZHAI = range(5)
_OWN_STOCK, _NEXT_STOCK, _LAST_STOCK, _OTHERS_STOCK, _ON_THEIR_LAST = 5, 9, 13, 17, 18
_STANDING_SHORT, _STANDING_SPARE, _ZHAI_BIDS_MADE = 19, 20, 21


def describe_world(position: Sequence[int], odds: Sequence[int], out: MutableSequence[int]) -> None:
    """Fill in the end of each of the rows in `out`."""
    width, total = len(out) // f.ROWS, f.total_dice(position)
    for row in range(6):
        _describe_face(position, odds, total, row, out, (row + 1) * width - MORE)
    seats, mover, first = position[f.SEATS], position[f.MOVER], f.face_of(position, 0)
    table, was_zhai = len(out) - MORE, False
    for turn in range(position[f.MADE] * position[f.HAS_ZHAI]):
        bid, behind = position[f.BIDS + turn], (mover - turn) % seats
        at, zhai = (
            ((bid % 8 - first) % 6 + 1) * width - MORE,
            f.sides_of(position, f.suit_of(bid)) == 1,
        )
        if zhai:
            out[at + _ZHAI_BIDS + (behind if behind < 2 else 2 + (behind < seats - 1))] = f.UNIT
            out[table + _ZHAI_BIDS_MADE] = min(out[table + _ZHAI_BIDS_MADE] + 48, 255)
        elif was_zhai:
            out[at + _FEI] = f.UNIT
        was_zhai = zhai
    out[width - MORE + _ZHAI_STANDS] = out[table + _STANDING_IS_ZHAI] = f.UNIT * was_zhai
    _describe_table(position, odds, total, out, table)


def _describe_face(
    position: Sequence[int],
    odds: Sequence[int],
    total: int,
    row: int,
    out: MutableSequence[int],
    at: int,
) -> None:
    face, hidden = f.face_of(position, row), total - position[f.COUNTS + position[f.MOVER]]
    shown, sides = position[f.HAND + face - 1], f.sides_of(position, face)
    out[at + _SHOWN_FLAGS + min(shown, 3)] = f.UNIT
    least = position[f.LEAST + face - 1]
    if position[f.DIFFERENCE] and least:
        wanted = least - f.held_of(position, face)
        out[at + _SHORT] = _mean_short(odds, wanted, hidden, sides)
        out[at + _SPARE] = _mean_spare(odds, wanted, hidden, sides)
        for more in range(3):
            holds = f.at_least(odds, wanted + more, hidden, sides)
            out[at + _EXACT + more] = holds - f.at_least(odds, wanted + more + 1, hidden, sides)
    least = position[f.LEAST + face - 1 + ZHAI * (face > 1)]
    if position[f.HAS_ZHAI] and least:
        out[at + _ZHAI_LEAST] = min(24 * least, 255)
        out[at + _ZHAI_NEEDS_FLAGS + min(max(least - shown, 0), 3)] = f.UNIT
        for fewer in range(2):
            out[at + _ZHAI_CHANCE + fewer] = f.at_least(odds, least - shown - 1 - fewer, hidden, 1)
        out[at + _LEAST_IS_ZHAI] = f.UNIT * (not position[f.LEAST + face - 1])


def _describe_table(
    position: Sequence[int], odds: Sequence[int], total: int, out: MutableSequence[int], at: int
) -> None:
    seats, mover = position[f.SEATS], position[f.MOVER]
    out[at + _HAS_ZHAI] = f.UNIT * position[f.HAS_ZHAI]
    out[at + _DOUBLE] = f.UNIT * position[f.DOUBLE]
    out[at + _DIFFERENCE] = f.UNIT * position[f.DIFFERENCE]
    out[at + _HAS_LIVES] = f.UNIT * (position[f.LIVES] > 0)
    for over in range(4):
        out[at + _OWN_STOCK + over] = 64 * (f.stock_of(position, mover) > over + 1)
        out[at + _NEXT_STOCK + over] = 64 * (f.stock_of(position, (mover + 1) % seats) > over + 1)
        out[at + _LAST_STOCK + over] = 64 * (f.stock_of(position, (mover - 1) % seats) > over + 1)
    for ahead in range(1, seats):
        stock = f.stock_of(position, (mover + ahead) % seats)
        out[at + _OTHERS_STOCK] += 10 * stock
        out[at + _ON_THEIR_LAST] += 48 * (stock == 1)
    bid = f.standing_bid(position)
    if bid:
        suit, hidden = f.suit_of(bid), total - position[f.COUNTS + mover]
        wanted, sides = f.quantity_of(bid) - f.held_of(position, suit), f.sides_of(position, suit)
        out[at + _STANDING_SHORT] = _mean_short(odds, wanted, hidden, sides)
        out[at + _STANDING_SPARE] = _mean_spare(odds, wanted, hidden, sides)


def _mean_short(odds: Sequence[int], wanted: int, hidden: int, sides: int) -> int:
    """By how many dice, up to three, the hidden ones fall short on average, in halves of `UNIT`."""
    short = 0
    for fewer in range(3):
        short += f.UNIT - f.at_least(odds, wanted - fewer, hidden, sides)
    return short // 2


def _mean_spare(odds: Sequence[int], wanted: int, hidden: int, sides: int) -> int:
    """Likewise, the dice that they have to spare."""
    spare = 0
    for more in range(1, 4):
        spare += f.at_least(odds, wanted + more, hidden, sides)
    return spare // 2
