"""What a set of results adds up to. It knows neither whose phone it is on, nor what came first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from datetime import date, timedelta
from functools import cache, cached_property

from liarsdice.features.league import scoring
from liarsdice.features.league.scoring import Day, Tally

_HOUR = 3600


def monday_of(day: date) -> date:
    """A week runs from Monday to Sunday."""
    return day - timedelta(day.weekday())


def earliest_today(now: float) -> date:
    """The date in the last time zone, 12 hours behind UTC. Earlier days have ended everywhere."""
    return date(1970, 1, 1) + timedelta(seconds=now - 12 * _HOUR)


def first_day(results: Mapping[date, Day]) -> date:
    """The day when a second player joins, so that nobody has a head start; or else the first."""
    rows: set[str] = set()
    for day in sorted(results):
        rows.update(results[day])
        if len(rows) > 1:
            return day
    return min(results, default=date.min)


class Week:
    """One week's results by day and row. It never changes, so it is added up once."""

    def __init__(self, days: dict[date, Day]) -> None:
        self.days = days
        self.meetings = cache(lambda row: scoring.meetings(days.values(), row))

    @cached_property
    def tallies(self) -> dict[str, Tally]:
        return scoring.tallies(list(self.days.values()))

    @cached_property
    def placed(self) -> bool:
        return scoring.placed(self.days.values())

    @cached_property
    def champions(self) -> list[str] | None:
        return scoring.champions(list(self.days.values()))


class Standings:
    """`open_from` is the first day that has not ended everywhere.

    Standings from `before` change nothing, but lend the sums of the weeks that are the same.
    """

    def __init__(
        self, results: Mapping[date, Day], open_from: date, before: Standings | None = None
    ) -> None:
        results = {day: rows for day, rows in sorted(results.items()) if rows}
        self.first_day, self._open_from = first_day(results), open_from
        self.head_start = self.first_day > min(results, default=date.min)
        """Whether somebody has results from before `first_day`, which do not count."""
        self.rows = sorted(set[str]().union(*results.values()))
        weeks: dict[date, dict[date, Day]] = {}
        for day in (day for day in results if day >= self.first_day):
            weeks.setdefault(monday_of(day), {})[day] = results[day]
        old = before.weeks if before else {}
        self.weeks: dict[date, Week] = {
            monday: old[monday] if monday in old and old[monday].days == days else Week(days)
            for monday, days in weeks.items()
        }
        """By their Mondays, oldest first."""

    def week(self, day: date) -> Week:
        """The week that has that day."""
        return self.weeks.get(monday_of(day)) or Week({})

    def day(self, day: date) -> Day:
        return self.week(day).days.get(day, {})

    def days(self) -> list[date]:
        """Those with a result, newest first."""
        return [day for week in reversed(self.weeks.values()) for day in reversed(week.days)]

    @cached_property
    def all_time(self) -> dict[str, Tally]:
        return scoring.total(week.tallies for week in self.weeks.values())

    @cached_property
    def order(self) -> list[str]:
        """Every row, by its rank over all time."""
        return list(dict.fromkeys([*scoring.ranks(self.all_time), *self.rows]))

    def is_over(self, monday: date) -> bool:
        """Whether that week's Sunday has ended everywhere."""
        return monday < monday_of(self._open_from)

    @cached_property
    def titles(self) -> dict[date, list[str]]:
        """By its Monday, the champions of each week that is over and worked out."""
        over = filter(self.is_over, self.weeks)
        return {monday: won for monday in over if (won := self.weeks[monday].champions)}

    def meetings(self, row: str) -> Counter[tuple[str, int | None]]:
        """As `scoring.meetings`, over all time."""
        found = Counter[tuple[str, int | None]]()
        for week in self.weeks.values():
            found.update(week.meetings(row))
        return found
