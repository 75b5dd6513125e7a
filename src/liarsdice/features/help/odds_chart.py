"""The help's chart: how a bid's chance falls as its quantity rises."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple, TypedDict

from liarsdice.rules import MAX_DICE, MAX_SEATS, Bid, Ones, rolls_at_least
from liarsdice.ui.table.pieces import BidFields, bid_fields
from liarsdice.ui.words import Say, say

_BARS, _FACE = 9, 4


class BarFields(BidFields):
    chance: Fraction
    width: str


class SliderFields(TypedDict):
    name: str
    label: Say
    value: int
    min: int
    max: int


class KindFields(TypedDict):
    sides: int
    label: Say
    current: bool


class ChartFields(TypedDict):
    kinds: list[KindFields]
    bars: list[BarFields]
    sliders: list[SliderFields]


class OddsChart(NamedTuple):
    """The dice in play, in the player's hand, and of those the ones that count."""

    total: int = 20
    hand: int = MAX_DICE
    matching: int = 2
    sides: int = 2
    """How many of a die's sides count for the bids charted, where the rules have both kinds."""

    def slid(self, name: str, value: int) -> OddsChart:
        """With one slider moved, and the others as far as they must."""
        total, hand, matching, sides = self._replace(**{name: value})
        if name == "total":
            hand = min(hand, total - 1)
        elif name == "matching":
            hand = max(hand, matching)
        return OddsChart(max(total, hand + 1), hand, min(matching, hand), sides)

    def fields(self, ones: Ones) -> ChartFields:
        examples = Bid(1, _FACE), Bid(1, _FACE, zhai=True) if ones.has_zhai else Bid(1, 1)
        bid = next((it for it in examples if ones.sides(it.suit) == self.sides), examples[0])
        hidden, sides, matching = self.total - self.hand, ones.sides(bid.suit), self.matching
        # The stretch of quantities in which the chance falls from nearly all to nearly none.
        first = matching + max(1, hidden * sides // 6 - _BARS // 3)
        bars: list[BarFields] = []
        for quantity in range(first, min(first + _BARS, matching + hidden + 1)):
            chance = Fraction(rolls_at_least(quantity - matching, hidden, sides), 6**hidden)
            width = f"{float(chance) * 100:.1f}%"
            bars.append({**bid_fields(bid.at(quantity)), "chance": chance, "width": width})
        ranges = ((2, MAX_DICE * MAX_SEATS), (1, MAX_DICE), (0, MAX_DICE))
        sliders: list[SliderFields] = [
            {
                "name": name,
                "label": say.help.slider(slider=name),
                "value": at,
                "min": low,
                "max": high,
            }
            for name, at, (low, high) in zip(self._fields, self, ranges, strict=False)
        ]
        rare = say.help.chart_zhai() if ones.has_zhai else say.help.chart_ones(face=1)
        kinds: list[KindFields] = [
            {"sides": 2, "label": say.help.chart_ordinary(), "current": sides == 2},
            {"sides": 1, "label": rare, "current": sides == 1},
        ]
        return {"kinds": kinds if ones.sides(_FACE) == 2 else [], "bars": bars, "sliders": sliders}
