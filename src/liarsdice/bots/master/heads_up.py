"""The network for two players. It reads only the bids, and answers for every cup at once.

That is what lets training weigh all the cups against each other exactly. Training compiles the
features with numba, so they keep to integers in flat sequences.
"""

from collections.abc import MutableSequence, Sequence
from operator import mul

from liarsdice.bots.master import duel_columns as col
from liarsdice.bots.master import features as f
from liarsdice.bots.master.network import ONE, Network

# An offer's outputs: a logit for each number of dice that the other cup must supply, then a
# weight for each trait. A cup's traits add up from what it holds of each face.
NEEDS, TRAITS = 9, 6
OFFER_OUTPUTS = NEEDS + TRAITS
# A face's outputs: its offers, then by trait and dice held, its part in that trait.
PARTS = f.STEPS * OFFER_OUTPUTS
FACE_OUTPUTS = PARTS + TRAITS * 6
TABLE_OUTPUTS = 2 * OFFER_OUTPUTS  # Liar! and the exact call


def need_of(quantity: int, held: int) -> int:
    """Which of an offer's logits applies. The first is for two dice or more to spare."""
    return min(max(quantity - held + 2, 0), NEEDS - 1)


def logits(network: Network, position: Sequence[int], odds: Sequence[int]) -> list[int]:
    """A logit for each of the offers but a pass, given the mover's cup."""
    described, total = [0] * f.FEATURES, f.total_dice(position)
    describe_duel(position, odds, described)
    rows, calls = network.outputs(described)
    faces = [f.face_of(position, row) for row in range(6)]
    held = [f.held_of(position, face) for face in faces]
    parts = (row[PARTS + dice :: 6] for row, dice in zip(rows, held, strict=True))
    traits = [max(sum(trait), 0) for trait in zip(*parts, strict=True)]

    def logit(outputs: list[int], offer: int, need: int) -> int:
        at = offer * OFFER_OUTPUTS
        from_traits: int = sum(map(mul, outputs[at + NEEDS : at + OFFER_OUTPUTS], traits))
        return outputs[at + need] + from_traits // ONE

    bids = [
        logit(row, step, need_of(f.offered(position, total, face, step), dice))
        for row, face, dice in zip(rows, faces, held, strict=True)
        for step in range(f.STEPS)
    ]
    need = need_of(f.standing_bid(position) // 8, held[0])
    return [*bids, logit(calls, 0, need), logit(calls, 1, need)]


def describe_duel(position: Sequence[int], odds: Sequence[int], out: MutableSequence[int]) -> None:
    """Write what both players can see into `out`, which holds `FEATURES` zeros."""
    total, standing = f.total_dice(position), f.standing_bid(position)
    for row in range(6):
        at, face = row * f.WIDTH, f.face_of(position, row)
        least = position[f.LEAST + face - 1]
        out[at + col.FACE_FLAGS + face - 1] = f.UNIT
        out[at + col.IS_STANDING_FACE] = f.UNIT * (row == 0 and standing > 0)
        if least:
            out[at + col.LEAST_FLAGS + min(least, 8) - 1] = f.UNIT
            out[at + col.LEAST_KEEPS_QUANTITY] = f.UNIT * (least == standing // 8)
            for step in range(4):
                chance = f.at_least(odds, least + step, total, f.sides_of(position, face))
                out[at + col.PUBLIC_CHANCE_OVER_LEAST + step] = chance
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
        quantity, face = position[f.BIDS + turn] // 8, position[f.BIDS + turn] % 8
        row, ago = (face - first) % 6, made - turn
        boldness = f.UNIT - f.at_least(odds, quantity, total, f.sides_of(position, face))
        if ago <= 8:
            out[row * f.WIDTH + col.RECENT_BID + ago - 1] = f.UNIT
            out[row * f.WIDTH + col.RECENT_BOLDNESS + ago - 1] = boldness
        block = col.OTHER_BLOCK if ago % 2 else col.MOVER_BLOCK
        at = row * f.WIDTH + block
        out[at + col.BID_QUANTITY_FLAGS + min(quantity, 7) - 1] = f.UNIT
        out[at + col.WAS_FIRST_BID] = max(out[at + col.WAS_FIRST_BID], f.UNIT * (turn < 2))
        out[at + col.RISE_IN_BOLDNESS] = max(2 * (boldness - last_boldness) - 1, 0)
        out[at + col.BOLDNESS] = boldness
        out[at + col.BIDS_ON_FACE] = min(out[at + col.BIDS_ON_FACE] + 64, 255)
        if row != last_row:
            out[at + col.SWITCHED_TO] = f.UNIT
            if last_row >= 0:
                out[last_row * f.WIDTH + block + col.LEFT_OTHERS_FACE] = f.UNIT
        if own_row >= 0 and row != own_row:
            out[own_row * f.WIDTH + block + col.LEFT_OWN_FACE] = f.UNIT
        own_row, last_row, last_boldness = last_row, row, boldness


def describe_duel_table(
    position: Sequence[int], odds: Sequence[int], total: int, out: MutableSequence[int]
) -> None:
    """The last row: the rules, the dice counts and the standing bid."""
    at, mover, made = f.TABLE_ROW * f.WIDTH, position[f.MOVER], position[f.MADE]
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
    if not made:
        return
    quantity, face = f.standing_bid(position) // 8, f.standing_bid(position) % 8
    sides = f.sides_of(position, face)
    out[at + col.STANDING_QUANTITY_FLAGS + min(quantity, 8) - 1] = f.UNIT
    out[at + col.STANDING_FACE_FLAGS + face - 1] = f.UNIT
    for held in range(6):
        out[at + col.CHANCE_IF_MOVER_HOLDS + held] = f.at_least(
            odds, quantity - held, theirs, sides
        )
        out[at + col.CHANCE_IF_OTHER_HOLDS + held] = f.at_least(odds, quantity - held, mine, sides)
