"""The network for two players. It reads only the bids, and answers for every cup at once.

That is what lets training weigh all the cups against each other exactly. Training compiles the
features with numba, so they keep to integers in flat sequences.
"""

from collections.abc import MutableSequence, Sequence
from operator import mul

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
        leaning: int = sum(map(mul, outputs[at + NEEDS : at + OFFER_OUTPUTS], traits))
        return outputs[at + need] + leaning // ONE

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
        out[at + face - 1] = f.UNIT
        out[at + 6] = f.UNIT * (row == 0 and standing > 0)
        if least:
            out[at + 6 + min(least, 8)] = f.UNIT
            out[at + 15] = f.UNIT * (least == standing // 8)
            for step in range(4):
                chance = f.at_least(odds, least + step, total, f.sides_of(position, face))
                out[at + 16 + step] = chance
    describe_exchange(position, odds, total, out)
    describe_stakes(position, odds, total, out)


def describe_exchange(
    position: Sequence[int], odds: Sequence[int], total: int, out: MutableSequence[int]
) -> None:
    """Columns 20 to 63 of the faces' rows: the last eight bids, then each player's on that face."""
    made, first = position[f.MADE], f.face_of(position, 0)
    last_row = own_row = -1
    last_boldness = 0
    for turn in range(made):
        quantity, face = position[f.BIDS + turn] // 8, position[f.BIDS + turn] % 8
        row, ago = (face - first) % 6, made - turn
        boldness = f.UNIT - f.at_least(odds, quantity, total, f.sides_of(position, face))
        if ago <= 8:
            out[row * f.WIDTH + 19 + ago] = f.UNIT
            out[row * f.WIDTH + 27 + ago] = boldness
        player = 36 + 14 * (ago % 2)
        at = row * f.WIDTH + player
        out[at + min(quantity, 7) - 1] = f.UNIT
        out[at + 7] = max(out[at + 7], f.UNIT * (turn < 2))
        out[at + 8] = max(2 * (boldness - last_boldness) - 1, 0)
        out[at + 9] = boldness
        out[at + 10] = min(out[at + 10] + 64, 255)
        if row != last_row:
            out[at + 11] = f.UNIT
            if last_row >= 0:
                out[last_row * f.WIDTH + player + 12] = f.UNIT
        if own_row >= 0 and row != own_row:
            out[own_row * f.WIDTH + player + 13] = f.UNIT
        own_row, last_row, last_boldness = last_row, row, boldness


def describe_stakes(
    position: Sequence[int], odds: Sequence[int], total: int, out: MutableSequence[int]
) -> None:
    """The last row: the rules, the dice counts and the standing bid."""
    at, mover, made = 6 * f.WIDTH, position[f.MOVER], position[f.MADE]
    mine, theirs = position[f.COUNTS + mover], position[f.COUNTS + 1 - mover]
    out[at + position[f.ONES]] = f.UNIT
    out[at + 4] = f.UNIT * (position[f.ONES] != f.PLAIN)
    out[at + 5] = f.UNIT * (position[f.EXACT] == f.SPOT_ON)
    out[at + 6] = f.UNIT * (not position[f.OPEN_ONES])
    out[at + 7] = f.UNIT * mover
    out[at + 7 + mine] = out[at + 12 + theirs] = out[at + 16 + total] = f.UNIT
    out[at + 27], out[at + 28] = 32 * mine, 32 * theirs
    out[at + 29 + min(made, 8)] = f.UNIT
    if not made:
        return
    quantity, face = f.standing_bid(position) // 8, f.standing_bid(position) % 8
    sides = f.sides_of(position, face)
    out[at + 37 + min(quantity, 8)] = out[at + 45 + face] = f.UNIT
    for held in range(6):
        out[at + 52 + held] = f.at_least(odds, quantity - held, theirs, sides)
        out[at + 58 + held] = f.at_least(odds, quantity - held, mine, sides)
