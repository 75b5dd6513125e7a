"""Everybody's results, the player's among them, as they stand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Iterable
from datetime import date, timedelta
from functools import cache, cached_property

from liarsdice.formats.league import Entry
from liarsdice.games import Kind, Result
from liarsdice.games.result import REVIEW
from liarsdice.league import scoring
from liarsdice.league.scoring import Tally
from liarsdice.store import Store
from liarsdice.store.members import ME


def monday_of(day: date) -> date:
    """A week runs from Monday to Sunday."""
    return day - timedelta(day.weekday())


class Week:
    """One week's results by day and row. It never changes, so it is added up once."""

    def __init__(self, days: dict[date, dict[str, Entry]]) -> None:
        self.days = days
        self.meetings = cache(lambda row: scoring.meetings(days.values(), row))

    @cached_property
    def tallies(self) -> dict[str, Tally]:
        return scoring.tallies(list(self.days.values()))

    @cached_property
    def champions(self) -> list[str]:
        return scoring.champions(list(self.days.values()))


class League:
    """It begins on the day of the first friend's result, and ends today."""

    def __init__(self, store: Store, today: date) -> None:
        self._store, self.today = store, today
        self.members = store.league.members()
        self._row_of = cache(self.members.row_of)
        self.weeks: dict[date, Week] = {}
        """By their Mondays, oldest first."""

    def load(self) -> Generator[float, None, None]:
        """Read storage, a month at a time."""
        store, days = self._store, dict[date, dict[str, Entry]]()
        for key in store.league.months():
            for day, entries in store.league.month(key).items():
                if day <= self.today and (rows := self._rows(entries)):
                    days[day] = rows
            yield 0.0
        first = min((day for day, rows in days.items() if rows.keys() - {ME}), default=None)
        if first is None:
            return
        for month in range(
            first.year * 12 + first.month, self.today.year * 12 + self.today.month + 1
        ):
            for day, result in store.month((month - 1) // 12, (month - 1) % 12 + 1).items():
                days.setdefault(day, {})[ME] = _own(result)
            yield 0.0
        for day in sorted(day for day in days if first <= day <= self.today):
            self.weeks.setdefault(monday_of(day), Week({})).days[day] = days[day]
        for week in self.weeks.values():
            _ = week.tallies, week.champions, week.meetings(ME)
            yield 0.0

    def reload(self, day: date) -> None:
        """Read one day again."""
        rows = self._rows(self._store.league.day(day))
        if result := self._store.month(day.year, day.month).get(day):
            rows[ME] = _own(result)
        self.weeks[monday_of(day)] = Week(self.week(day).days | {day: rows})

    def _rows(self, entries: Iterable[Entry]) -> dict[str, Entry]:
        rows: dict[str, Entry] = {}
        for entry in entries:
            rows.setdefault(self._row_of(entry.person), entry)
        return {row: entry for row, entry in rows.items() if not self.members[row].removed}

    def week(self, day: date) -> Week:
        """The week that has that day."""
        return self.weeks.get(monday_of(day)) or Week({})

    def day(self, day: date) -> dict[str, Entry]:
        return self.week(day).days.get(day, {})

    def days(self) -> list[date]:
        """Those with a result, newest first."""
        return [day for week in reversed(self.weeks.values()) for day in reversed(week.days)]

    def all_time(self) -> dict[str, Tally]:
        return scoring.total(week.tallies for week in self.weeks.values())

    def titles(self) -> dict[date, list[str]]:
        """The champions of each week that is over, by its Monday."""
        over = (monday for monday in self.weeks if monday < monday_of(self.today))
        return {monday: won for monday in over if (won := self.weeks[monday].champions)}

    def meetings(self, row: str) -> Counter[tuple[str, int | None]]:
        """As `scoring.meetings`, over all time."""
        found = Counter[tuple[str, int | None]]()
        for week in self.weeks.values():
            found.update(week.meetings(row))
        return found


def _own(result: Result) -> Entry:
    """It has no moves: those are with the result."""
    scored = (REVIEW, result.scores.skill) if result.scores else (0, 0)
    return Entry(ME, "", result.hints, result.kind is Kind.LATE, result.place, *scored)
