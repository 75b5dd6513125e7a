"""The network for two players. It reads only the bids, and answers for every cup at once.

That is what lets training weigh all the cups against each other exactly. Training compiles the
features with numba, so they keep to integers in flat sequences.
"""

from collections.abc import MutableSequence, Sequence
from operator import mul

from liarsdice.bots.master import duel_columns as col
from liarsdice.bots.master import features as f
from liarsdice.bots.master.network import ONE, Network
from liarsdice.rules import ZHAI

FEATURES = f.ROWS * col.WIDTH
# An offer's outputs: a logit for each number of dice that the other cup must supply, then a
# weight for each trait. A cup's traits add up from what it holds of each face.
NEEDS, TRAITS = 9, 6
OFFER_OUTPUTS = NEEDS + TRAITS
# A face's outputs: its offers, then by trait and dice held, its part in that trait.
PARTS = f.STEPS * OFFER_OUTPUTS
FACE_OUTPUTS = PARTS + TRAITS * 6
TABLE_OUTPUTS = 2 * OFFER_OUTPUTS  # Liar! and the second call


def need_of(quantity: int, held: int) -> int:
    """Which of an offer's logits applies. The first is for two dice or more to spare."""
    return min(max(quantity - held + 2, 0), NEEDS - 1)


def logits(network: Network, position: Sequence[int], odds: Sequence[int]) -> list[int]:
    """A logit for each of the offers but a pass, given the mover's cup."""
    described, total = [0] * FEATURES, f.total_dice(position)
    describe_duel(position, odds, described)
    rows, calls = network.outputs(described)
    faces = [f.face_of(position, row) for row in range(6)]
    held = [f.held_of(position, face) for face in faces]
    parts = (row[PARTS + dice :: 6] for row, dice in zip(rows, held, strict=True))
    traits = [max(sum(trait), 0) for trait in zip(*parts, strict=True)]

    def logit(outputs: list[int], offer: int, bid: int) -> int:
        at = offer * OFFER_OUTPUTS
        need = need_of(f.quantity_of(bid), f.held_of(position, f.suit_of(bid)))
        from_traits: int = sum(map(mul, outputs[at + NEEDS : at + OFFER_OUTPUTS], traits))
        return outputs[at + need] + from_traits // ONE

    bids = [
        logit(row, step, f.offered_bid(position, total, face, step))
        for row, face in zip(rows, faces, strict=True)
        for step in range(f.STEPS)
    ]
    return [*bids, *(logit(calls, call, f.standing_bid(position)) for call in range(2))]


def describe_duel(position: Sequence[int], odds: Sequence[int], out: MutableSequence[int]) -> None:
    """Write what both players can see into `out`, which holds `FEATURES` zeros."""
    total, standing = f.total_dice(position), f.standing_bid(position)
    for row in range(6):
        at, face = row * col.WIDTH, f.face_of(position, row)
        least = position[f.LEAST + face - 1]
        out[at + col.FACE_FLAGS + face - 1] = f.UNIT
        out[at + col.IS_STANDING_FACE] = f.UNIT * (row == 0 and standing > 0)
        if least:
            out[at + col.LEAST_FLAGS + min(least, 8) - 1] = f.UNIT
            out[at + col.LEAST_KEEPS_QUANTITY] = f.UNIT * (least == f.quantity_of(standing))
            for step in range(4):
                chance = f.at_least(odds, least + step, total, f.sides_of(position, face))
                out[at + col.PUBLIC_CHANCE_OVER_LEAST + step] = chance
        least = position[f.LEAST + face - 1 + ZHAI]
        if least:
            out[at + col.ZHAI_LEAST_FLAGS + min(max(least, 2), 6) - 2] = f.UNIT
            out[at + col.ZHAI_PUBLIC_CHANCE] = f.at_least(odds, least, total, 1)
    describe_duel_bids(position, odds, total, out)
    describe_duel_table(position, odds, total, out)


