"""How many dice the other cups hold, by what their players have bid."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import mul
from typing import TypeAlias

from liarsdice.bots.regulars.forecast import Forecast
from liarsdice.bots.v1.odds import SURE, Odds
from liarsdice.bots.v1.stakes import Premium
from liarsdice.rules import Bid, Suit

Counts: TypeAlias = dict[Suit, list[int]]
"""For each suit, a weight for each number of a player's dice that might count."""


def mean(weights: Sequence[int], values: Iterable[int]) -> int:
    """The weighted mean, or 0 if nothing has any weight."""
    return sum(map(mul, weights, values)) // (sum(weights) or 1)


class Truths:
    """The chances of bids, by how many of the next player's dice count."""

    def __init__(self, odds: Odds, next_dice: int, others: Iterable[Forecast]) -> None:
        self._odds, self._next_dice = odds, next_dice
        beyond: Counts = {suit: [1] for suit in odds.sides}
        for other in others:
            beyond = {suit: _together(beyond[suit], other.counts[suit]) for suit in odds.sides}
        self._or_more = {suit: _or_more(beyond[suit]) for suit in odds.sides}

    def holds(self, bid: Bid) -> list[int]:
        needed, or_more = self._odds.needed(bid), self._or_more[bid.suit]
        return [
            SURE if rest <= 0 else or_more[rest] if rest < len(or_more) else 0
            for rest in range(needed, needed - self._next_dice - 1, -1)
        ]

    def fails(self, bid: Bid) -> list[int]:
        return [SURE - holds for holds in self.holds(bid)]

    def exact(self, bid: Bid) -> list[int]:
        one_more = self.holds(bid.at(bid.quantity + 1))
        return [holds - more for holds, more in zip(self.holds(bid), one_more, strict=True)]

    def with_premium(self, values: list[int], bid: Bid, premium: Premium) -> list[int]:
        """The values of a doubt that costs one, once its premium is added."""
        if not premium.steps:
            return values
        added = [SURE * premium.far_too_high] * len(values)
        for margin, step in premium.steps:
            reached = self.holds(bid.at(bid.quantity + margin))
            added = [so_far + step * chance for so_far, chance in zip(added, reached, strict=True)]
        return [value + more // SURE for value, more in zip(values, added, strict=True)]


def _together(first: Sequence[int], second: Sequence[int]) -> list[int]:
    both = [0] * (len(first) + len(second) - 1)
    for held, weight in enumerate(first):
        for count, other in enumerate(second, held):
            both[count] += weight * other
    return both


def _or_more(weights: Sequence[int]) -> list[int]:
    whole = sum(weights)
    return [tail * SURE // whole for tail in accumulate(reversed(weights))][::-1]
