"""Points, ranks and head-to-head records."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from liarsdice.features.league.lines import Entry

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
        """The average, once every day has been reviewed."""
        return self.skill_total / self.days if self.reviewed == self.days else None


def by_row(results: Iterable[tuple[str, Entry]]) -> Day:
    """One day's results, each with its row. Of a row's several, the worst counts.

    So a second try never helps. One that could prove the worst stands in until it is worked out.
    """

    def badness(result: tuple[str, Entry]) -> tuple[int | str, ...]:
        _, it = result
        return not it.place, it.place, not it.reviewed, -it.skill, it.hints, it.late, it.moves

    return dict(sorted(results, key=badness))


def tallies(days: Sequence[Day]) -> dict[str, Tally]:
    """One day's or one week's. Each row's worst day is dropped, which may be one that it missed."""
    rows: dict[str, list[Entry]] = {}
    for day in days:
        for row, entry in day.items():
            rows.setdefault(row, []).append(entry)
    counted = days_counted(days)
    return {row: _tally(entries, counted) for row, entries in rows.items()}


def days_counted(days: Iterable[Day]) -> int:
    """All but one of those on which anybody played, so that the rule holds in mid-week too."""
    return max(sum(map(bool, days)) - 1, 1)


def _tally(entries: list[Entry], counted: int) -> Tally:
    best = sorted((POINTS[entry.place] for entry in entries), reverse=True)[:counted]
    skills = [entry.skill for entry in entries if entry.reviewed]
    return Tally(sum(best), len(entries), sum(skills), len(skills))


def total(weeks: Iterable[Mapping[str, Tally]]) -> dict[str, Tally]:
    """Several weeks, added up."""
    rows: dict[str, list[Tally]] = {}
    for week in weeks:
        for row, tally in week.items():
            rows.setdefault(row, []).append(tally)
    return {row: Tally(*map(sum, zip(*found, strict=True))) for row, found in rows.items()}


def ranks(scored: Mapping[str, Tally]) -> dict[str, int]:
    """Each row's rank, best first and then by id.

    Rows that are level in points share one, unless the skills of them all are known and differ.
    """
    unsure = {tally.points for tally in scored.values() if tally.skill is None}
    merit = {
        row: (tally.points, 0 if tally.points in unsure else tally.skill)
        for row, tally in sorted(scored.items())
    }
    rows = sorted(merit, key=merit.__getitem__, reverse=True)
    merits = [merit[row] for row in rows]
    return {row: merits.index(merit[row]) + 1 for row in rows}


def placed(days: Iterable[Day]) -> bool:
    """Whether every place, and so everybody's points, are known."""
    return all(entry.place for day in days for entry in day.values())


def champions(days: Sequence[Day]) -> list[str] | None:
    """Who won a week. Nobody wins one alone. None while work that could change it is left."""
    scored = tallies(days)
    if len(scored) < 2:
        return []
    top = [row for row, rank in ranks(scored).items() if rank == 1]
    tied = len(top) > 1 and any(scored[row].skill is None for row in top)
    return top if placed(days) and not tied else None


def outcome(mine: Entry, theirs: Entry) -> int | None:
    """1 for a better day, -1 for a worse and 0 for a draw; None until that is known."""
    if not (mine.place and theirs.place):
        return None
    if mine.place != theirs.place:
        return 1 if mine.place < theirs.place else -1
    if not (mine.reviewed and theirs.reviewed):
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
