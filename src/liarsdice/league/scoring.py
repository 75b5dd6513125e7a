"""Points, ranks and head-to-head records."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from liarsdice.formats.league import Entry

Day: TypeAlias = Mapping[str, Entry]
"""One day's results, by row."""

POINTS = (0, 4, 3, 2, 1, 0, 0)
"""By place. One that has not been worked out scores nothing yet."""


class Tally(NamedTuple):
    """One row's results over some days."""

    points: int = 0
    days: int = 0
    skill_total: int = 0
    reviewed: int = 0

    @property
    def skill(self) -> float | None:
        """The average, of the days that have been reviewed."""
        return self.skill_total / self.reviewed if self.reviewed else None

    @property
    def merit(self) -> tuple[int, float]:
        """Higher is better."""
        return self.points, self.skill or 0


def tallies(days: Sequence[Day]) -> dict[str, Tally]:
    """One day's or one week's. Each row's worst day is dropped, which may be one that it missed."""
    by_row: dict[str, list[Entry]] = {}
    for day in days:
        for row, entry in day.items():
            by_row.setdefault(row, []).append(entry)
    counted = days_counted(days)
    return {row: _tally(entries, counted) for row, entries in by_row.items()}


def days_counted(days: Iterable[Day]) -> int:
    """All but one of those on which anybody played, so that the rule holds in mid-week too."""
    return max(sum(map(bool, days)) - 1, 1)


def _tally(entries: list[Entry], counted: int) -> Tally:
    best = sorted((POINTS[entry.place] for entry in entries), reverse=True)[:counted]
    skills = [entry.skill for entry in entries if entry.review]
    return Tally(sum(best), len(entries), sum(skills), len(skills))


def total(weeks: Iterable[Mapping[str, Tally]]) -> dict[str, Tally]:
    """Several weeks, added up."""
    by_row: dict[str, list[Tally]] = {}
    for week in weeks:
        for row, tally in week.items():
            by_row.setdefault(row, []).append(tally)
    return {row: Tally(*map(sum, zip(*found, strict=True))) for row, found in by_row.items()}


def ranks(scored: Mapping[str, Tally]) -> dict[str, int]:
    """Each row's rank, best first. Rows that are level in points and in skill share one."""
    merits = sorted((tally.merit for tally in scored.values()), reverse=True)
    rows = sorted(scored, key=lambda row: scored[row].merit, reverse=True)
    return {row: merits.index(scored[row].merit) + 1 for row in rows}


def champions(days: Sequence[Day]) -> list[str]:
    """Who won a week. Nobody wins one alone, or while work that could change it is left."""
    scored = tallies(days)
    if len(scored) < 2 or not all(entry.place for day in days for entry in day.values()):
        return []
    most = max(tally.points for tally in scored.values())
    level = [tally for tally in scored.values() if tally.points == most]
    if len(level) > 1 and any(tally.reviewed < tally.days for tally in level):
        return []
    return [row for row, rank in ranks(scored).items() if rank == 1]


def outcome(mine: Entry, theirs: Entry) -> int | None:
    """1 for a better day, -1 for a worse and 0 for a draw; None until that is known."""
    if not (mine.place and theirs.place):
        return None
    if mine.place != theirs.place:
        return 1 if mine.place < theirs.place else -1
    if not (mine.review and theirs.review):
        return None
    return (mine.skill > theirs.skill) - (mine.skill < theirs.skill)


def meetings(days: Iterable[Day], row: str) -> Counter[tuple[str, int | None]]:
    """How often one row had each `outcome` against each other row."""
    return Counter(
        (other, outcome(day[row], entry))
        for day in days
        if row in day
        for other, entry in day.items()
        if other != row
    )
