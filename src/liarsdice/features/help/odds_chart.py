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


class ChartFields(TypedDict):
    bars: list[BarFields]
    sliders: list[SliderFields]


class OddsChart(NamedTuple):
    """The dice in play, in the player's hand, and of those the ones that count."""

    total: int = 20
    hand: int = MAX_DICE
    matching: int = 2

    def slid(self, name: str, value: int) -> OddsChart:
        """With one slider moved, and the others as far as they must."""
        total, hand, matching = self._replace(**{name: value})
        if name == "total":
            hand = min(hand, total - 1)
        elif name == "matching":
            hand = max(hand, matching)
        return OddsChart(max(total, hand + 1), hand, min(matching, hand))

    def fields(self, ones: Ones) -> ChartFields:
        hidden, sides, matching = self.total - self.hand, ones.sides(_FACE), self.matching
        # The stretch of quantities in which the chance falls from nearly all to nearly none.
        first = matching + max(1, hidden * sides // 6 - _BARS // 3)
        bars: list[BarFields] = []
        for quantity in range(first, min(first + _BARS, matching + hidden + 1)):
            chance = Fraction(rolls_at_least(quantity - matching, hidden, sides), 6**hidden)
            width = f"{float(chance) * 100:.1f}%"
            bars.append({**bid_fields(Bid(quantity, _FACE)), "chance": chance, "width": width})
        ranges = ((2, MAX_DICE * MAX_SEATS), (1, MAX_DICE), (0, MAX_DICE))
        sliders: list[SliderFields] = [
            {
                "name": name,
                "label": say.help.slider(slider=name),
                "value": at,
                "min": low,
                "max": high,
            }
            for name, at, (low, high) in zip(self._fields, self, ranges, strict=True)
        ]
        return {"bars": bars, "sliders": sliders}
