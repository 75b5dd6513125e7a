"""What a player can do on a turn, and how it is written."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple, TypeAlias

from liarsdice.rules.errors import NotationError, quoted

FACES = (1, 2, 3, 4, 5, 6)

Suit: TypeAlias = int
"""What a bid counts: its face, plus `ZHAI` if the bid is zhai."""
ZHAI = 6


def is_number(text: str) -> bool:
    """Whether text is 1 to 999 in its one spelling; `int` also takes signs and other scripts."""
    return text.isascii() and text.isdigit() and len(text) <= 3 and text[0] != "0"


class _Pair(NamedTuple):
    quantity: int
    face: int


class Bid(_Pair):
    """A claim that at least `quantity` dice on the whole table count as `face`.

    In a `zhai` bid, 1s are not wild. A bid on 1s counts only 1s anyway, so it is never marked.
    Which of two bids is higher depends on the rules: ask a `View`, not `<`.
    """

    __slots__ = ()
    zhai = False

    def __new__(cls, quantity: int, face: int, zhai: bool = False) -> Bid:
        return tuple.__new__(_ZhaiBid if zhai and face != 1 else Bid, (quantity, face))

    @staticmethod
    def of(quantity: int, suit: Suit) -> Bid:
        """The bid of so many in a suit."""
        return Bid(quantity, suit - ZHAI, True) if suit > ZHAI else Bid(quantity, suit)

    @property
    def suit(self) -> Suit:
        """What counts for it."""
        return self.face

    def at(self, quantity: int) -> Bid:
        """The same bid, of another quantity."""
        return Bid(quantity, self.face, self.zhai)

    def __str__(self) -> str:
        return f"{self.quantity}x{self.face}{'z' * self.zhai}"

    @classmethod
    def parse(cls, text: str) -> Bid:
        """Read `4x5` as four 5s, and `4x5z` as the same, zhai."""
        quantity, _, face = text.removesuffix("z").partition("x")
        if not (is_number(quantity) and is_number(face)):
            raise NotationError(f"{quoted(text)} is not a bid: write four 5s as 4x5")
        if int(face) not in FACES:
            raise NotationError(f"{quoted(text)} is not a bid: faces run from 1 to 6")
        return cls(int(quantity), int(face), text.endswith("z"))


class _ZhaiBid(Bid):
    """A class and not a third field, so that every bid unpacks into two numbers."""

    __slots__ = ()
    zhai = True

    @property
    def suit(self) -> Suit:
        return self.face + ZHAI

    def __eq__(self, other: object) -> bool:
        return type(other) is _ZhaiBid and tuple.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((self.quantity, self.face + ZHAI))

    def __reduce__(self) -> tuple[type[Bid], tuple[int, int, bool]]:
        return Bid, (self.quantity, self.face, True)

    def __repr__(self) -> str:
        return f"Bid(quantity={self.quantity}, face={self.face}, zhai=True)"


class Call(Enum):
    """An answer to the last bid. `PASS` declines the chance to call out of turn."""

    LIAR = "liar"
    SPOT_ON = "spot-on"
    CALZA = "calza"
    DOUBLE = "double"
    PASS = "pass"

    @property
    def doubts(self) -> bool:
        """Whether it says that the bid is too high."""
        return self is Call.LIAR or self is Call.DOUBLE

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
