"""Friends' dailies, by month."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import date
from itertools import count
from typing import TypeAlias

from liarsdice.formats.league import Entry, read_entries, write_entries
from liarsdice.games.result import REVIEW
from liarsdice.store.line_store import Edit, LineStore
from liarsdice.store.members import MEMBERS, Members, merge_members
from liarsdice.store.storage import StorageError

LEAGUE_FOLDER = "league/"

Entries: TypeAlias = tuple[Entry, ...]
Change: TypeAlias = Callable[[Entries], Iterable[Entry]]

_edits = count()


def month_key(day: date) -> str:
    """Where a day's results are kept."""
    return LEAGUE_FOLDER + day.isoformat()[:7]


def is_league_key(key: str) -> bool:
    """Whether a key holds members or results."""
    return key == MEMBERS or bool(re.fullmatch(f"{LEAGUE_FOLDER}[0-9]{{4}}-[0-9]{{2}}", key))


def joined(entries: Entries, new: Iterable[Entry]) -> Entries:
    """A day's entries with some more. Two for one game become one, whichever came first."""
    games = {(entry.person, entry.moves): entry for entry in entries}
    for entry in new:
        old = games.get((entry.person, entry.moves), entry)
        further = max(old, entry, key=lambda it: (it.review, it.place))
        claims = max(old.hints, entry.hints), old.late or entry.late
        games[entry.person, entry.moves] = Entry(*entry[:2], *claims, *further[4:])
    return tuple(games.values())


class LeagueStore:
    """Every call reads storage afresh."""

    def __init__(self, lines: LineStore) -> None:
        self._lines = lines
        self._found: dict[date, dict[str, tuple[int, int | None] | None]] = {}
        """By day and moves, the place and skill worked out in this visit; None if illegal.

        They can be worked out again, so they never queue for room in storage as results do.
        """

    @property
    def saved(self) -> bool:
        """False while members or results are only in memory, as storage is full or blocked."""
        return not self._lines.waits(LEAGUE_FOLDER)

    def members(self) -> Members:
        return Members(self._lines)

    def months(self) -> list[str]:
        """The keys that hold results, oldest first."""
        keys = self._lines.listing(LEAGUE_FOLDER)
        return [key for key in keys if is_league_key(key) and key != MEMBERS]

    def month(self, key: str, start: str = "") -> dict[date, Entries]:
        days = self._lines.read(key, read_entries, start)
        return {day: self._with_figures(day, entries) for day, entries in days}

    def day(self, day: date) -> Entries:
        return self.month(month_key(day), str(day)).get(day, ())

    def friends_on(self, day: date) -> int:
        """How many friends have a result for that day."""
        if not (entries := self.day(day)):
            return 0
        members = self.members()
        rows = {members.row_of(entry.person) for entry in entries} - {members.me}
        return sum(not members.hidden(row) for row in rows)

    def add(self, new: Mapping[date, Iterable[Entry]]) -> None:
        """File entries that are all of one month."""
        for day in new.keys() & self._found.keys():  # An illegal one is found out, and told, again.
            self._found[day] = {moves: it for moves, it in self._found[day].items() if it}
        self._change(
            {day: lambda old, more=[*more]: joined(old, more) for day, more in new.items()}
        )

    def set_figures(self, day: date, moves: str, place: int, skill: int | None = None) -> None:
        """Keep what a day's entries with those moves have come to."""
        self._found.setdefault(day, {})[moves] = place, skill
        self._store_figures(day)

    def drop(self, day: date, moves: str) -> None:
        """Take out a day's entries with those moves, which are illegal."""
        self._found.setdefault(day, {})[moves] = None
        self._store_figures(day)

    def remove(self, row: str) -> None:
        """Delete a row's results, and file no more for it."""
        members = self.members()
        members.put(members[row]._replace(removed=True))
        gone = {person for person in members.all if members.row_of(person) == row}
        for key in self.months():
            days = self.month(key)
            self._change(dict.fromkeys(days, lambda old: (e for e in old if e.person not in gone)))

    def _with_figures(self, day: date, entries: Entries) -> Entries:
        if day not in self._found:
            return entries
        found, kept = self._found[day], []
        for entry in entries:
            if figures := found.get(entry.moves, (entry.place, None)):
                place, skill = figures
                score = (entry.review, entry.skill) if skill is None else (REVIEW, skill)
                kept.append(Entry(*entry[:4], place, *score))
        return tuple(kept)

    def _store_figures(self, day: date) -> None:
        def change(old: Entries) -> Entries:
            # A later release's figures stay, or its tab and ours would undo each other for ever.
            return joined(self._with_figures(day, old), (e for e in old if e.review > REVIEW))

        with suppress(StorageError):
            self._lines.edit_now(month_key(day), _editing({day: change}))

    def _change(self, changes: Mapping[date, Change]) -> None:
        if changes:
            self._lines.edit(month_key(min(changes)), str(next(_edits)), _editing(changes))


def _editing(changes: Mapping[date, Change]) -> Edit:
    """While storage is full an edit is made again at every read, so it remembers its answer."""
    last: tuple[list[str], list[str]] | None = None

    def edit(bodies: list[str]) -> list[str]:
        nonlocal last
        if last is None or last[0] != bodies:
            lines = {body.partition("/")[0]: body for body in bodies}
            for day, change in changes.items():
                with suppress(ValueError):  # The next read sets the line aside.
                    old = read_entries(lines.get(str(day), str(day)))[1]
                    lines[str(day)] = write_entries(day, change(old))
            last = bodies, sorted(body for body in lines.values() if "/" in body)
        return last[1]

    return edit


def merge_league(ours: LineStore, theirs: LineStore) -> int:
    """Take in a backup's members and results, and count the new results."""
    merge_members(ours, theirs)
    here, there = LeagueStore(ours), LeagueStore(theirs)
    members, added = here.members(), 0
    gone = set(filter(members.hidden, members.all))

    def results(key: str) -> int:
        return sum(len({entry.person for entry in day}) for day in here.month(key).values())

    for key in there.months():
        before, days = results(key), there.month(key).items()
        here.add({day: [e for e in entries if e.person not in gone] for day, entries in days})
        added += results(key) - before
    return added
