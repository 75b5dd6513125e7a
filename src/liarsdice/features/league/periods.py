"""The stretch of time that a group's standings cover."""

from __future__ import annotations

from datetime import date, timedelta
from typing import NamedTuple

from liarsdice.features.league.results import League
from liarsdice.features.league.scoring import Tally
from liarsdice.features.league.standings import Standings, Stretch, first_of, monday_of
from liarsdice.play import daily_date
from liarsdice.ui.context import RefusedError
from liarsdice.ui.words import Say, say

DAY, WEEK, MONTH, ALL = SPANS = "day", "week", "month", "all"


class Period(NamedTuple):
    span: str
    day: date
    """Any day in it."""

    @property
    def start(self) -> date:
        if self.span in (DAY, ALL):
            return self.day if self.span == DAY else date.min
        return monday_of(self.day) if self.span == WEEK else first_of(self.day)

    def has(self, day: date) -> bool:
        return Period(self.span, day).start == self.start

    def is_over(self, standings: Standings) -> bool:
        """Whether its last day has ended everywhere."""
        return self.start < Period(self.span, standings.open_from).start

    def address(self, league: League) -> str:
        """The current one has no date, so a reload tomorrow shows tomorrow's."""
        dated = "" if self.has(league.today) else f"/{self.start}"
        return f"{league.group.address}/{self.span}{dated}"

    def name(self) -> Say:
        return say.league.period(span=self.span, day=self.start)

    def stretch(self, standings: Standings) -> Stretch:
        """All time has none, as it is the sum of the weeks."""
        if self.span == DAY:
            return Stretch({self.day: standings.day(self.day)})
        stretches = standings.months if self.span == MONTH else standings.weeks
        return stretches.get(self.start) or Stretch({})

    def tallies(self, standings: Standings) -> dict[str, Tally]:
        return standings.all_time if self.span == ALL else self.stretch(standings).tallies

    def placed(self, standings: Standings) -> bool:
        """Whether all of its places are known."""
        stretches = standings.weeks.values() if self.span == ALL else [self.stretch(standings)]
        return all(stretch.placed for stretch in stretches)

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
    standings, me = league.standings, {league.members.me}
    latest = next((day for day in standings.days() if standings.day(day).keys() - me), league.today)
    return next(it for span in SPANS if (it := Period(span, league.today)).has(latest))
