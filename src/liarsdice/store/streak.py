"""The run of days whose daily was finished on the day."""

from datetime import date
from functools import cache

from liarsdice.store.history import History

# Time zones span 26 hours, so a flight west can leave a result two dates ahead.
_STREAK_ANCHORS = (0, -1, 1, 2)


def streak(history: History, today: date, onward: bool = True, begun: date | None = None) -> int:
    """The length of the run of finished days that is still alive; later days only if `onward`.

    The day `begun`, whose daily can still be finished, adds nothing but does not break the run.
    """
    month = cache(history.streak_days)
    if begun:
        month(begun.year, begun.month).add(begun.isoformat())

    def finished(ordinal: int) -> bool:
        if not 1 <= ordinal <= date.max.toordinal():
            return False
        day = date.fromordinal(ordinal)
        return day.isoformat() in month(day.year, day.month)

    anchors = (today.toordinal() + offset for offset in _STREAK_ANCHORS)
    first = last = next(filter(finished, anchors), 0)
    if not first:
        return 0
    while finished(first - 1):
        day = date.fromordinal(first - 1)
        # The menu shows the streak, so a long one passes a month with no gap in one step.
        whole = date.fromordinal(first).day == 1 and len(month(day.year, day.month)) == day.day
        first -= day.day if whole else 1
    while onward and finished(last + 1):
        last += 1
    return last - first + 1 - bool(begun and first <= begun.toordinal() <= last)
