"""Every cup of one size, and the faces that each way of choosing would bid from it."""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import TypeAlias

from liarsdice.bots.v1.odds import at_least
from liarsdice.rules import FACES, Bid, Ones

WHOLE = 60
"""A whole choice, which any tie of up to six faces shares out evenly."""
Shares: TypeAlias = dict[int, list[int]]
"""For each face, how much of each cup's `WHOLE` choice goes to it."""


class Cups:
    """Each list has an entry for every cup, in the same order."""

    def __init__(self, dice: int, ones: Ones) -> None:
        self.dice, self.ones = dice, ones
        hands = list(combinations_with_replacement(FACES, dice))
        self.index = {hand: n for n, hand in enumerate(hands)}
        self.rolls = [factorial(dice) // prod(map(factorial, Counter(h).values())) for h in hands]
        shown = {face: [hand.count(face) for hand in hands] for face in FACES}
        wild = ones.counts_as(1, 2)
        natural = FACES[wild:]
        self.held = {suit: [ones.count(hand, suit) for hand in hands] for suit in ones.suits}
        counts = list(zip(*(self.held[face] for face in natural), strict=True))
        self.by_cup: dict[str, Shares] = {
            "most": self._shared([_tied(natural, row, max(row)) for row in counts]),
            "highest of most": self._shared([_tied(natural, row, max(row))[-1:] for row in counts]),
            "fewest": self._shared([_tied(natural, row, min(row)) for row in counts]),
            "missing": self._shared([[f for f in natural if f not in hand] for hand in hands]),
            "any die": {face: [WHOLE * n // dice for n in shown[face]] for face in FACES},
        }

        self.kinds = {face: self._kinds(face) for face in FACES}

    def _kinds(self, face: int) -> tuple[list[tuple[int, ...]], list[int]]:
        """The few distinct rows of shares that `by_cup` gives a face, and which each cup has."""
        rows = list(zip(*(shares[face] for shares in self.by_cup.values()), strict=True))
        numbers = {row: number for number, row in enumerate(dict.fromkeys(rows))}
        return list(numbers), [numbers[row] for row in rows]

    def _shared(self, picks: list[list[int]]) -> Shares:
        return {f: [WHOLE // len(pick) if f in pick else 0 for pick in picks] for f in FACES}


def _tied(faces: tuple[int, ...], counts: tuple[int, ...], count: int) -> list[int]:
    return [face for face, held in zip(faces, counts, strict=True) if held == count]


cups_of = cache(Cups)


@lru_cache(128)
def likeliest(cups: Cups, hidden: int, bids: tuple[Bid, ...]) -> bytes:
    """For each cup, the suit of the likeliest of `bids`. The earlier bid takes a tie."""
    ranks = []
    for order, bid in enumerate(bids):
        quantity, suit = bid.quantity, bid.suit
        sides = cups.ones.sides(suit)
        rank = [
            (at_least(quantity - held, hidden, sides) * 16 - order) * 16 + suit
            for held in range(cups.dice + 1)
        ]
        ranks.append(map(rank.__getitem__, cups.held[suit]))
    return bytes([max(row) % 16 for row in zip(*ranks, strict=True)])
