"""What is kept of a game: while it is under way, and once it is finished."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from enum import Enum
from typing import NamedTuple

from liarsdice.engine import Record
from liarsdice.rules import Action, Rules

MAX_NAME_LENGTH = 20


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
    CHALLENGE = "challenge"
    """A friend's dice, from a link."""
    FRIENDS = "friends"
    """Several people on one device."""

    @property
    def first_attempt(self) -> bool:
        """Whether the game is a date's first attempt, and so has that date as its id."""
        return self in (Kind.DAILY, Kind.LATE)


class Player(NamedTuple):
    """Who holds a seat: a computer player by its versioned id, or else a person."""

    bot: str = ""
    name: str = ""

    @property
    def level(self) -> str:
        """A computer player's id without its version; empty for a person."""
        name, _, version = self.bot.rpartition("-")
        return name if name and version.isdigit() else self.bot


def opposition(players: tuple[Player, ...]) -> str:
    """The level of all the computer players, or `mixed`."""
    levels = {player.level for player in players if player.bot}
    return levels.pop() if len(levels) == 1 else "mixed"


@dataclass(frozen=True, slots=True)
class Game:
    """All that is needed to resume a game exactly where it stood."""

    id: str
    """One attempt's identity: the date for `DAILY` and `LATE`, otherwise 8 random hex digits."""
    kind: Kind
    day: date
    """A daily's own date; for other games, the local date when they began."""
    players: tuple[Player, ...]
    record: Record
    seen: int = 0
    """How many reveals have been dismissed."""
    hints: int = 0
    """The number of turns on which the hint was shown."""
    hinted_at: int = -1
    """How many actions had been taken when it was last shown, so a turn counts only once."""
    coached: bool = False
    watching: bool = False
    """Whether the computer players are playing out the rest."""
    rival: tuple[Action, ...] = ()
    """Every action of the friend's game on the same dice, if this one came from a link."""


class Fault(Enum):
    """The kinds of mistake that a review tells apart."""

    EARLY_CALL = "early-call"
    LATE_CALL = "late-call"
    RASH_EXACT = "rash-exact"
    MISSED_EXACT = "missed-exact"
    OVERBID = "overbid"
    UNDERBID = "underbid"
    WRONG_FACE = "wrong-face"


class Mistake(NamedTuple):
    """A mistake, by the index of its action in the record."""

    at: int
    fault: Fault


@dataclass(frozen=True, slots=True)
class Scores:
    """What a review found, kept so that statistics need not review every game again."""

    skill: int
    """0 to 100."""
    luck: int
    """-100 to 100."""
    decisions: int
    bids: int
    bluffs: int
    mistakes: tuple[Mistake, ...]
    """The worst few, at most `MAX_MISTAKES`."""


MAX_MISTAKES = 5


@dataclass(frozen=True, slots=True)
class Result:
    """A finished game. `id`, `kind`, `day` and the rest are as in its `Game`."""

    id: str
    kind: Kind
    day: date
    rules: Rules
    players: tuple[Player, ...]
    place: int
    """The person's place; among friends, that of the first person."""
    hints: int = 0
    coached: bool = False
    record: Record | None = None
    """Always kept for dailies, and for the latest 200 other games."""
    rival: tuple[Action, ...] = ()
    scores: Scores | None = None
