"""Everything that can happen at a table. All of it is public."""

from typing import NamedTuple, TypeAlias

from liarsdice.rules import Action

Hand: TypeAlias = tuple[int, ...]


class Dealt(NamedTuple):
    """The cups are shaken for that round."""

    round_number: int


class Move(NamedTuple):
    """An action, the seat that took it, and the number of its round."""

    round_number: int
    seat: int
    action: Action


class Opened(NamedTuple):
    """A cup is lifted, after a call."""

    round_number: int
    seat: int
    hand: Hand


class Left(NamedTuple):
    """Those seats leave the game, which makes that round void."""

    round_number: int
    seats: tuple[int, ...]


Event: TypeAlias = Dealt | Move | Opened | Left
