"""The champion beside the standings, named once the week or the month has ended everywhere."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.features.league.periods import MONTH, WEEK, Period
from liarsdice.features.league.public.friends import Names
from liarsdice.features.league.results import League
from liarsdice.ui.words import Say, Text, say


class ChampionFields(TypedDict):
    address: str
    when: Say
    names: Text
    crowned: bool


def champion_period(league: League, period: Period) -> Period | None:
    """The month or else the week on show, if it is past and had rivals; or the latest such."""
    standings, span = league.standings, MONTH if period.span == MONTH else WEEK
    current, stretches = Period(span, league.today), standings.weeks
    stretches = standings.months if span == MONTH else stretches
    past = [day for day in stretches if day < current.start and len(stretches[day].tallies) > 1]
    if period.span == span and period.start in past:
        return period
    return Period(span, max(past)) if past else None


def champion_fields(league: League, period: Period, names: Names) -> ChampionFields:
    over, address = period.is_over(league.standings), period.address(league)
    if over and (won := period.stretch(league.standings).champions):
        when = say.league.champion(span=period.span, n=len(won), day=period.start)
        who = tuple(map(names.shown, won))
        return {"address": address, "when": when, "names": who, "crowned": True}
    why = say.league.record_working() if over else say.league.still_open()
    return {"address": address, "when": period.name(), "names": why, "crowned": False}
