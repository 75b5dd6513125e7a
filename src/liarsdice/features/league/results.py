"""A group's results on this device, the player's among them, and their standings."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from datetime import date
from functools import cache

from liarsdice.features.league.group import Group
from liarsdice.features.league.lines import Entry
from liarsdice.features.league.own_skills import OwnSkills
from liarsdice.features.league.scoring import Day, by_row
from liarsdice.features.league.standings import Standings
from liarsdice.games import Kind
from liarsdice.games.result import REVIEW
from liarsdice.play.daily import earliest_today
from liarsdice.store import Store
from liarsdice.store.history import folder_of, month_of


def stamp(store: Store) -> int:
    """Changes with anything that standings are made from."""
    return store.stamp("group", "league/", "settings", folder_of(Kind.DAILY))


class League:
    """`now` is in seconds since 1970. A league is empty until a friend has a result."""

    def __init__(self, group: Group, today: date, now: float) -> None:
        self.group, self.today, self._open_from = group, today, earliest_today(now)
        self.members, self._row_of = group.members, cache(group.members.row_of)
        self._results: dict[date, Day] = {}
        self.whole = False
        """Whether every month has been read."""
        self.standings = self._standings()

    def load(self, months: Iterable[str] | None = None) -> Generator[float, None, None]:
        """Read storage, a month at a time: those months, or else all."""
        group, whole = self.group, months is None
        theirs, own = group.months(), group.store.history.months(Kind.DAILY)
        if months is None:
            # Of the player's dailies before any friend's, it matters only that there are some.
            first = month_of(group.first_day) if group.first_day else min(theirs, default="9")
            months = {*theirs, *own[:1], *(month for month in own if month >= first)}
        for month in months:
            self._read(month)
            yield 0.0
        rivals = any(rows.keys() - {self.members.me} for rows in self._results.values())
        if not (group.first_day or rivals):
            self._results = {}
        self.standings = self._standings(self.standings)
        for week in self.standings.weeks.values():
            _ = week.tallies, week.meetings(self.members.me)
            yield 0.0
        _ = self.standings.order
        yield 0.0
        self.whole = whole

    def reload(self, days: set[date]) -> None:
        """Read some days again."""
        for month in set(map(month_of, days)):
            self._read(month, days)
        self.standings = self._standings(self.standings)

    def _standings(self, before: Standings | None = None) -> Standings:
        return Standings(self._results, self._open_from, before, self.group.first_day)

    def _read(self, month: str, only: set[date] | None = None) -> None:
        days, own, row_of = self.group.month(month), self._own(month), self._row_of
        for day in only or days.keys() | own.keys():
            if month_of(day) == month and day <= self.today:
                entries = days.get(day, [])
                if day in own:
                    # Its copy in the player's own sheet would only be worked out a second time.
                    sent = [it for it in entries if it.person == own[day].person and it.signed]
                    entries = [*(it for it in entries if [it] != sent), own[day]]
                self._results[day] = by_row((row_of(entry.person), entry) for entry in entries)

    def _own(self, month: str) -> dict[date, Entry]:
        """They have no moves: those are with the results."""
        group = self.group
        results = reversed(group.store.history.month(Kind.DAILY, month))
        dailies = {it.day: it for it in results if it.record and it.day >= group.since}
        skills = group.store.part(OwnSkills).of(dailies.values())
        return {
            day: Entry(
                group.who,
                "",
                result.hints,
                result.late,
                result.place,
                REVIEW if day in skills else 0,
                skills.get(day, 0),
            )
            for day, result in dailies.items()
        }
