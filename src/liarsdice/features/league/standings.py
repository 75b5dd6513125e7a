"""What a set of results adds up to. It knows neither whose phone it is on, nor what came first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import cache, cached_property

from liarsdice.features.league import scoring
from liarsdice.features.league.scoring import Day, Tally


def monday_of(day: date) -> date:
    """A week runs from Monday to Sunday."""
    return day - timedelta(day.weekday())


def first_of(day: date) -> date:
    """Of its month."""
    return day.replace(day=1)


def first_day(results: Mapping[date, Day]) -> date:
    """The day when a second player joins, so that nobody has a head start; or else the first."""
    rows: set[str] = set()
    for day in sorted(results):
        rows.update(scoring.on_time(results[day]))
        if len(rows) > 1:
            return day
    return min(results, default=date.min)


class Stretch:
    """A day's, a week's or a month's results by day and row. It is added up once."""

    def __init__(self, days: dict[date, Day]) -> None:
        self.days = days
        self.meetings = cache(lambda row: scoring.meetings(self.counted.values(), row))

    @cached_property
    def counted(self) -> dict[date, Day]:
        """Without those that were played late."""
        return {day: scoring.on_time(rows) for day, rows in self.days.items()}

    @cached_property
    def tallies(self) -> dict[str, Tally]:
        return scoring.tallies(list(self.counted.values()))

    @cached_property
    def placed(self) -> bool:
        return scoring.placed(self.days.values())

    @cached_property
    def champions(self) -> list[str] | None:
        return scoring.champions(list(self.counted.values()))

    @cached_property
    def tied(self) -> list[str]:
        """The rows whose skills decide their rank."""
        level = Counter(tally.points for tally in self.tallies.values())
        return [row for row, tally in self.tallies.items() if level[tally.points] > 1]

    @cached_property
    def tied_first(self) -> list[str]:
        """Those whose skills decide the champion."""
        most = max((tally.points for tally in self.tallies.values()), default=0)
        return [row for row in self.tied if self.tallies[row].points == most]


class Standings:
    """`open_from` is the first day that has not ended everywhere.

    Standings from `before` change nothing, but lend the sums of the stretches that are the same.
    With no `first` day, it follows from the results.
    """

    def __init__(
        self,
        results: Mapping[date, Day],
        open_from: date,
        before: Standings | None = None,
        first: date | None = None,
    ) -> None:
        results = {day: results[day] for day in sorted(results) if results[day]}
        self.first_day, self.open_from = first or first_day(results), open_from
        self.head_start = not first and self.first_day > min(results, default=date.min)
        """Whether somebody has results from before `first_day`, which do not count."""
        self._results = {day: rows for day, rows in results.items() if day >= self.first_day}
        self.rows = sorted(set[str]().union(*(self._results if first else results).values()))
        self.weeks: dict[date, Stretch] = self._stretches(monday_of, before.weeks if before else {})
        """By their Mondays, oldest first."""
        self.months: dict[date, Stretch] = self._stretches(
            first_of, before.months if before else {}
        )

    def _stretches(
        self, start_of: Callable[[date], date], old: dict[date, Stretch]
    ) -> dict[date, Stretch]:
        found: dict[date, dict[date, Day]] = {}
        for day, rows in self._results.items():
            found.setdefault(start_of(day), {})[day] = rows
        return {
            start: old[start] if start in old and old[start].days == days else Stretch(days)
            for start, days in found.items()
        }

    def day(self, day: date) -> Day:
        return self._results.get(day, {})

    def days(self) -> list[date]:
        """Those with a result, newest first."""
        return list(reversed(self._results))

    @cached_property
    def all_time(self) -> dict[str, Tally]:
        return scoring.total(week.tallies for week in self.weeks.values())

    @cached_property
    def order(self) -> list[str]:
        """Every row, by its rank over all time."""
        return list(dict.fromkeys([*scoring.ranks(self.all_time), *self.rows]))

    def finished(self) -> list[Stretch]:
        """The weeks and the months whose last days have ended everywhere."""
        weeks = (it for day, it in self.weeks.items() if day < monday_of(self.open_from))
        return [*weeks, *(it for day, it in self.months.items() if day < first_of(self.open_from))]

    def meetings(self, row: str) -> Counter[tuple[str, int | None]]:
        """As `scoring.meetings`, over all time."""
        found = Counter[tuple[str, int | None]]()
        for week in self.weeks.values():
            found.update(week.meetings(row))
        return found
