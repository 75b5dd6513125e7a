"""Friends' dailies, by month."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import date

from liarsdice.features.league.lines import Entries, Entry, read_entries, write_entries
from liarsdice.features.league.public.members import MEMBERS, Members
from liarsdice.games.result import REVIEW
from liarsdice.store import Collection, Shelves, StorageError

_FOLDER = "league/"


def month_key(day: date) -> str:
    """Where a day's results are kept."""
    return _FOLDER + day.isoformat()[:7]


def joined(entries: Iterable[Entry], new: Iterable[Entry]) -> tuple[Entry, ...]:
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

    def __init__(self, store: Shelves) -> None:
        self._store, self._days = store, store.shelf(DAYS)
        self._found: dict[date, dict[str, tuple[int, int | None] | None]] = {}
        """By day and moves, the place and skill worked out in this visit; None if illegal.

        They can be worked out again, so they never queue for room in storage as results do.
        """

    @property
    def saved(self) -> bool:
        """False while members or results are only in memory, as storage is full or blocked."""
        return self._days.saved and self._store.shelf(MEMBERS).saved

    def members(self) -> Members:
        return Members(self._store)

    def months(self) -> list[str]:
        """The keys that hold results, oldest first."""
        return self._days.keys(_FOLDER)

    def month(self, key: str, start: str = "") -> dict[date, tuple[Entry, ...]]:
        days = self._days.read(key, start)
        return {day: self.with_figures(day, entries) for day, entries in days}

    def day(self, day: date) -> tuple[Entry, ...]:
        return self.month(month_key(day), str(day)).get(day, ())

    def add(self, new: Mapping[date, Iterable[Entry]]) -> None:
        """File entries that are all of one month."""
        for day in new.keys() & self._found.keys():  # An illegal one is found out, and told, again.
            self._found[day] = {moves: it for moves, it in self._found[day].items() if it}
        if new:
            days = (Entries(day, joined((), entries)) for day, entries in new.items())
            self._days.add(month_key(min(new)), days)

    def note(self, day: date, moves: str, figures: tuple[int, int | None] | None) -> None:
        """Remember the place and any skill that those moves came to; None if they are illegal."""
        self._found.setdefault(day, {})[moves] = figures

    def noted(self, day: date) -> dict[str, tuple[int, int | None] | None]:
        return self._found.get(day, {})

    def remove(self, row: str) -> None:
        """Delete a row's results, and file no more for it."""
        members = self.members()
        members.put(members[row]._replace(removed=True))
        gone = {person for person in members.all if members.row_of(person) == row}
        for key in self.months():
            self._days.change(key, _without(gone))

    def with_figures(self, day: date, entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
        if day not in self._found:
            return entries
        found, kept = self._found[day], []
        for entry in entries:
            if figures := found.get(entry.moves, (entry.place, None)):
                place, skill = figures
                score = (entry.review, entry.skill) if skill is None else (REVIEW, skill)
                kept.append(Entry(*entry[:4], place, *score))
        return tuple(kept)

    def store_figures(self, day: date) -> None:
        """Keep what has been noted of a day, and take out its illegal entries."""

        def figured(old: Entries) -> Entries:
            # A later release's figures stay, or its tab and ours would undo each other for ever.
            later = (entry for entry in old.entries if entry.review > REVIEW)
            return Entries(day, joined(self.with_figures(day, old.entries), later))

        with suppress(StorageError):
            self._days.change_now(
                month_key(day), lambda days: (figured(it) if it.day == day else it for it in days)
            )


def _without(people: set[str]) -> Callable[[list[Entries]], Iterable[Entries]]:
    return lambda days: (
        Entries(day, tuple(entry for entry in entries if entry.person not in people))
        for day, entries in days
    )


def _meet(ours: Shelves, theirs: Shelves) -> int:
    """Leave out the results of those removed here, and count the new ones."""
    here, there, members = ours.shelf(DAYS), theirs.shelf(DAYS), Members(ours)
    gone, new = set(filter(members.hidden, members.all)), 0
    for key in there.keys(_FOLDER):
        there.change(key, _without(gone))
        new += len(_played(there.read(key)) - _played(here.read(key)))
    return new


def _played(days: list[Entries]) -> set[tuple[date, str]]:
    return {(day, entry.person) for day, entries in days for entry in entries}


DAYS: Collection[Entries] = Collection(
    _FOLDER + "[0-9]{4}-[0-9]{2}",
    read_entries,
    write_entries,
    name=lambda filed: filed.day,
    join=lambda ours, theirs: Entries(ours.day, joined(ours.entries, theirs.entries)),
    arrange=lambda days: sorted(filed for filed in days if filed.entries),
    meet=_meet,
    counts_as="league",
)
