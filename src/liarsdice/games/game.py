"""A game under way, and what the people playing it have been shown."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from enum import Enum
from typing import NamedTuple

from liarsdice.engine import Record
from liarsdice.games.players import Player
from liarsdice.rules import Action


class Kind(Enum):
    """Why a game was played, which decides what it counts for."""

    DAILY = "daily"
    """The first attempt at a daily, begun on its own date. Only these make a streak."""
    LATE = "late"
    """The first attempt at the daily of an earlier date."""
    PRACTICE = "practice"
    """A further attempt at a daily's dice."""
    FREE = "free"
    """One person against computer players, on a fresh seed."""
    LADDER = "ladder"
    """A step of the ladder. It is rated, so it has no hints, and giving it up is a loss."""
    CHALLENGE = "challenge"
    """A friend's dice, from a link."""
    FRIENDS = "friends"
    """Several people on one device."""
    LIVE = "live"
    """Several people, each on their own device. Only a result has this kind, and it has no seed."""

    @property
    def first_attempt(self) -> bool:
        """Whether the game is a date's first attempt, and so has that date as its id."""
        return self in (Kind.DAILY, Kind.LATE)


class Lineage(NamedTuple):
    """Which earlier games the memory in a game's record was learnt from."""

    teaches: bool = False
    """Whether later games go on from this one."""
    erased: int = 0
    """The time of the erasing that was the latest when the game began."""
    games: int = 0
    until: int = 0
    """The time of the last of those games, in the order of play."""


@dataclass(frozen=True, slots=True)
class Game:
    """A game's own state, which is the same wherever it is played."""

    id: str
    """One attempt's identity: the date for `DAILY` and `LATE`, otherwise 8 random hex digits."""
    kind: Kind
    day: date
    """A daily's own date; for other games, the local date when they began."""
    players: tuple[Player, ...]
    record: Record
    rival: tuple[Action, ...] = ()
    """Every action of the friend's game on the same dice, if this one came from a link."""
    lineage: Lineage | None = None
    """Every game has one that is on the ladder, teaches, or begins with a memory."""


class Shown(NamedTuple):
    """What the people at this device have been shown of a game."""

    reveals: int = 0
    """How many reveals have been dismissed."""
    hints: int = 0
    """The number of turns on which the hint was shown."""
    hinted_at: int = -1
    """How many actions had been taken when it was last shown, so a turn counts only once."""
    coached: bool = False
    watching: bool = False
    """Whether the computer players are playing out the rest."""
    gave_up: bool = False
    """Whether the game ended there. No slot holds such a game."""


class Save(NamedTuple):
    """What a slot holds: all that is needed to resume a game exactly where it stood."""

    game: Game
    shown: Shown = Shown()
