"""The league's lines: one for each member, each day's results and each of the player's skills."""

from __future__ import annotations

import re
from datetime import date
from typing import NamedTuple

from liarsdice.formats.daily_link import MAX_RENAMES, PERSON_LENGTH, read_claims, write_claims
from liarsdice.formats.fields import (
    read_day,
    read_number,
    read_text,
    require,
    write_text,
)
from liarsdice.formats.packing import DIGIT, read_digits, write_digits
from liarsdice.games import visible_name
from liarsdice.games.result import REVIEW

_PERSON = f"{DIGIT}{{{PERSON_LENGTH}}}"
_ENTRY = re.compile(rf"({_PERSON})({DIGIT})([0-6])(?:\.({DIGIT})({DIGIT}{{2}}))?({DIGIT}+)")


class Entry(NamedTuple):
    """A person's daily, as their link gave it, and what has been worked out from its moves here."""

    person: str
    moves: str
    hints: int = 0
    late: bool = False
    place: int = 0
    """0 until the moves have been replayed."""
    review: int = 0
    """Which review gave `skill`; 0 if none has."""
    skill: int = 0

    @property
    def reviewed(self) -> bool:
        """Whether this release's review gave `skill`. Another's cannot be compared with it."""
        return self.review == REVIEW

    @property
    def signed(self) -> bool:
        """Whether `person` stands for a key. Anybody can write a link's id."""
        return len(self.person) > PERSON_LENGTH


class Entries(NamedTuple):
    """Every entry for one day."""

    day: date
    entries: tuple[Entry, ...]


class OwnSkill(NamedTuple):
    """The skill of one of the player's dailies, by a later review than its result keeps."""

    day: date
    game: str
    """The checksum of its actions, since a restore can give the day another game."""
    review: int
    skill: int


class Member(NamedTuple):
    person: str
    name: str = ""
    named_on: date = date.min
    """The day of the link that gave `name`."""
    label: str = ""
    """The name given on this device, which comes first."""
    same_as: str = ""
    """The person whose row this one was merged into."""
    removed: bool = False
    renames: int = 0
    """As in the link that gave `name`."""
    apart: bool = False
    """First met in another group, and so not in the league."""

    def with_later_name(self, other: Member) -> Member:
        """With the later of two names. Which that is does not depend on which came first."""
        later = max(self, other, key=lambda m: (bool(m.name), m.renames, m.named_on, m.name))
        return self._replace(name=later.name, named_on=later.named_on, renames=later.renames)


def write_entries(filed: Entries) -> str:
    """The body of a day's line."""
    return "/".join([filed.day.isoformat(), *map(_write_entry, filed.entries)])


def _write_entry(entry: Entry) -> str:
    person, moves, hints, late, place, review, skill = entry
    score = f".{write_digits(review)}{write_digits(skill, 2)}" if review else ""
    return f"{person}{write_claims(hints, late)}{place}{score}{moves}"


def read_entries(body: str) -> Entries:
    """The inverse of `write_entries`."""
    day, *fields = body.split("/")
    return Entries(read_day(day), tuple(map(_read_entry, fields)))


def _read_entry(field: str) -> Entry:
    found = _ENTRY.fullmatch(field)
    person, claims, place, review, skill, moves = found.groups("") if found else ()
    scored = read_digits(review), read_digits(skill)
    require(scored[1] <= 100)
    return Entry(person, moves, *read_claims(claims), int(place), *scored)


def write_member(member: Member) -> str:
    """The body of a member's line."""
    person, name, named_on, label, same_as, removed, renames, apart = member
    flags = 2 * apart + removed
    body = f"{person}/{write_text(name)}/{named_on}/{write_text(label)}/{same_as}/{flags}"
    return f"{body}/{renames}" if renames else body


def read_member(body: str) -> Member:
    """The inverse of `write_member`."""
    person, name, named_on, label, same_as, removed, *more = body.split("/", 6)
    require(re.fullmatch(f"{_PERSON}/(?:{_PERSON})?", f"{person}/{same_as}"))
    name, label = visible_name(read_text(name)), visible_name(read_text(label))
    renames = read_number(more[0], 1, MAX_RENAMES) if more else 0
    apart, gone = divmod(read_number(removed, most=3), 2)
    return Member(
        person, name, read_day(named_on), label, same_as, bool(gone), renames, bool(apart)
    )


def write_own_skill(own: OwnSkill) -> str:
    """The body of its line."""
    return "/".join(map(str, own))


def read_own_skill(body: str) -> OwnSkill:
    """The inverse of `write_own_skill`."""
    day, game, review, skill = body.split("/")
    return OwnSkill(read_day(day), game, read_number(review, 1), read_number(skill, 0, 100))
