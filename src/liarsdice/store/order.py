"""When each result was finished, under keys of its own, since a result's line has no room for it.

A result is named here as `id/day`. Its time is in seconds since 1970, and later than all before it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import TypeAlias

from liarsdice.formats.entries import read_times, write_times
from liarsdice.formats.envelope import checksum
from liarsdice.formats.fields import read_day
from liarsdice.store.line_store import Label, LineStore

ORDER_FOLDER = "order/"

Times: TypeAlias = dict[str, int]

_EPOCH, _HOUR, _DAY = date(1970, 1, 1).toordinal(), 3600, 86_400


def stored_times(lines: LineStore, folder: str = ORDER_FOLDER) -> Times:
    """The times that have been written down."""
    times: Times = {}
    for key in lines.listing(folder):
        for some in lines.read(key, read_times):
            times |= some
    return times


def estimated(stored: Times, recent: Iterable[str], others: Iterable[str] = ()) -> Times:
    """`stored`, with a time for each result that lacks one, because the first release wrote it.

    `recent` is known to be in the order of play. The others go by their day.
    """
    times, previous = dict(stored), 0
    for name in recent:
        previous = times.setdefault(name, max(previous + 1, _start_of_day(name) + _HOUR))
    earlier: Counter[int] = Counter()
    for name in others:
        if name not in times:
            start = _start_of_day(name)
            times[name] = start + earlier[start]
            earlier[start] += 1
    return times


def add_times(lines: LineStore, times: Times, after: Label | None = None) -> None:
    """Write these times down, beside those of the same months."""
    months: dict[str, Times] = {}
    for name, time in times.items():
        months.setdefault(_folder(time // _DAY), {})[name] = time
    for folder, new in months.items():
        _file(lines, folder, stored_times(lines, folder) | new, after)


def replace_times(lines: LineStore, times: Times) -> None:
    """Make these the only times that are written down."""
    for key in lines.listing(ORDER_FOLDER):
        lines.put(key, [])
    add_times(lines, times)


def _file(lines: LineStore, folder: str, times: Times, after: Label | None) -> None:
    body = write_times(times)
    # The first release restores a key that it does not know only if it has none of that name.
    # Named by their content, both devices' keys come through.
    new, old = folder + checksum(body), lines.listing(folder)
    lines.edit(new, "file", lambda _: [body], after)
    for key in old:
        if key != new:
            lines.edit(key, "file", lambda _: [], (new, "file"))


def _start_of_day(name: str) -> int:
    return max(read_day(name.partition("/")[2]).toordinal() - _EPOCH, 0) * _DAY


def _folder(days: int) -> str:
    day = date.fromordinal(min(_EPOCH + days, date.max.toordinal()))
    return f"{ORDER_FOLDER}{day.isoformat()[:7]}/"
