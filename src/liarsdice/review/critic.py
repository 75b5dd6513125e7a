"""The critic: a network that reads the bids, and says how each raise tends to turn out."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from liarsdice.bots.master import features as f
from liarsdice.bots.master.network import ONE, Network
from liarsdice.bots.master.position import flatten
from liarsdice.review.arithmetic import exp, shares
from liarsdice.review.data import read
from liarsdice.review.forecast import VERDICTS, Verdicts
from liarsdice.rules import Bid, View, rolls_exactly

# A face's outputs: a bonus for each of Master's offers and each verdict; then the tilts, which bend
# the exact odds towards what the bids suggest; then the tilts for when every opponent is Medium.
OFFER_OUTPUTS = len(VERDICTS)
TILT_OUTPUTS = 4  # slope, curve, reached, passed: see `_at_least`
TILTS = OFFER_OUTPUTS * f.STEPS
MEDIUM_TILTS = TILTS + TILT_OUTPUTS
FACE_OUTPUTS = MEDIUM_TILTS + TILT_OUTPUTS

_FAR = 3
"""How many spreads from the average count the tilts keep growing."""
_SURE_CALL = 4
"""A bid this many dice above Master's highest offer is taken to be called at once."""


class FaceEstimate(NamedTuple):
    """What the critic makes of one face."""

    at_least: list[float]
    """The chance of each count or more on the whole table, from 0 to one past the dice in play."""
    bonuses: dict[int, Verdicts]
    """By legal quantity: the stakes that the bid is worth beyond its being called at once."""

    def verdicts(self, quantity: int) -> Verdicts:
        """The chances of each verdict on a bid."""
        holds, spare = self.at_least[quantity : quantity + 2]
        return 1 - holds, holds - spare, spare


class Estimate(NamedTuple):
    """What the critic makes of a position."""

    faces: dict[int, FaceEstimate]
    passing: Verdicts
    """By the standing bid's verdict: the stakes that a pass is worth beyond losing a die."""


def estimate(view: View) -> Estimate:
    """Run the critic."""
    position = flatten(view)
    rows, table = _outputs(position)
    faces = {
        face: FaceEstimate(
            _at_least(position, face, row[TILTS:MEDIUM_TILTS]), _bonuses(position, face, row)
        )
        for face, row in rows.items()
    }
    return Estimate(faces, table)


def odds_among_mediums(view: View, bid: Bid) -> Verdicts:
    """The chances of each verdict on a bid, when every other player is Medium."""
    position = flatten(view)
    tilts = _outputs(position)[0][bid.face][MEDIUM_TILTS:]
    return FaceEstimate(_at_least(position, bid.face, tilts), {}).verdicts(bid.quantity)


def _outputs(position: list[int]) -> tuple[dict[int, list[float]], list[float]]:
    described = [0] * f.FEATURES
    f.describe(position, odds(), described)
    rows, table = network().outputs(described)
    faces = {f.face_of(position, n): [out / ONE for out in row] for n, row in enumerate(rows)}
    return faces, [output / ONE for output in table]


def _at_least(position: list[int], face: int, tilts: list[float]) -> list[float]:
    """The exact odds, tilted: so what is impossible or certain stays so.

    The first two tilts are a slope and a curve in a count's distance from the average. The others
    apply to the counts that reach the standing bid, and to those that pass it.
    """
    dice, sides, held = (
        f.total_dice(position),
        f.sides_of(position, face),
        f.held_of(position, face),
    )
    hidden = dice - position[f.COUNTS + position[f.MOVER]]
    claimed = f.standing_bid(position) // 8 if face == f.standing_bid(position) % 8 else dice + 1
    slope, curve, reached, passed = tilts
    weights = []
    for hits, (rolls, far) in enumerate(prior(hidden, sides), held):
        tilt = far * (slope + far * curve / 4) + reached * (hits >= claimed)
        weights.append(rolls * exp(tilt + passed * (hits > claimed)))
    tails = [0.0] * (dice + 2)
    for count, chance in reversed(list(enumerate(shares(weights), held))):
        tails[count] = min(tails[count + 1] + chance, 1.0)
    tails[: held + 1] = [1.0] * (held + 1)
    return tails


@cache
def prior(hidden: int, sides: int) -> list[tuple[float, float]]:
    """For each number of hits, the rolls that give it and its distance from the average."""
    spread = 0.6 + hidden / 12
    distances = [(hits - hidden * sides / 6) / spread for hits in range(hidden + 1)]
    return [
        (float(rolls_exactly(hits, hidden, sides)), min(max(far, -_FAR), _FAR))
        for hits, far in enumerate(distances)
    ]


def _bonuses(position: list[int], face: int, outputs: list[float]) -> dict[int, Verdicts]:
    """The network rates Master's offers. The other quantities lie on lines between those."""
    dice = f.total_dice(position)
    known = [
        (quantity, outputs[OFFER_OUTPUTS * step : OFFER_OUTPUTS * (step + 1)])
        for step in range(f.STEPS)
        if (quantity := f.offered(position, dice, face, step))
    ]
    if not known:
        return {}
    called = known[-1][0] + _SURE_CALL
    none = [0.0, 0.0, 0.0]
    bonuses: dict[int, Verdicts] = dict.fromkeys(range(called, dice + 1), none)
    for (low, (a, b, c)), (high, (x, y, z)) in pairwise([*known, (called, none)]):
        for quantity in range(low, min(high, dice + 1)):
            on = (quantity - low) / (high - low)
            bonuses[quantity] = a + (x - a) * on, b + (y - b) * on, c + (z - c) * on
    return bonuses


odds = cache(f.odds_table)


@cache
def network() -> Network:
    """The critic's weights, unpacked on first use."""
    return Network(read("critic"))