def describe_duel_bids(
    position: Sequence[int], odds: Sequence[int], total: int, out: MutableSequence[int]
) -> None:
    """The rest of the faces' rows: the last eight bids, then each player's on that face."""
    made, first = position[f.MADE], f.face_of(position, 0)
    last_row = own_row = -1
    last_boldness = 0
    for turn in range(made):
        quantity, suit = f.quantity_of(position[f.BIDS + turn]), f.suit_of(position[f.BIDS + turn])
        row, ago = (suit - first) % 6, made - turn
        boldness = f.UNIT - f.at_least(odds, quantity, total, f.sides_of(position, suit))
        if suit > ZHAI:
            out[row * col.WIDTH + col.ZHAI_BOLDNESS + ago % 2] = boldness
        if ago <= 8:
            out[row * col.WIDTH + col.RECENT_BID + ago - 1] = f.UNIT
            out[row * col.WIDTH + col.RECENT_BOLDNESS + ago - 1] = boldness
            out[row * col.WIDTH + col.RECENT_ZHAI + ago - 1] = f.UNIT * (suit > ZHAI)
        block = col.OTHER_BLOCK if ago % 2 else col.MOVER_BLOCK
        at = row * col.WIDTH + block
        out[at + col.BID_QUANTITY_FLAGS + min(quantity, 7) - 1] = f.UNIT
        out[at + col.WAS_FIRST_BID] = max(out[at + col.WAS_FIRST_BID], f.UNIT * (turn < 2))
        out[at + col.RISE_IN_BOLDNESS] = max(2 * (boldness - last_boldness) - 1, 0)
        out[at + col.BOLDNESS] = boldness
        out[at + col.BIDS_ON_FACE] = min(out[at + col.BIDS_ON_FACE] + 64, 255)
        if row != last_row:
            out[at + col.SWITCHED_TO] = f.UNIT
            if last_row >= 0:
                out[last_row * col.WIDTH + block + col.LEFT_OTHERS_FACE] = f.UNIT
        if own_row >= 0 and row != own_row:
            out[own_row * col.WIDTH + block + col.LEFT_OWN_FACE] = f.UNIT
        own_row, last_row, last_boldness = last_row, row, boldness


def describe_duel_table(
    position: Sequence[int], odds: Sequence[int], total: int, out: MutableSequence[int]
) -> None:
    """The last row: the rules, the dice counts and the standing bid."""
    at, mover, made = f.TABLE_ROW * col.WIDTH, position[f.MOVER], position[f.MADE]
    mine, theirs = position[f.COUNTS + mover], position[f.COUNTS + 1 - mover]
    out[at + col.ONES_FLAGS + position[f.ONES]] = f.UNIT
    out[at + col.ONES_ARE_WILD] = f.UNIT * (position[f.ONES] != f.PLAIN)
    out[at + col.SPOT_ON] = f.UNIT * (position[f.EXACT] == f.SPOT_ON)
    out[at + col.NO_OPENING_ON_ONES] = f.UNIT * (not position[f.OPEN_ONES])
    out[at + col.OTHER_OPENED] = f.UNIT * mover
    out[at + col.MOVER_DICE_FLAGS + mine - 1] = f.UNIT
    out[at + col.OTHER_DICE_FLAGS + theirs - 1] = f.UNIT
    out[at + col.TOTAL_FLAGS + total - 2] = f.UNIT
    out[at + col.MOVER_DICE], out[at + col.OTHER_DICE] = 32 * mine, 32 * theirs
    out[at + col.MADE_FLAGS + min(made, 8)] = f.UNIT
    out[at + col.HAS_ZHAI] = f.UNIT * position[f.HAS_ZHAI]
    out[at + col.DOUBLE] = f.UNIT * position[f.DOUBLE]
    out[at + col.DIFFERENCE] = f.UNIT * position[f.DIFFERENCE]
    if position[f.LIVES]:
        out[at + col.MOVER_LIVES_FLAGS + position[f.LIVES + mover] - 1] = f.UNIT
        out[at + col.OTHER_LIVES_FLAGS + position[f.LIVES + 1 - mover] - 1] = f.UNIT
    if not made:
        return
    quantity, suit = f.quantity_of(f.standing_bid(position)), f.suit_of(f.standing_bid(position))
    sides = f.sides_of(position, suit)
    out[at + col.STANDING_IS_ZHAI] = f.UNIT * position[f.HAS_ZHAI] * (sides == 1)
    out[at + col.STANDING_QUANTITY_FLAGS + min(quantity, 8) - 1] = f.UNIT
    out[at + col.STANDING_FACE_FLAGS + (suit - 1) % 6] = f.UNIT
    for held in range(6):
        out[at + col.CHANCE_IF_MOVER_HOLDS + held] = f.at_least(
            odds, quantity - held, theirs, sides
        )
        out[at + col.CHANCE_IF_OTHER_HOLDS + held] = f.at_least(odds, quantity - held, mine, sides)
