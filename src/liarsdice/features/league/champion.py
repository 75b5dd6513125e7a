"""The champion beside the table, named once the week is over. A late result can change it."""

from __future__ import annotations

from datetime import date
from typing import TypedDict

from liarsdice.features.league.periods import WEEK, Period
from liarsdice.features.league.public.friends import Names
from liarsdice.features.league.results import League
from liarsdice.features.league.standings import monday_of
from liarsdice.ui.words import Say, Text, say


class ChampionFields(TypedDict):
    address: str
    week: Say
    names: Text
    crowned: bool


def champion_week(league: League, period: Period) -> date | None:
    """The Monday of the week on show, if it is past and had rivals, or else of the latest such."""
    weeks, current = league.standings.weeks, monday_of(league.today)
    past = [monday for monday in weeks if monday < current and len(weeks[monday].tallies) > 1]
    return period.start if period.span == WEEK and period.start in past else max(past, default=None)


def champion_fields(league: League, monday: date, names: Names) -> ChampionFields:
    address = Period(WEEK, monday).address(league.today)
    if won := league.standings.titles.get(monday):
        week, who = say.league.champion(n=len(won), day=monday), tuple(map(names.shown, won))
        return {"address": address, "week": week, "names": who, "crowned": True}
    why = (
        say.league.record_working() if league.standings.is_over(monday) else say.league.still_open()
    )
    week = say.league.period_week(day=monday)
    return {"address": address, "week": week, "names": why, "crowned": False}
