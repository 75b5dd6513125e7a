"""The critic: a network that reads the opponents' bids, and says how each raise turns out."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from liarsdice.bots.master import features as f
from liarsdice.bots.master.network import ONE, Network
from liarsdice.bots.master.position import flatten
from liarsdice.review.arithmetic import exp, shares
from liarsdice.review.data import read
from liarsdice.review.features import MORE, STEPS, describe_more, rated
from liarsdice.review.forecast import VERDICTS, Verdicts
from liarsdice.review.opponents import Opponents, kind_of
from liarsdice.rules import View, rolls_exactly

# A face's outputs: `Sequel`, for each rated quantity and each verdict; and then the tilts, which
# bend the exact odds towards what the bids suggest.
SEQUEL_OUTPUTS = 4
BID_OUTPUTS = SEQUEL_OUTPUTS * len(VERDICTS)
TILTS = BID_OUTPUTS * STEPS
FEW_HITS = 6
FACE_OUTPUTS = TILTS + 4 + FEW_HITS

_FAR = 3
"""How many spreads from the average count the tilts keep growing."""


class Sequel(NamedTuple):
    """What follows a raise, under one verdict on it."""

    liar: float
    """The logit of Liar! on it, against its being raised."""
    exact: float
    """The same for the exact call."""
    returns: float
    """If it is raised, the logit of the bidder's moving again in this round."""
    gain: float
    """If it is raised, the stakes that it is worth beyond losing a die."""


_SEQUELS = range(0, BID_OUTPUTS, SEQUEL_OUTPUTS)
_CALLED = [Sequel(12, 0, 0, 0)] * len(VERDICTS)
"""What follows a bid that is too high to be rated."""


class FaceEstimate(NamedTuple):
    """What the critic makes of one face."""

    at_least: list[float]
    """The chance of each count or more on the whole table, from 0 to one past the dice in play."""
    raises: dict[int, list[float]]
    """By legal quantity, `BID_OUTPUTS` outputs. The highest bids have none."""

    def verdicts(self, quantity: int) -> Verdicts:
        """The chances of each verdict on a bid."""
        holds, spare = self.at_least[quantity : quantity + 2]
        return 1 - holds, holds - spare, spare

    def sequels(self, quantity: int) -> list[Sequel]:
        """For each verdict on a legal bid."""
        if not (outputs := self.raises.get(quantity)):
            return _CALLED
        return [Sequel(*outputs[at : at + SEQUEL_OUTPUTS]) for at in _SEQUELS]


class Estimate(NamedTuple):
    """What the critic makes of a position."""

    faces: dict[int, FaceEstimate]
    passing: Verdicts
    """By the standing bid's verdict: the stakes that a pass is worth beyond losing a die."""


def estimate(view: View, against: Opponents) -> Estimate:
    """Run the critic."""
    position = flatten(view)
    rows, table = network().outputs(_describe(position, against))
    faces = {}
    for number, row in enumerate(rows):
        face, outputs = f.face_of(position, number), [output / ONE for output in row]
        at_least = _at_least(position, face, outputs[TILTS:])
        faces[face] = FaceEstimate(at_least, _raises(position, face, outputs))
    return Estimate(faces, [output / ONE for output in table])


def _describe(position: list[int], against: Opponents) -> list[int]:
    first, more = [0] * f.FEATURES, [0] * (f.ROWS * MORE)
    f.describe(position, odds(), first)
    describe_more(position, list(map(kind_of, against)), odds(), more)
    described = []
    for row in range(f.ROWS):
        described += first[row * f.WIDTH : (row + 1) * f.WIDTH]
        described += more[row * MORE : (row + 1) * MORE]
    return described


def _at_least(position: list[int], face: int, tilts: list[float]) -> list[float]:
    """The exact odds, tilted: so what is impossible or certain stays so.

    The first two tilts are a slope and a curve in a count's distance from the average. The next
    two apply to the counts that reach the standing bid, and to those that pass it. The rest each
    apply to one small number of hits.
    """
    dice, sides, held = (
        f.total_dice(position),
        f.sides_of(position, face),
        f.held_of(position, face),
    )
    hidden = dice - position[f.COUNTS + position[f.MOVER]]
    claimed = f.standing_bid(position) // 8 if face == f.standing_bid(position) % 8 else dice + 1
    slope, curve, reached, passed, *few = tilts
    weights = []
    for hits, (rolls, far) in enumerate(prior(hidden, sides)):
        tilt = far * (slope + far * curve / 4) + (few[hits] if hits < FEW_HITS else 0.0)
        tilt += reached * (held + hits >= claimed) + passed * (held + hits > claimed)
        weights.append(rolls * exp(tilt))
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


def _raises(position: list[int], face: int, outputs: list[float]) -> dict[int, list[float]]:
    """Quantities between two that are rated lie on the line between those."""
    dice = f.total_dice(position)
    known = {
        quantity: outputs[BID_OUTPUTS * step : BID_OUTPUTS * (step + 1)]
        for step in range(STEPS)
        if (quantity := rated(position, dice, face, step))
    }
    for (low, below), (high, above) in pairwise(list(known.items())):
        for quantity in range(low + 1, high):
            on = (quantity - low) / (high - low)
            known[quantity] = [a + (b - a) * on for a, b in zip(below, above, strict=True)]
    return known


odds = cache(f.packed_odds)


@cache
def network() -> Network:
    """The critic's weights, unpacked on first use."""
    return Network(read("critic"))
