"""Putting the dailies that friends have sent into the league."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date, timedelta
from enum import Enum
from functools import cache

from liarsdice.formats.daily_link import DailyLink
from liarsdice.formats.league import Entry, Member
from liarsdice.store.league import month_key
from liarsdice.store.members import ME
from liarsdice.store.store import Store

MAX_MEMBERS = 100
_AHEAD = timedelta(2)
"""No time zone's date is further ahead of another's."""


class Filed(Enum):
    """What became of a link."""

    ADDED = "added"
    KNOWN = "known"
    OWN = "own"
    SECOND = "second"
    """Its sender has another result for that day, which stands."""
    REMOVED = "removed"
    NO_ROOM = "no-room"
    """It is from somebody new, and the league has `MAX_MEMBERS`."""
    AHEAD = "ahead"
    """Its day has not begun anywhere, so a clock is wrong."""


class Filer:
    """Takes links in the order that they were sent. Nothing is stored before `save`."""

    def __init__(self, store: Store, today: date) -> None:
        self._today = today
        self._store, self._members = store, store.league.members()
        self._changed: dict[str, Member] = {}
        self._new: dict[str, dict[date, list[Entry]]] = {}
        self._row_of = cache(self._members.row_of)
        self._day = cache(self._read_day)
        self._own_month = cache(store.month)

    def file(self, link: DailyLink, place: int = 0) -> Filed:
        """Give the `place` of a link that has been replayed."""
        row = self._row_of(link.person)
        if refusal := self._refusal(link, row):
            return refusal
        self._note_name(link)
        games, rows, new = self._day(link.day)
        known, second = (link.person, link.moves) in games, row in rows
        games.add((link.person, link.moves))
        rows.add(row)
        if place or not known:
            new.append(Entry(link.person, link.moves, link.hints, link.late, place))
        return Filed.KNOWN if known else Filed.SECOND if second else Filed.ADDED

    def has_name(self, person: str) -> bool:
        return bool(self._members[person].name)

    def has_game(self, day: date, moves: str) -> bool:
        """Whether anybody's result for that day has those moves."""
        return any(filed == moves for _, filed in self._day(day)[0])

    def save(self) -> Iterator[None]:
        """Store it all, with a pause after each month."""
        self._members.put(*self._changed.values())
        for days in self._new.values():
            self._store.league.add({day: new for day, new in days.items() if new})
            yield

    def _read_day(self, day: date) -> tuple[set[tuple[str, str]], set[str], list[Entry]]:
        games = {(entry.person, entry.moves) for entry in self._store.league.day(day)}
        new = self._new.setdefault(month_key(day), {}).setdefault(day, [])
        return games, {self._row_of(person) for person, _ in games}, new

    def _refusal(self, link: DailyLink, row: str) -> Filed | None:
        if link.day - self._today > _AHEAD:
            return Filed.AHEAD
        if row == ME:  # One played on another of the player's devices is filed, in their own row.
            return Filed.OWN if link.day in self._own_month(link.day.year, link.day.month) else None
        if link.person not in self._members.all:
            # Each old link with no name takes a row, so those must not use up the friends' room.
            alike = sum(bool(member.name) == bool(link.name) for member in self._members.rows())
            return Filed.NO_ROOM if alike >= MAX_MEMBERS else None
        return Filed.REMOVED if self._members[row].removed else None

    def _note_name(self, link: DailyLink) -> None:
        member = self._members[link.person]
        if link.name and link.day >= member.named_on:
            member = Member(link.person, link.name, link.day, *member[3:])
        if member != self._members.all.get(link.person):
            self._members.all[link.person] = self._changed[link.person] = member
