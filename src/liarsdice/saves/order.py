"""When each result was finished, under keys of its own, since a result's line has no room for it.

A result is named here as `id/day`. Its time is in seconds since 1970, and later than all before it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import TypeAlias

from liarsdice.saves.fields import read_day, require
from liarsdice.saves.seal import checksum
from liarsdice.saves.shelf import Label, Shelf

ORDER_FOLDER = "order/"

Times: TypeAlias = dict[str, int]

_EPOCH, _HOUR, _DAY = date(1970, 1, 1).toordinal(), 3600, 86_400


def stored_times(shelf: Shelf, folder: str = ORDER_FOLDER) -> Times:
    """The times that have been written down."""
    times: Times = {}
    for key in shelf.listing(folder):
        for some in shelf.read(key, _read):
            times |= some
    return times


def estimated(stored: Times, recent: Iterable[str], others: Iterable[str] = ()) -> Times:
    """`stored`, with a time for each result that lacks one, because the first release wrote it.

    `recent` is known to be in the order of play. The others go by their day.
    """
    times, previous = dict(stored), 0
    for name in recent:
        previous = times.setdefault(name, max(previous + 1, _dawn(name) + _HOUR))
    earlier: Counter[int] = Counter()
    for name in others:
        if name not in times:
            dawn = _dawn(name)
            times[name] = dawn + earlier[dawn]
            earlier[dawn] += 1
    return times


def add_times(shelf: Shelf, times: Times, after: Label | None = None) -> None:
    """Write these times down, beside those of the same months."""
    months: dict[str, Times] = {}
    for name, time in times.items():
        months.setdefault(_folder(time // _DAY), {})[name] = time
    for folder, new in months.items():
        _file(shelf, folder, stored_times(shelf, folder) | new, after)


def replace_times(shelf: Shelf, times: Times) -> None:
    """Make these the only times that are written down."""
    for key in shelf.listing(ORDER_FOLDER):
        shelf.put(key, [])
    add_times(shelf, times)


def _file(shelf: Shelf, folder: str, times: Times, after: Label | None) -> None:
    body = "/".join(f"{time}/{name}" for time, name in sorted((t, n) for n, t in times.items()))
    # The first release restores a key that it does not know only if it has none of that name.
    # Named by their content, both devices' keys come through.
    new, old = folder + checksum(body), shelf.listing(folder)
    shelf.edit(new, "file", lambda _: [body], after)
    for key in old:
        if key != new:
            shelf.edit(key, "file", lambda _: [], (new, "file"))


@lru_cache(256)
def _read(body: str) -> Times:
    fields = body.split("/")
    times = list(map(int, fields[::3]))
    require(min(times) >= 0 and max(times) < 10**12)
    return dict(
        zip(map("/".join, zip(fields[1::3], fields[2::3], strict=True)), times, strict=True)
    )


def _dawn(name: str) -> int:
    return max(read_day(name.partition("/")[2]).toordinal() - _EPOCH, 0) * _DAY


def _folder(days: int) -> str:
    day = date.fromordinal(min(_EPOCH + days, date.max.toordinal()))
    return f"{ORDER_FOLDER}{day.isoformat()[:7]}/"
