"""How each round went for a seat."""

from collections.abc import Iterable
from enum import Enum

from liarsdice.rules import Reveal


class Mark(Enum):
    """How a round went for one seat."""

    WON = "won"
    LOST = "lost"
    WATCHED = "watched"


def mark(reveal: Reveal, seat: int) -> Mark:
    """A seat lost dice or lives, came out of the call on top, or had no part in it."""
    if reveal.losses[seat] > 0:
        return Mark.LOST
    victor = reveal.caller if reveal.caller_right else reveal.bidder
    return Mark.WON if seat == victor else Mark.WATCHED


def marks(reveals: Iterable[Reveal], seat: int) -> list[Mark]:
    """One mark for each round that the seat played."""
    return [mark(reveal, seat) for reveal in reveals if reveal.hands[seat]]
