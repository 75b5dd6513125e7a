"""The results on this device, the player's among them, and their standings."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from datetime import date
from functools import cache

from liarsdice.features.league.lines import Entry
from liarsdice.features.league.own_skills import OwnSkills
from liarsdice.features.league.public.stored import LeagueStore
from liarsdice.features.league.scoring import Day, by_row
from liarsdice.features.league.standings import Standings, earliest_today
from liarsdice.games import Kind, Result
from liarsdice.games.result import REVIEW
from liarsdice.store import Store
from liarsdice.store.history import month_of


class League:
    """It is empty until a friend has a result. `now` is in seconds since 1970."""

    def __init__(self, store: Store, today: date, now: float) -> None:
        self._store, self.today, self._open_from = store, today, earliest_today(now)
        self.members = store.part(LeagueStore).members()
        self._row_of, self._hidden = cache(self.members.row_of), cache(self.members.hidden)
        self._results: dict[date, Day] = {}
        self.standings = Standings({}, self._open_from)

    def load(self) -> Generator[float, None, None]:
        """Read storage, a month at a time."""
        store, days = self._store, dict[date, list[Entry]]()
        for key in store.part(LeagueStore).months():
            days |= {
                day: list(entries) for day, entries in store.part(LeagueStore).month(key).items()
            }
            yield 0.0
        friends = (day for day in sorted(days) if self._rows(days[day]).keys() - {self.members.me})
        first = next(friends, None)
        if first is None or first > self.today:
            return
        for number, month in enumerate(store.history.months(Kind.DAILY)):
            # Of the player's dailies before any friend's, it matters only that there are some.
            if not number or month >= month_of(first):
                for day, entry in self._own(
                    reversed(store.history.month(Kind.DAILY, month))
                ).items():
                    days.setdefault(day, []).append(entry)
                yield 0.0
        for number, day in enumerate(day for day in days if day <= self.today):
            self._results[day] = self._rows(days[day])
            if number % 30 == 0:
                yield 0.0
        self.standings = Standings(self._results, self._open_from)
        for week in self.standings.weeks.values():
            _ = week.tallies, week.champions, week.meetings(self.members.me)
            yield 0.0

    def reload(self, day: date) -> None:
        """Read one day again."""
        own = self._own(filter(None, [self._store.daily(day)]))
        self._results[day] = self._rows([*self._store.part(LeagueStore).day(day), *own.values()])
        self.standings = Standings(self._results, self._open_from, self.standings)

    def _rows(self, entries: Iterable[Entry]) -> Day:
        return by_row((self._row_of(e.person), e) for e in entries if not self._hidden(e.person))

    def _own(self, results: Iterable[Result]) -> dict[date, Entry]:
        """They have no moves: those are with the results."""
        dailies = {result.day: result for result in results if result.record}
        skills = self._store.part(OwnSkills).of(dailies.values())
        return {
            day: Entry(
                self.members.me,
                "",
                result.hints,
                result.kind is Kind.LATE,
                result.place,
                REVIEW if day in skills else 0,
                skills.get(day, 0),
            )
            for day, result in dailies.items()
        }
