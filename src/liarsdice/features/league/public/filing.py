"""Putting the dailies that friends have sent into storage, where each group finds its own."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from enum import Enum
from functools import cache, cached_property

from liarsdice.features.league.lines import Entry, Member
from liarsdice.features.league.public.groups import joined_groups
from liarsdice.features.league.public.members import MAX_MEMBERS
from liarsdice.features.league.public.stored import LeagueStore, month_key
from liarsdice.formats.daily_link import DailyLink
from liarsdice.play.own_moves import own_moves
from liarsdice.store import Store

AHEAD = timedelta(2)
"""No time zone's date is further ahead of another's."""


class Filed(Enum):
    """What became of a link."""

    ADDED = "added"
    KNOWN = "known"
    OWN = "own"
    SECOND = "second"
    """Its sender has another result for that day. The worse of the two counts."""
    REMOVED = "removed"
    NO_ROOM = "no-room"
    """It is from somebody new, and the league has `MAX_MEMBERS`."""
    AHEAD = "ahead"
    """Its day has not begun anywhere, so a clock is wrong."""


class Filer:
    """What it stores does not depend on the order of the links. Nothing is stored before `save`."""

    def __init__(self, store: Store, today: date) -> None:
        self._today = today
        self._store, self._members = store, store.part(LeagueStore).members()
        self._changed: dict[str, Member] = {}
        self._new: dict[str, dict[date, list[Entry]]] = {}
        self._row_of = cache(self._members.row_of)
        self._day, self._month = cache(self._read_day), cache(store.part(LeagueStore).month)
        self._own_month = cache(store.month)
        self._friends = Counter(bool(member.name) for member in self._members.rows())
        """By whether they have a name. Old links may have left many nameless rows."""

    def file(self, link: DailyLink, place: int = 0, apart: bool = False) -> Filed:
        """Give the `place` of a link that has been replayed. It is `apart` if meant for a group."""
        row = self._row_of(link.person)
        if refusal := self._refusal(link, row):
            return refusal
        self._note_name(link, apart)
        games, rows = self._day(link.day)
        game, claims = (link.person, link.moves), (link.hints, link.late)
        known, second = games.get(game), row in rows
        games[game] = claims
        rows.add(row)
        if place or known != claims:
            month = self._new.setdefault(month_key(link.day), {})
            month.setdefault(link.day, []).append(Entry(*game, *claims, place))
        return Filed.KNOWN if known else Filed.SECOND if second else Filed.ADDED

    def save(self) -> Iterator[None]:
        """Store it all, with a pause after each month."""
        if self._changed:
            self._members.put(*self._changed.values())
        for days in self._new.values():
            self._store.part(LeagueStore).add(days)
            yield

    def _read_day(self, day: date) -> tuple[dict[tuple[str, str], tuple[int, bool]], set[str]]:
        """The claims of each person's games, and the rows that have a result."""
        entries = self._month(month_key(day)).get(day, ())
        games = {(entry.person, entry.moves): (entry.hints, entry.late) for entry in entries}
        own = {self._members.me} if day in self._own_month(day.year, day.month) else set()
        return games, own | {self._row_of(person) for person, _ in games}

    def _refusal(self, link: DailyLink, row: str) -> Filed | None:
        if link.day - self._today > AHEAD:
            return Filed.AHEAD
        if row == self._members.me:
            # A game from another of the player's devices counts here as it does for friends.
            own = self._store.daily(link.day)
            return Filed.OWN if own and own.record and own_moves(own.record) == link.moves else None
        if link.person not in self._members.all:
            return Filed.NO_ROOM if self._friends[bool(link.name)] >= MAX_MEMBERS else None
        return Filed.REMOVED if self._members[row].removed else None

    @cached_property
    def _in_groups(self) -> set[str]:
        groups = (it for it in joined_groups(self._store) if not it.membership.league)
        return {person for group in groups for person in group.linked}

    def _note_name(self, link: DailyLink, apart: bool) -> None:
        old = self._members.all.get(link.person)
        member = Member(link.person, link.name, link.day, renames=link.renames)
        if old:
            member = old.with_later_name(member)
        else:
            member = member._replace(apart=apart or link.person in self._in_groups)
        self._friends[bool(link.name)] += old is None
        if member != old:
            self._members.all[link.person] = self._changed[link.person] = member
