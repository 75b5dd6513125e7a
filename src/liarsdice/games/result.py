"""A finished game, and what its review found."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import Enum
from typing import NamedTuple

from liarsdice.engine import Record, Table
from liarsdice.games.game import Kind, Lineage
from liarsdice.games.players import Player, people
from liarsdice.rules import Action, Rules


class Fault(Enum):
    """The kinds of mistake that a review tells apart."""

    EARLY_CALL = "early-call"
    LATE_CALL = "late-call"
    RASH_EXACT = "rash-exact"
    MISSED_EXACT = "missed-exact"
    OVERBID = "overbid"
    UNDERBID = "underbid"
    WRONG_FACE = "wrong-face"
    RASH_DOUBLE = "rash-double"
    MISSED_DOUBLE = "missed-double"
    WRONG_ZHAI = "wrong-zhai"


class Mistake(NamedTuple):
    """A mistake, by the index of its action in the record."""

    at: int
    fault: Fault


REVIEW = 3
"""The number of this release's review. It goes up whenever any game would be scored differently."""


class Note(NamedTuple):
    """Where some scores came from, and what they leave out."""

    review: int
    """The review that made them."""
    further: tuple[Fault, ...]
    """The kind of each mistake beyond the worst few."""


FIRST_NOTE = Note(1, ())

THEMES = ("calling", "ones", "reading", "bluffing", "endgames")
_HALF_SKILL = 0.15
"""The average loss, in stakes, that scores 50."""


def skill_for(loss: float) -> int:
    """The score for decisions that lose this many stakes on average."""
    slip = loss / _HALF_SKILL
    return int(100 / (1 + slip * slip))


class Losses(NamedTuple):
    """What some decisions gave away."""

    decisions: int
    hundredths: int
    """Of a stake, in all."""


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
    note: Note = field(default=FIRST_NOTE, compare=False)
    themes: tuple[Losses, ...] = field(default=(), compare=False)
    """For each of `THEMES`. Empty until they are worked out, and once the moves are dropped."""


MAX_MISTAKES = 5
NO_PLACE = 0


def places_after(rounds: Sequence[Table]) -> tuple[int | None, ...]:
    """The places after those rounds. Whoever the game went on without has `NO_PLACE`."""
    left = {seat for table in rounds if table.winner is None for seat in table.left}
    return tuple(NO_PLACE if seat in left else at for seat, at in enumerate(rounds[-1].places))


@dataclass(frozen=True, slots=True)
class Result:
    """A finished game. `id`, `kind`, `day` and the rest are as in its `Game`."""

    id: str
    kind: Kind
    day: date
    rules: Rules
    players: tuple[Player, ...]
    place: int
    """The person's place; among friends, that of the first person; if live, that of `seat`.

    It is `NO_PLACE` for a seat that left a live game, or still had dice when it ended unfinished.
    """
    hints: int = 0
    coached: bool = False
    record: Record | None = None
    """Always kept for dailies, and for the latest 200 of each other sort of game.

    It ends when the people's places are settled or, if the rest was played out, at the last die.
    A live game's ends with any round from the one that settled `seat`'s place.
    """
    rival: tuple[Action, ...] = ()
    scores: Scores | None = None
    seat: int | None = None
    """In a live game, the seat of the person at this device; None for every other kind."""
    lineage: Lineage | None = None
    gave_up: bool = False
    """Whether a step of the ladder was given up. Its record ends there, and its place is last."""
    time: int = field(default=0, compare=False)
    """Its place in the order of play, in seconds since 1970. The store gives it."""
    unknown: tuple[tuple[str, str], ...] = ()
    """Named fields of a later release, which are kept as they are."""
    overdue: bool = field(default=False, compare=False)
    """Whether a daily was finished once its date had ended everywhere."""
    portraits: tuple[str, ...] = field(default=(), compare=False)
    """In a live game, by seat, the animals that people had chosen."""

    @property
    def late(self) -> bool:
        """As friends count a daily. For a streak, it is enough to have begun on the day."""
        return self.kind is Kind.LATE or self.overdue

    @property
    def own_seat(self) -> int | None:
        """The seat of this device's player; None if several people shared the device."""
        seats = people(self.players)
        return seats[0] if len(seats) == 1 and self.seat is None else self.seat
