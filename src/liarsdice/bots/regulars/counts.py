"""How many dice the other cups hold, by what their players have bid."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import mul
from typing import TypeAlias

from liarsdice.bots.regulars.forecast import Forecast
from liarsdice.bots.v1.odds import SURE, Odds
from liarsdice.rules import FACES, Bid

Counts: TypeAlias = dict[int, list[int]]
"""For each face, a weight for each number of a player's dice that might count."""


def mean(weights: Sequence[int], values: Iterable[int]) -> int:
    """The weighted mean, or 0 if nothing has any weight."""
    return sum(map(mul, weights, values)) // (sum(weights) or 1)


class Truths:
    """The chances of bids, by how many of the next player's dice count."""

    def __init__(self, odds: Odds, next_dice: int, others: Iterable[Forecast]) -> None:
        self._odds, self._next_dice = odds, next_dice
        beyond: Counts = {face: [1] for face in FACES}
        for other in others:
            beyond = {face: _together(beyond[face], other.counts[face]) for face in FACES}
        self._or_more = {face: _or_more(beyond[face]) for face in FACES}

    def holds(self, bid: Bid) -> list[int]:
        needed, or_more = self._odds.needed(bid), self._or_more[bid.face]
        return [
            SURE if rest <= 0 else or_more[rest] if rest < len(or_more) else 0
            for rest in range(needed, needed - self._next_dice - 1, -1)
        ]

    def fails(self, bid: Bid) -> list[int]:
        return [SURE - holds for holds in self.holds(bid)]

    def exact(self, bid: Bid) -> list[int]:
        one_more = self.holds(Bid(bid.quantity + 1, bid.face))
        return [holds - more for holds, more in zip(self.holds(bid), one_more, strict=True)]


def _together(first: Sequence[int], second: Sequence[int]) -> list[int]:
    both = [0] * (len(first) + len(second) - 1)
    for held, weight in enumerate(first):
        for count, other in enumerate(second, held):
            both[count] += weight * other
    return both


def _or_more(weights: Sequence[int]) -> list[int]:
    whole = sum(weights)
    return [tail * SURE // whole for tail in accumulate(reversed(weights))][::-1]
