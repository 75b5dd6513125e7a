"""The stretch of time that the league's table covers."""

from __future__ import annotations

from datetime import date, timedelta
from typing import NamedTuple

from liarsdice.features.league import scoring
from liarsdice.features.league.results import League
from liarsdice.features.league.scoring import Tally
from liarsdice.features.league.standings import Standings, monday_of
from liarsdice.play import daily_date
from liarsdice.ui.context import RefusedError
from liarsdice.ui.words import Say, say

DAY, WEEK, ALL = SPANS = "day", "week", "all"


class Period(NamedTuple):
    span: str
    day: date
    """Any day in it."""

    @property
    def start(self) -> date:
        return {DAY: self.day, WEEK: monday_of(self.day), ALL: date.min}[self.span]

    def has(self, day: date) -> bool:
        if self.span == WEEK:
            return monday_of(day) == monday_of(self.day)
        return self.span == ALL or day == self.day

    def address(self, today: date) -> str:
        """The current one has no date, so a reload tomorrow shows tomorrow's."""
        return f"league/{self.span}" + ("" if self.has(today) else f"/{self.start}")

    def name(self) -> Say:
        return say.league.period(span=self.span, day=self.start)

    def tallies(self, standings: Standings) -> dict[str, Tally]:
        if self.span == DAY:
            return scoring.tallies([standings.day(self.day)])
        return standings.week(self.day).tallies if self.span == WEEK else standings.all_time

    def placed(self, standings: Standings) -> bool:
        """Whether all of its places are known."""
        if self.span == DAY:
            return scoring.placed([standings.day(self.day)])
        return all(week.placed for monday, week in standings.weeks.items() if self.has(monday))

    def beside(self, league: League, step: int) -> Period | None:
        """The nearest earlier (-1) or later (1) one that has results, or is the current one."""
        days = sorted({league.today, *league.standings.days()})[::step]
        apart = (day for day in days if (day - self.day) * step > timedelta() and not self.has(day))
        return next((self._replace(day=day) for day in apart), None)


def period_at(text: str, today: date) -> Period:
    """The period in `SPAN` or `SPAN/DATE`."""
    span, _, written = text.partition("/")
    day = daily_date(written) if written else today
    if span not in SPANS or day is None:
        raise RefusedError(say.ui.refused_address())
    return Period(span, min(day, today))


def liveliest(league: League) -> Period:
    """The shortest current period in which a friend has played."""
    periods = [Period(span, league.today) for span in SPANS]
    lively = (it for it in periods if it.tallies(league.standings).keys() - {league.members.me})
    return next(lively, periods[0])
