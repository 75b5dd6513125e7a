"""How 1s count, and the order of bids that follows from it."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from functools import cache

from liarsdice.rules.actions import FACES, Bid


class Ones(Enum):
    """The part that 1s play."""

    PLAIN = "plain"
    WILD = "wild"
    WILD_HIGH = "wild-high"
    WILD_DOUBLE = "wild-double"

    def __str__(self) -> str:
        return self.value

    def counts_as(self, die: int, face: int) -> bool:
        """Whether a die counts towards a bid on `face`."""
        return die == face or (die == 1 and self is not Ones.PLAIN)

    def count(self, dice: Iterable[int], face: int) -> int:
        """How many of some dice count towards a bid on `face`."""
        dice = tuple(dice)
        return dice.count(face) + (dice.count(1) if face != 1 and self.counts_as(1, face) else 0)

    def sides(self, face: int) -> int:
        """How many of a die's six sides count towards a bid on `face`."""
        return 1 if face == 1 or self is Ones.PLAIN else 2


@cache
def ranked_bids(ones: Ones, total: int) -> tuple[Bid, ...]:
    """Every bid on `total` dice, lowest first."""

    def height(bid: Bid) -> tuple[int, int]:
        if bid.face == 1 and ones is Ones.WILD_DOUBLE:
            return 2 * bid.quantity, 7
        if bid.face == 1 and ones is Ones.WILD_HIGH:
            return bid.quantity, 7
        return bid

    bids = (Bid(quantity, face) for quantity in range(1, total + 1) for face in FACES)
    return tuple(sorted(bids, key=height))


@cache
def ranks(ones: Ones, total: int) -> dict[Bid, int]:
    """Each bid's index in `ranked_bids`."""
    return {bid: rank for rank, bid in enumerate(ranked_bids(ones, total))}
