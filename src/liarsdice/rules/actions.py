"""What a player can do on a turn, and how it is written."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple, TypeAlias

from liarsdice.rules.errors import NotationError, quoted

FACES = (1, 2, 3, 4, 5, 6)


def is_number(text: str) -> bool:
    """Whether text is 1 to 999 in its one spelling; `int` also takes signs and other scripts."""
    return text.isascii() and text.isdigit() and len(text) <= 3 and text[0] != "0"


class Bid(NamedTuple):
    """A claim that at least `quantity` dice on the whole table count as `face`.

    Which of two bids is higher depends on the rules: ask a `View`, not `<`.
    """

    quantity: int
    face: int

    def __str__(self) -> str:
        return f"{self.quantity}x{self.face}"

    @classmethod
    def parse(cls, text: str) -> Bid:
        """Read `4x5` as four 5s."""
        quantity, _, face = text.partition("x")
        if not (is_number(quantity) and is_number(face)):
            raise NotationError(f"{quoted(text)} is not a bid: write four 5s as 4x5")
        if int(face) not in FACES:
            raise NotationError(f"{quoted(text)} is not a bid: faces run from 1 to 6")
        return cls(int(quantity), int(face))


class Call(Enum):
    """An answer to the last bid. `PASS` declines the chance to call out of turn."""

    LIAR = "liar"
    SPOT_ON = "spot-on"
    CALZA = "calza"
    PASS = "pass"

    def __str__(self) -> str:
        return self.value


Action: TypeAlias = Bid | Call

_CALLS = {call.value: call for call in Call}


def parse_action(text: str) -> Action:
    """Read an action as `str` writes it."""
    if text in _CALLS:
        return _CALLS[text]
    if text[:1].isdigit():
        return Bid.parse(text)
    raise NotationError(
        f"{quoted(text)} is not an action: expected a bid such as 4x5, or {', '.join(_CALLS)}"
    )
