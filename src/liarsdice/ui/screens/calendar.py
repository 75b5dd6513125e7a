"""Past dailies, a month at a time."""

from __future__ import annotations

from datetime import date, timedelta

from liarsdice.play import FIRST_DAY, daily_slot, read_day
from liarsdice.saves import Kind, Result
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Rename
from liarsdice.ui.screen import Screen
from liarsdice.ui.table.telling import place_name
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say


class CalendarScreen(Screen):
    template = "calendar"

    def __init__(self, context: Context, first: date) -> None:
        super().__init__(context)
        self._first = first

    def _month(self, step: int) -> date | None:
        year, month = divmod(self._first.year * 12 + self._first.month - 1 + step, 12)
        first = date(year, month + 1, 1)
        return first if FIRST_DAY <= first <= self.context.today() else None

    def on_month(self, step: str) -> None:
        self._first = self._month(int(step)) or self._first
        self.context.do(Rename(f"calendar/{self._first.isoformat()[:7]}"))

    def fields(self) -> Fields:
        first, store = self._first, self.context.store
        results, slots = store.month(first.year, first.month), store.slots()
        days = [first + timedelta(n) for n in range(31)]
        return {
            "month": Say("calendar.month", month=Say(f"month.{first.month}"), year=first.year),
            "no_earlier": self._month(-1) is None,
            "no_later": self._month(1) is None,
            "weekdays": [{"weekday": Say(f"weekday.{n}")} for n in range(7)],
            "blanks": [{}] * first.weekday(),
            "days": [
                self._day(day, results.get(day), daily_slot(day) in slots)
                for day in days
                if day.month == first.month
            ],
        }

    def _day(self, day: date, result: Result | None, begun: bool) -> Fields:
        today, place = self.context.today(), place_name(result.place) if result else ""
        state = "begun" if begun else "open" if day <= today else "future"
        if result:
            state = "late" if result.kind is Kind.LATE else "played"
        return {
            "number": day.day,
            "iso": day.isoformat(),
            "state": state,
            "future": state == "future",
            "won": bool(result and result.place == 1),
            "place": place,
            "current": "date" if day == today else None,
            "label": Say(f"calendar.{state}", day=day, place=place),
        }


def open_calendar(context: Context, month: str) -> Screen:
    """`#calendar`, or `#calendar/2026-11`."""
    this_month = context.daily_day().replace(day=1)
    return CalendarScreen(context, min(read_day(f"{month}-01") or this_month, this_month))
