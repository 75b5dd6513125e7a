"""When a player calls: many rules of thumb, each believed as far as it has been right."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from liarsdice.bots.regulars.arithmetic import BIT, faded, log
from liarsdice.bots.v1.odds import SURE, at_least, clamp


class Doubts(NamedTuple):
    """What a player might go by, facing a bid. The higher, the more it argues for a call."""

    false: int
    """The chance that the bid is false, by their own dice."""
    excess: int
    """How far it is above their own dice and the average of the rest, in sixths of a die."""
    blind: int
    """How far it is above the average of the whole table, likewise."""
    exact: int
    """The chance that it is exact, by their own dice."""


def doubts(quantity: int, held: int, dice: int, hidden: int, sides: int) -> Doubts:
    """How a bid looks to a player with `held` dice that count."""
    true = at_least(quantity - held, hidden, sides)
    return Doubts(
        SURE - true,
        6 * (quantity - held) - hidden * sides,
        6 * quantity - (dice + hidden) * sides,
        true - at_least(quantity - held + 1, hidden, sides),
    )


class Rule(NamedTuple):
    """Call when one of the `Doubts` passes a threshold."""

    doubt: int
    threshold: int
    width: int
    """The span of that doubt over which the call goes from unlikely to likely."""
    slips: int
    """How often the player does the other thing, even so."""
    rarity: int
    """How much less it is believed than the commonest rule, before anything is known."""

    def chance(self, seen: Doubts) -> int:
        rise = clamp(SURE // 2 + (seen[self.doubt] - self.threshold) * SURE // self.width)
        return self.slips + rise * (SURE - 2 * self.slips) // SURE


def _rules(doubt: str, thresholds: Sequence[int], usual: int, step: int, rarity: int) -> list[Rule]:
    """A strict, a loose and an erratic rule at each threshold."""
    return [
        Rule(
            Doubts._fields.index(doubt),
            threshold,
            width * step,
            slips,
            rarity + abs(threshold - usual) * 3 // step,
        )
        for threshold in thresholds
        for width, slips in ((1, 4), (4, 20), (8, 100))
    ]


LIAR = (
    *_rules("false", (200, 340, 430, 500, 560, 620, 680, 740, 800, 860, 920, 975), 620, 60, 0),
    *_rules("excess", (-7, -4, -1, 1, 3, 5, 7, 9, 11, 14, 18), 5, 2, 0),
    *_rules("blind", (-7, -3, -1, 1, 3, 5, 7, 10, 14, 40), 5, 2, BIT),
)
EXACT = tuple(_rules("exact", (200, 280, 350, 420, 550, 800, 1500), 420, 60, 0))

_FORGIVEN = 10 * BIT
"""No rule falls further behind than this, so that one comes back if the player changes."""
_HEEDED, _UNHEEDED = 10, 5 * BIT
"""At most so many rules are heeded, and none that is so far behind."""


def unknown(rules: Sequence[Rule]) -> list[int]:
    """How far each rule is behind the best, before anything is known."""
    return [min(rule.rarity, 3 * BIT) for rule in rules]


def updated(rules: Sequence[Rule], behind: Sequence[int], seen: Doubts, called: bool) -> list[int]:
    """How far each rule is behind the best, after one more decision: Bayes' rule, in logarithms."""
    chances = [rule.chance(seen) for rule in rules]
    scores = [b - _log(c if called else SURE - c) for b, c in zip(behind, chances, strict=True)]
    best = min(scores)
    return [min(score - best, _FORGIVEN) for score in scores]


_log = cache(log)


class Caller:
    """The chance of a call, by the rules that are most believed."""

    def __init__(self, rules: Sequence[Rule], behind: Sequence[int]) -> None:
        best = sorted(zip(behind, rules, strict=True))[:_HEEDED]
        leads = [(steps - best[0][0], rule) for steps, rule in best]
        self._believed = [(faded(lead), rule) for lead, rule in leads if lead < _UNHEEDED]
        self._whole = sum(weight for weight, _ in self._believed)

    def chance(self, seen: Doubts) -> int:
        return sum([weight * rule.chance(seen) for weight, rule in self._believed]) // self._whole
