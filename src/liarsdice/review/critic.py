"""The critic: a network that reads the opponents' bids, and says how each raise turns out."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from liarsdice.bots.master import features as f
from liarsdice.bots.master.network import ONE, Network
from liarsdice.bots.master.position import flatten
from liarsdice.review.arithmetic import exp, shares
from liarsdice.review.data import named_for, read
from liarsdice.review.features import STEPS, WIDTH, describe_position, rated
from liarsdice.review.forecast import VERDICTS, Margins, Verdicts
from liarsdice.review.opponents import Opponents, kind_of
from liarsdice.rules import ZHAI, Suit, View, rolls_exactly

# A face's outputs: the first four of `Sequel`, for each rated bid and each verdict; the tilts,
# which bend the exact odds towards what the bids suggest; those for zhai; and each bid's slope.
SEQUEL_OUTPUTS = 4
BID_OUTPUTS = SEQUEL_OUTPUTS * len(VERDICTS)
FEW_HITS = 6
TILT_OUTPUTS = 4 + FEW_HITS
TILTS = BID_OUTPUTS * STEPS
SLOPES = TILTS + 2 * TILT_OUTPUTS
FACE_OUTPUTS = SLOPES + STEPS

_FAR = 3
"""How many spreads from the average count the tilts keep growing."""
_SURE = 12
"""A logit that leaves no doubt."""
_TRACE = 1e-9
"""A chance that may be only a rounding error."""


class Sequel(NamedTuple):
    """What follows a raise, under one verdict on it."""

    liar: float
    """The logit of Liar! on it, against its being raised."""
    second: float
    """The same for the exact call, or the double."""
    returns: float
    """If it is raised, the logit of the bidder's moving again in this round."""
    gain: float
    """If it is raised, the stakes that it is worth beyond losing a die."""
    slope: float
    """How far `liar` rises with each further die that is missing, where the price depends on it."""


_SEQUELS = range(0, BID_OUTPUTS, SEQUEL_OUTPUTS)
_CALLED = [Sequel(_SURE, 0, 0, 0, 0)] * len(VERDICTS)
_NARROW: Margins = [{-1: 1.0}, {0: 1.0}, {1: 1.0}]


class SuitEstimate(NamedTuple):
    """What the critic makes of one suit."""

    at_least: list[float]
    """The chance of each count or more on the whole table, from 0 to one past the dice in play."""
    raises: dict[int, list[float]]
    """By legal quantity, `BID_OUTPUTS` outputs and the slope. The highest bids have none."""

    def verdicts(self, quantity: int) -> Verdicts:
        """The chances of each verdict on a bid."""
        holds, spare = self.at_least[quantity : quantity + 2]
        return 1 - holds, holds - spare, spare

    def margins(self, quantity: int, widest: int) -> Margins:
        """Those of a bid. Any past the widest count as that one."""
        if widest == 1:
            return _NARROW
        chances = dict.fromkeys(range(-widest, widest + 1), 0.0)
        for count, (reached, passed) in enumerate(pairwise(self.at_least)):
            chances[min(max(count - quantity, -widest), widest)] += reached - passed
        short, spare = (
            {margin: p for margin, p in chances.items() if margin * side > 0 and p > _TRACE}
            or {side: 1.0}
            for side in (-1, 1)
        )
        sides = short, {0: 1.0}, spare
        return [dict(zip(side, shares(list(side.values())), strict=True)) for side in sides]

    def sequels(self, quantity: int, *, doubles: bool) -> list[Sequel]:
        """For each verdict on a legal bid. One too high to be rated is sure to be called."""
        if outputs := self.raises.get(quantity):
            return [
                Sequel._make([*outputs[at : at + SEQUEL_OUTPUTS], outputs[-1]]) for at in _SEQUELS
            ]
        if not doubles:
            return _CALLED
        highest = self.sequels(max(self.raises), doubles=True)
        return [Sequel(_SURE, _SURE + s.second - s.liar, 0, 0, 0) for s in highest]


class Estimate(NamedTuple):
    """What the critic makes of a position."""

    suits: dict[Suit, SuitEstimate]
    passing: Verdicts
    """By the standing bid's verdict: the stakes that a pass is worth beyond losing a die."""


def estimate(view: View, against: Opponents) -> Estimate:
    """Run the critic."""
    position, described = flatten(view), [0] * (f.ROWS * WIDTH)
    describe_position(position, list(map(kind_of, against)), odds(), described)
    rows, table = network(named_for("critic", view.rules)).outputs(described)
    suits = {}
    for number, row in enumerate(rows):
        face, outputs = f.face_of(position, number), [output / ONE for output in row]
        for suit, first in ((face, TILTS), (face + ZHAI, TILTS + TILT_OUTPUTS)):
            if suit in view.ones.suits:
                at_least = _at_least(position, suit, outputs[first : first + TILT_OUTPUTS])
                suits[suit] = SuitEstimate(at_least, _raises(position, face, suit, outputs))
    return Estimate(suits, [output / ONE for output in table])


def _at_least(position: list[int], suit: Suit, tilts: list[float]) -> list[float]:
    """The exact odds, tilted: so what is impossible or certain stays so.

    The first two tilts are a slope and a curve in a count's distance from the average. The next
    two apply to the counts that reach the standing bid, and to those that pass it. The rest each
    apply to one small number of hits.
    """
    dice, sides, held = (
        f.total_dice(position),
        f.sides_of(position, suit),
        f.held_of(position, suit),
    )
    hidden = dice - position[f.COUNTS + position[f.MOVER]]
    standing = f.standing_bid(position)
    claimed = f.quantity_of(standing) if suit == f.suit_of(standing) else dice + 1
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


def _raises(
    position: list[int], face: int, suit: Suit, outputs: list[float]
) -> dict[int, list[float]]:
    """Quantities between two that are rated lie on the line between those."""
    dice, known = f.total_dice(position), {}
    for step, first in enumerate(range(0, TILTS, BID_OUTPUTS)):
        if f.suit_of(bid := rated(position, dice, face, step)) == suit:
            known[f.quantity_of(bid)] = [
                *outputs[first : first + BID_OUTPUTS],
                outputs[SLOPES + step],
            ]
    for (low, below), (high, above) in pairwise(list(known.items())):
        for quantity in range(low + 1, high):
            on = (quantity - low) / (high - low)
            known[quantity] = [a + (b - a) * on for a, b in zip(below, above, strict=True)]
    return known


odds = cache(f.packed_odds)


@cache
def network(name: str) -> Network:
    """The critic's weights, unpacked on first use."""
    return Network(read(name))
