"""Friends' dailies, by month."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from itertools import count
from typing import TypeAlias

from liarsdice.formats.league import Entry, read_entries, write_entries
from liarsdice.store.line_store import LineStore
from liarsdice.store.members import ME, MEMBERS, Members

LEAGUE_FOLDER = "league/"

Entries: TypeAlias = tuple[Entry, ...]
Change: TypeAlias = Callable[[Entries], Iterable[Entry]]

_edits = count()


def month_key(day: date) -> str:
    """Where a day's results are kept."""
    return LEAGUE_FOLDER + day.isoformat()[:7]


def is_league_key(key: str) -> bool:
    """Other keys in the folder are a later release's."""
    return key == MEMBERS or bool(re.fullmatch(f"{LEAGUE_FOLDER}[0-9]{{4}}-[0-9]{{2}}", key))


def joined(entries: Entries, new: Iterable[Entry]) -> Entries:
    """A day's entries with some more. The first from a person stands.

    A later one waits behind it only until it has been replayed, in case it proves illegal.
    """
    games = {(entry.person, entry.moves): entry for entry in entries}
    for entry in new:
        old = games.setdefault((entry.person, entry.moves), entry)
        if (entry.review, entry.place) > (old.review, old.place):
            games[entry.person, entry.moves] = entry._replace(hints=old.hints, late=old.late)
    settled, kept = set(), []
    for entry in games.values():
        if entry.person not in settled:
            kept.append(entry)
        if entry.place:
            settled.add(entry.person)
    return tuple(kept)


class LeagueStore:
    """Every call reads storage afresh."""

    def __init__(self, lines: LineStore) -> None:
        self._lines = lines

    def members(self) -> Members:
        return Members(self._lines)

    def months(self) -> list[str]:
        """The keys that hold results, oldest first."""
        keys = self._lines.listing(LEAGUE_FOLDER)
        return [key for key in keys if is_league_key(key) and key != MEMBERS]

    def month(self, key: str) -> dict[date, Entries]:
        return dict(self._lines.read(key, read_entries))

    def day(self, day: date) -> Entries:
        return dict(self._lines.read(month_key(day), read_entries, str(day))).get(day, ())

    def friends_on(self, day: date) -> int:
        """How many friends have a result for that day."""
        if not (entries := self.day(day)):
            return 0
        members = self.members()
        rows = {members.row_of(entry.person) for entry in entries} - {ME}
        return sum(not members[row].removed for row in rows)

    def add(self, new: Mapping[date, Iterable[Entry]]) -> None:
        """File entries that are all of one month, or what has been worked out about them."""
        self._change(
            {day: lambda old, more=[*more]: joined(old, more) for day, more in new.items()}
        )

    def drop(self, day: date, entry: Entry) -> None:
        """Take out an entry whose moves are illegal."""
        self._change({day: lambda old: (other for other in old if other != entry)})

    def remove(self, row: str) -> None:
        """Delete a row's results, and file no more for it."""
        members = self.members()
        members.put(members[row]._replace(removed=True))
        gone = {person for person in members.all if members.row_of(person) == row}
        for key in self.months():
            days = self.month(key)
            self._change(dict.fromkeys(days, lambda old: (e for e in old if e.person not in gone)))

    def _change(self, changes: Mapping[date, Change]) -> None:
        def edit(bodies: list[str]) -> list[str]:
            lines = {body.partition("/")[0]: body for body in bodies}
            for day, change in changes.items():
                try:
                    old = read_entries(lines.get(str(day), str(day)))[1]
                except ValueError:
                    continue  # The next read sets it aside.
                lines[str(day)] = write_entries(day, change(old))
            return sorted(body for body in lines.values() if "/" in body)

        if changes:
            self._lines.edit(month_key(min(changes)), str(next(_edits)), edit)


def merge_league(ours: LineStore, theirs: LineStore) -> int:
    """Take in a backup's members and results, and count the new results.

    What was decided on this device about a member comes first.
    """
    here, there = LeagueStore(ours), LeagueStore(theirs)
    members, added = here.members(), 0
    for other in there.members().all.values():
        own = members.all.get(other.person, other)
        named = other if other.named_on > own.named_on else own
        label, same_as = own.label or other.label, own.same_as or other.same_as
        members.put(named._replace(label=label, same_as=same_as, removed=own.removed))
    gone = {person for person in members.all if members[members.row_of(person)].removed}

    def results(key: str) -> int:
        return sum(len({entry.person for entry in day}) for day in here.month(key).values())

    for key in there.months():
        before, days = results(key), there.month(key).items()
        here.add({day: [e for e in entries if e.person not in gone] for day, entries in days})
        added += results(key) - before
    return added
