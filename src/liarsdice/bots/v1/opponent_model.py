"""Hard's model of an ordinary player: how much each action appeals, given the cup.

Each function gives one appeal for every number of the player's dice that count for the face.
"""

from functools import lru_cache
from typing import NamedTuple

from liarsdice.bots.v1.odds import SURE, at_least

# By the chance that the player gives the bid, in tenths.
_LEAST_RAISE = (2, 6, 13, 27, 50, 90, 135, 185, 225, 250, 250)
_JUMP = (0, 0, 1, 3, 12, 50, 120, 170, 140, 80, 50)
_DOUBT = (21000, 11500, 5800, 2500, 1000, 350, 120, 50, 20, 0, 0)

# By the dice that they hold beyond an average cup's, from two fewer to four more.
_PREFERENCE = (1, 3, 10, 48, 160, 360, 640)

_TRUST = 400
"""How far they believe that the last bidder holds one of the face."""


class FaceView(NamedTuple):
    """How one face looks from a player's seat."""

    dice: int
    hidden: int
    sides: int
    backed: bool
    """Whether the standing bid is on this face."""


# The caches are small enough to fill in a few games, so a tab does not go on growing.
@lru_cache(2048)
def bid_appeal(face: FaceView, quantity: int, jump: bool) -> list[int]:
    """The appeal of one bid."""
    appeals = _JUMP if jump else _LEAST_RAISE
    return [
        1 + appeals[tenths] * _preference(6 * held - face.dice * face.sides)
        for held, tenths in enumerate(_tenths(face, quantity))
    ]


@lru_cache(384)
def face_appeal(face: FaceView, least: int) -> list[int]:
    """The appeal of all the bids on one face together, from the quantity `least` up."""
    quantities = range(least, face.dice + face.hidden + 1)
    appeals = [bid_appeal(face, quantity, quantity > least) for quantity in quantities]
    return list(map(sum, zip(*appeals, strict=True)))


@lru_cache(128)
def call_appeal(face: FaceView, quantity: int) -> list[int]:
    """The appeal of calling Liar! on a bid."""
    return [_DOUBT[tenths] for tenths in _tenths(face, quantity)]


def _tenths(face: FaceView, quantity: int) -> list[int]:
    dice, hidden, sides, backed = face
    trust = _TRUST if backed else 0
    return [
        (
            trust * at_least(needed - 1, hidden - 1, sides)
            + (SURE - trust) * at_least(needed, hidden, sides)
        )
        * 10
        // (SURE * SURE)
        for needed in range(quantity, quantity - dice - 1, -1)
    ]


def _preference(surplus: int) -> int:
    whole, sixths = divmod(surplus + 12, 6) if surplus < 24 else (5, 6)
    return (_PREFERENCE[whole] * (6 - sixths) + _PREFERENCE[whole + 1] * sixths) // 6
