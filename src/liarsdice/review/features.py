"""What the review's networks are told, beside what Master is told of a position.

Fitting compiles these very functions with numba, so they keep to integers in flat sequences.
`kinds` holds each opponent's index in `KINDS`, in turn order from the next player. The weights
depend on every column's number.
"""

from collections.abc import MutableSequence, Sequence

from liarsdice.bots.master import features as f

STEPS = 8
"""How many quantities of each face the critic rates."""
MORE = 48
"""The columns that the critic adds to each of Master's rows."""
WIDTH = f.WIDTH + MORE

# Added to a face's row.
_FACE_FLAGS, _LEAST_FLAGS, _CHANCE, _PUBLIC_CHANCE, _BIDDER_KIND = 0, 6, 18, 26, 34
_BID_ELSEWHERE, _PASSED_OVER, _OWN_BIDS = 45, 46, 47
# Added to the table's row.
_NEXT_KIND, _LAST_KIND, _KIND_SHARES, _TOTAL_FLAGS = 0, 11, 22, 33
_DICE_AFTER_NEXT, _ON_LAST_DIE, _OWN_SHARE = 45, 46, 47

# The equity network's inputs. Seats are counted from the player whose chance it gives.
_DICE_FLAGS, _LAST_DICE_FLAGS, _OPENER_FLAGS, _LAST_OPENS, _SEATS_FLAGS = 0, 30, 35, 41, 42
_ONES_FLAGS, _EXACT_FLAGS, _DICE, _KIND_OF_NEXT = 47, 51, 54, 60
_KIND_OF_LAST, _DICE_BY_KIND, _SEATS_BY_KIND, EQUITY_INPUTS = 71, 82, 93, 104
FLAG = 640
"""What 1.0 is, in the equity network's inputs and outputs."""


def rated(position: Sequence[int], total: int, face: int, step: int) -> int:
    """A quantity that the critic rates, or 0: the least legal one, then a run round the average."""
    quantity = position[f.LEAST + face - 1] + 0
    if quantity and step:
        quantity = max(quantity + 1, total * f.sides_of(position, face) // 6 - 2) + step - 1
    return quantity if quantity <= total else 0


def describe_more(
    position: Sequence[int], kinds: Sequence[int], odds: Sequence[int], out: MutableSequence[int]
) -> None:
    """Write the critic's own columns into `out`, which holds `MORE` zeros for each row."""
    total, seats, mover = f.total_dice(position), position[f.SEATS], position[f.MOVER]
    mine, first = position[f.COUNTS + mover], f.face_of(position, 0)
    for row in range(6):
        at, face = row * MORE, f.face_of(position, row)
        sides, held = f.sides_of(position, face), f.held_of(position, face)
        out[at + _FACE_FLAGS + face - 1] = f.UNIT
        for step in range(STEPS):
            quantity = rated(position, total, face, step)
            if quantity:
                out[at + _CHANCE + step] = f.at_least(odds, quantity - held, total - mine, sides)
                out[at + _PUBLIC_CHANCE + step] = f.at_least(odds, quantity, total, sides)
                if not step:
                    out[at + _LEAST_FLAGS + min(quantity, 12) - 1] = f.UNIT

    for turn in range(position[f.MADE]):
        bid, ahead = position[f.BIDS + turn], (turn - mover) % seats
        at = (bid % 8 - first) % 6 * MORE
        if not ahead:
            out[at + _OWN_BIDS] = min(out[at + _OWN_BIDS] + 64, 255)
            continue
        out[at + _BIDDER_KIND + kinds[ahead - 1]] = f.UNIT
        before, dice = position[f.BIDS + turn - 1] if turn else 0, position[f.COUNTS + turn % seats]
        for face in range(1, 7):
            if face != bid % 8:
                at = (face - first) % 6 * MORE
                out[at + _BID_ELSEWHERE] = min(out[at + _BID_ELSEWHERE] + 10 * dice, 255)
                if turn and face > before % 8 and bid // 8 > before // 8:
                    out[at + _PASSED_OVER] = min(out[at + _PASSED_OVER] + 16 * dice, 255)

    at = f.TABLE_ROW * MORE
    out[at + _NEXT_KIND + kinds[0]] = out[at + _LAST_KIND + kinds[seats - 2]] = f.UNIT
    for ahead in range(1, seats):
        dice = position[f.COUNTS + (mover + ahead) % seats]
        out[at + _KIND_SHARES + kinds[ahead - 1]] += f.UNIT * dice // (total - mine)
        out[at + _ON_LAST_DIE] += 48 * (dice == 1)
    out[at + _TOTAL_FLAGS + min(total, 13) - 2] = f.UNIT
    out[at + _DICE_AFTER_NEXT] = 32 * position[f.COUNTS + (mover + 2) % seats]
    out[at + _OWN_SHARE] = 255 * mine // total


def describe_opening(
    ones: int,
    exact: int,
    counts: Sequence[int],
    kinds: Sequence[int],
    opener: int,
    out: MutableSequence[int],
) -> None:
    """Write a round before its roll into `out`, which holds `EQUITY_INPUTS` zeros."""
    seats = len(counts)
    for ahead in range(seats):
        out[_DICE_FLAGS + 5 * ahead + counts[ahead] - 1] = FLAG
        out[_DICE + ahead] = FLAG // 5 * counts[ahead]
    for ahead in range(1, seats):
        kind = max(kinds[ahead - 1], 1)  # Over a whole match, a sound player is Master's equal.
        out[_DICE_BY_KIND + kind] += FLAG // 10 * counts[ahead]
        out[_SEATS_BY_KIND + kind] += FLAG // 2
    out[_KIND_OF_NEXT + max(kinds[0], 1)] = out[_KIND_OF_LAST + max(kinds[seats - 2], 1)] = FLAG
    out[_LAST_DICE_FLAGS + counts[seats - 1] - 1] = out[_SEATS_FLAGS + seats - 2] = FLAG
    out[_OPENER_FLAGS + opener] = out[_ONES_FLAGS + ones] = out[_EXACT_FLAGS + exact] = FLAG
    out[_LAST_OPENS] = FLAG * (opener == seats - 1)
