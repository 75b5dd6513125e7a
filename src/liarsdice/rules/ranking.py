"""How 1s count, and which bids follow which."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from functools import cache, lru_cache

from liarsdice.rules.actions import FACES, ZHAI, Bid, Suit

_WITH_ZHAI = (*FACES, *(face + ZHAI for face in FACES[1:]))
_HIGHEST = max(_WITH_ZHAI) + 1


class Ones(Enum):
    """The part that 1s play."""

    PLAIN = "plain"
    WILD = "wild"
    WILD_HIGH = "wild-high"
    WILD_DOUBLE = "wild-double"
    STARS = "stars"
    ZHAI = "zhai"

    def __str__(self) -> str:
        return self.value

    @property
    def suits(self) -> tuple[Suit, ...]:
        """Those that can be bid."""
        return _WITH_ZHAI if self is Ones.ZHAI else FACES

    @property
    def has_zhai(self) -> bool:
        """Whether a bid can be zhai."""
        return self is Ones.ZHAI

    @property
    def are_stars(self) -> bool:
        """Whether a 1 is drawn and named as a star."""
        return self is Ones.STARS

    def is_zhai(self, suit: Suit) -> bool:
        """Whether bids in `suit` are zhai. Where any can be, those on 1s are, though unmarked."""
        return self is Ones.ZHAI and self.sides(suit) == 1

    def counts_as(self, die: int, suit: Suit) -> bool:
        """Whether a die counts towards a bid in `suit`."""
        if suit > ZHAI:
            return die == suit - ZHAI
        return die == suit or (die == 1 and self is not Ones.PLAIN)

    def count(self, dice: Iterable[int], suit: Suit) -> int:
        """How many of some dice count towards a bid in `suit`."""
        dice = tuple(dice)
        if suit > ZHAI:
            return dice.count(suit - ZHAI)
        return dice.count(suit) + (0 if suit == 1 or self is Ones.PLAIN else dice.count(1))

    def sides(self, suit: Suit) -> int:
        """How many of a die's six sides count towards a bid in `suit`."""
        return 1 if suit == 1 or suit > ZHAI or self is Ones.PLAIN else 2


@cache
def ranked_bids(ones: Ones, total: int) -> tuple[Bid, ...]:
    """Every bid on `total` dice, lowest first. Only a later one can follow an earlier one."""

    def height(bid: Bid) -> tuple[int, int]:
        if bid.face != 1:
            return bid.quantity, bid.suit
        if ones is Ones.WILD_DOUBLE:
            return 2 * bid.quantity, _HIGHEST
        if ones is Ones.STARS:
            return 2 * bid.quantity - 1, _HIGHEST
        return bid.quantity, _HIGHEST if ones in (Ones.WILD_HIGH, Ones.ZHAI) else 1

    bids = (Bid.of(quantity, suit) for quantity in range(1, total + 1) for suit in ones.suits)
    return tuple(sorted(bids, key=height))


@cache
def ranks(ones: Ones, total: int) -> dict[Bid, int]:
    """Each bid's index in `ranked_bids`."""
    return {bid: rank for rank, bid in enumerate(ranked_bids(ones, total))}


def higher_bids(ones: Ones, total: int, bid: Bid) -> tuple[Bid, ...]:
    """The bids that can follow `bid`, lowest first."""
    if ones.is_zhai(bid.suit):
        return _after_zhai(total, bid)
    return ranked_bids(ones, total)[ranks(ones, total)[bid] + 1 :]


def opening_bids(ones: Ones, total: int, seats: int) -> tuple[Bid, ...]:
    """The bids that are high enough to open, lowest first."""
    return _zhai_openings(total, seats) if ones is Ones.ZHAI else ranked_bids(ones, total)


@lru_cache(256)
def _after_zhai(total: int, bid: Bid) -> tuple[Bid, ...]:
    """Making 1s wild again, which is called fei, takes twice as many."""
    later = ranked_bids(Ones.ZHAI, total)[ranks(Ones.ZHAI, total)[bid] + 1 :]
    return tuple([b for b in later if b.quantity >= Ones.ZHAI.sides(b.suit) * bid.quantity])


@cache
def _zhai_openings(total: int, seats: int) -> tuple[Bid, ...]:
    least = {1: seats, 2: (3 * seats + 1) // 2}
    bids = ranked_bids(Ones.ZHAI, total)
    return tuple([bid for bid in bids if bid.quantity >= least[Ones.ZHAI.sides(bid.suit)]])
