"""Past dailies, a month at a time."""

from __future__ import annotations

from datetime import date, timedelta
from typing import TypedDict

from liarsdice.games import Kind, Result
from liarsdice.play import FIRST_DAY, daily_date
from liarsdice.ui.assistance import assistance
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Rename
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.words import Say, Text, say


class DayFields(TypedDict):
    number: int
    iso: str
    state: str
    future: bool
    won: bool
    place: Text
    current: str | None
    label: Say


class CalendarFields(TypedDict):
    month: Say
    no_earlier: bool
    no_later: bool
    weekdays: list[Say]
    blanks: list[int]
    days: list[DayFields]
    any_assisted: bool


class CalendarScreen(Screen):
    template = "statistics/calendar"

    def __init__(self, context: Context, first: date) -> None:
        super().__init__(context)
        self._first = first

    def title(self) -> Say:
        return say.ui.calendar_title()

    def handlers(self) -> Handlers:
        return {"month": self._turn_page}

    def _month(self, step: int) -> date | None:
        year, month = divmod(self._first.year * 12 + self._first.month - 1 + step, 12)
        first = date(year, month + 1, 1)
        return first if FIRST_DAY <= first <= self.context.today() else None

    def _turn_page(self, step: str) -> None:
        self._first = self._month(int(step)) or self._first
        self.context.do(Rename(f"calendar/{self._first.isoformat()[:7]}"))

    def fields(self) -> CalendarFields:
        first, store = self._first, self.context.store
        results, begun = store.month(first.year, first.month), self.context.lobby.begun_days()
        days = [first + timedelta(n) for n in range(31)]
        start = self.context.words.first_weekday
        week = sorted(days[:7], key=lambda day: (day.weekday() - start) % 7)
        return {
            "month": say.statistics.calendar_month(day=first),
            "no_earlier": self._month(-1) is None,
            "no_later": self._month(1) is None,
            "weekdays": [say.statistics.calendar_weekday(day=day) for day in week],
            "blanks": list(range(week.index(first))),
            "days": [
                self._day(day, results.get(day), day in begun)
                for day in days
                if day.month == first.month
            ],
            "any_assisted": any(map(assistance, results.values())),
        }

    def _day(self, day: date, result: Result | None, begun: bool) -> DayFields:
        today = self.context.today()
        place: Text = place_name(result.place) if result else ""
        state = "begun" if begun else "open" if day <= today else "future"
        if result:
            state = "late" if result.kind is Kind.LATE else "played"
        label = say.statistics.calendar_day(state=state, day=day, place=place)
        if assisted := result and assistance(result):
            label = say.statistics.calendar_day_assisted(label=label, assisted=assisted)
            place = say.statistics.starred(figure=place)
        return {
            "number": day.day,
            "iso": day.isoformat(),
            "state": state,
            "future": state == "future",
            "won": bool(result and result.place == 1),
            "place": place,
            "current": "date" if day == today else None,
            "label": label,
        }


def open_calendar(context: Context, text: str) -> Screen:
    """`#calendar`, or `#calendar/2026-11`."""
    this_month = context.daily_day().replace(day=1)
    return CalendarScreen(context, min(daily_date(f"{text}-01") or this_month, this_month))
