"""Old results, each put together from its line, the order of play and the note on its scores."""

from __future__ import annotations

import re
from dataclasses import replace
from datetime import date
from functools import cache

from liarsdice.formats import fields
from liarsdice.formats.entries import read_identity
from liarsdice.formats.envelope import checksum
from liarsdice.formats.lineage import split_lineage
from liarsdice.formats.packing import read_digits
from liarsdice.formats.results import read_result, read_summary
from liarsdice.games import Kind, Result
from liarsdice.store.history import PLAYED
from liarsdice.store.line_store import LineStore

RECENT, ORDER, NOTES = "recent", "order/", "reviews/"

_RESULTS = ("dailies/", "results/", "live/", "regulars/")
_TAG_LENGTH = 6
_EPOCH, _HOUR, _DAY = date(1970, 1, 1), 3600, 86_400


class OldResults:
    """In the old keys, a result is named as `id/day`."""

    def __init__(self, lines: LineStore, home: LineStore) -> None:
        self._lines, self._home = lines, home
        self._notes, self._moved = cache(self._read_notes), cache(self._read_moved)
        self.orders = {key: _joined(lines.read(key, _read_times)) for key in lines.listing(ORDER)}
        """By key, the times that it holds."""
        self._times = _joined(list(self.orders.values()))
        recent, previous = lines.read(RECENT, _read_name), 0
        self.needs_recent = not self._times.keys() >= set(recent)
        """Whether that list is all that tells when some result was finished."""
        for name in recent:
            estimate = max(previous + 1, _start_of_day(name) + _HOUR)
            previous = self._times[name] = self._time(name, estimate)
        self.filed = {key: lines.read(key, self._read) for key in lines.listing(_RESULTS)}
        """By key, its results."""

    def _read(self, body: str) -> Result:
        id_, kind_field, day, rules, rest = body.split("/", 4)
        live = read_identity(id_, kind_field, day, rules)[0] is Kind.LIVE
        place, hints, coached, scores, dice, moves, rival, tail = rest.split("/", 7)
        lineage, seats = split_lineage(tail)
        named = {"h": hints, "c": coached, "s": scores, "p" if live else "f": rival, "l": lineage}
        if dice or moves:
            named |= {"d": dice, "m": moves}
        if scores and (note := self._notes(day[:7]).get(checksum(scores)[:_TAG_LENGTH])):
            named["v"] = note
        head = "0000000", id_, kind_field, day, rules, place, seats.replace("/", ",")
        result, name = read_result("/".join([*head, *map("=".join, named.items())])), f"{id_}/{day}"
        return replace(result, time=self._time(name, _start_of_day(name)))

    def _time(self, name: str, estimate: int) -> int:
        """Release 1.0.0 kept no times. A result that has been given one keeps it."""
        if name in self._times:
            return self._times[name]
        return self._moved(month_in(name)).get(name, estimate)

    def _read_moved(self, month: str) -> dict[str, int]:
        keys = [key for key in self._home.listing(PLAYED) if key.endswith(month)]
        found = (it for key in keys for it in self._home.read(key, _read_named_time))
        return dict(found)

    def _read_notes(self, month: str) -> dict[str, str]:
        keys = self._lines.listing(f"{NOTES}{month}/")
        return dict(it for key in keys for line in self._lines.read(key, _read_tags) for it in line)


def month_in(name: str) -> str:
    return name.partition("/")[2][:7]


def _read_named_time(body: str) -> tuple[str, int]:
    summary = read_summary(body)
    return f"{summary.id}/{summary.day}", read_digits(summary.when)


def _read_name(body: str) -> str:
    _start_of_day(body)
    return body


def _read_times(body: str) -> dict[str, int]:
    parts = body.split("/")
    times = list(map(int, parts[::3]))
    fields.require(min(times) >= 0 and max(times) < 10**12)
    names = map("/".join, zip(parts[1::3], parts[2::3], strict=True))
    return dict(zip(names, times, strict=True))


def _read_tags(body: str) -> list[tuple[str, str]]:
    """Each tag, which begins the checksum of some scores, and today's field for their note."""
    fields.require(re.fullmatch(rf"[0-9]+(?:/[0-9a-f]{{{_TAG_LENGTH}}}[a-z]*)+", body))
    review, *entries = body.split("/")
    fields.read_number(review, least=1)
    return [(entry[:_TAG_LENGTH], f"{review}.{entry[_TAG_LENGTH:]}") for entry in entries]


def _joined(times: list[dict[str, int]]) -> dict[str, int]:
    return {name: time for some in times for name, time in some.items()}


def _start_of_day(name: str) -> int:
    return max((fields.read_day(name.partition("/")[2]) - _EPOCH).days, 0) * _DAY
