"""The player's time zone as a calendar file describes one, from the coming year on their clock."""

from bisect import bisect_left
from datetime import UTC, datetime, timedelta
from itertools import pairwise

from liarsdice.ui.device import Clock

_WEEK = timedelta(weeks=1)
_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")


def zone_lines(clock: Clock) -> list[str]:
    """A `VTIMEZONE`. Its changes are yearly rules, since Outlook follows no list of dates."""
    start = int(clock.now())
    weeks = [start + week * int(_WEEK.total_seconds()) for week in range(54)]
    changes = [
        _change(clock, range(before, after + 1))
        for before, after in pairwise(weeks)
        if clock.utc_offset(before) != clock.utc_offset(after)
    ]
    lines = [line for moment in changes[:2] for line in _yearly(clock, moment)]
    if len(changes) < 2:
        offset = clock.utc_offset(start)
        lines = _period("STANDARD", "19700101T000000", offset, offset)
    return ["BEGIN:VTIMEZONE", f"TZID:{clock.zone()}", *lines, "END:VTIMEZONE"]


def _change(clock: Clock, seconds: range) -> int:
    """The first of those seconds at which the clocks have changed."""
    before = clock.utc_offset(seconds[0])
    return seconds[bisect_left(seconds, True, key=lambda at: clock.utc_offset(at) != before)]


def _yearly(clock: Clock, moment: int) -> list[str]:
    before, after = clock.utc_offset(moment - 1), clock.utc_offset(moment)
    local = datetime.fromtimestamp(moment + 60 * before, UTC)
    last = (local + _WEEK).month != local.month
    week = -1 if last else (local.day + 6) // 7
    # The rule must begin before the reminder does.
    month = local.replace(year=1970, day=1)
    days = [month + timedelta(day) for day in range(31)]
    days = [day for day in days if (day.month, day.weekday()) == (local.month, local.weekday())]
    first = days[-1 if last else week - 1]
    rule = f"RRULE:FREQ=YEARLY;BYMONTH={local.month};BYDAY={week}{_WEEKDAYS[local.weekday()]}"
    kind = "DAYLIGHT" if after > before else "STANDARD"
    return _period(kind, f"1970{first.month:02}{first.day:02}T{_time(first)}", before, after, rule)


def _period(kind: str, start: str, before: int, after: int, *rule: str) -> list[str]:
    offsets = f"TZOFFSETFROM:{_offset(before)}", f"TZOFFSETTO:{_offset(after)}"
    return [f"BEGIN:{kind}", f"DTSTART:{start}", *offsets, *rule, f"END:{kind}"]


def _time(moment: datetime) -> str:
    return f"{moment.hour:02}{moment.minute:02}00"


def _offset(minutes: int) -> str:
    return f"{'-' if minutes < 0 else '+'}{abs(minutes) // 60:02}{abs(minutes) % 60:02}"
