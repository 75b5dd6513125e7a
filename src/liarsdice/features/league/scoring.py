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
    """One day's results, each with its row. Of a row's several, one counts, by `_weight`."""
    rows: dict[str, Entry] = {}
    for row, entry in results:
        rows[row] = max(rows[row], entry, key=_weight) if row in rows else entry
    return rows


def _weight(it: Entry) -> tuple[int | str, ...]:
    """A signed result beats a link, and one on time a late one. Then the worst counts.

    So a second try never helps. One that could prove the worst stands in until it is worked out.
    """
    worst = not it.place, it.place, not it.reviewed, -it.skill, it.hints, it.moves
    return it.signed, not it.late, *worst


def on_time(day: Day) -> Day:
    """The results that count. A late one is only shown, so that nobody fills in the past."""
    return {row: entry for row, entry in day.items() if not entry.late}


def tallies(days: Sequence[Day]) -> dict[str, Tally]:
    """Each row's worst days are dropped, which may be ones that it missed."""
    rows: dict[str, list[Entry]] = {}
    for day in days:
        for row, entry in day.items():
            rows.setdefault(row, []).append(entry)
    counted = days_counted(days)
    return {row: _tally(entries, counted) for row, entries in rows.items()}


def days_counted(days: Iterable[Day]) -> int:
    """Of those on which anybody played, all but one for each seven begun."""
    played = sum(map(bool, days))
    return max(played - (played + 6) // 7, 1)


def _tally(entries: list[Entry], counted: int) -> Tally:
    best = sorted((POINTS[entry.place] for entry in entries), reverse=True)[:counted]
    skills = [entry.skill for entry in entries if entry.reviewed]
    return Tally(sum(best), len(entries), sum(skills), len(skills))


def total(weeks: Iterable[Mapping[str, Tally]]) -> dict[str, Tally]:
    """Several weeks, added up. No skill is known, so rows that are level share a rank."""
    rows: dict[str, list[Tally]] = {}
    for week in weeks:
        for row, tally in week.items():
            rows.setdefault(row, []).append(tally)
    return {
        row: Tally(sum(it.points for it in found), sum(it.days for it in found))
        for row, found in rows.items()
    }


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
    """Who won those days. Nobody wins alone. None while work that could change it is left."""
    scored = tallies(days)
    if len(scored) < 2:
        return []
    top = [row for row, rank in ranks(scored).items() if rank == 1]
    tied = len(top) > 1 and any(scored[row].skill is None for row in top)
    return top if placed(days) and not tied else None


def outcome(mine: Entry, theirs: Entry) -> int | None:
    """1 for a better place, -1 for a worse and 0 for the same; None until that is known."""
    if not (mine.place and theirs.place):
        return None
    return (mine.place < theirs.place) - (mine.place > theirs.place)


def meetings(days: Iterable[Day], row: str) -> Counter[tuple[str, int | None]]:
    """How often one row had each `outcome` against each other row."""
    return Counter(
        (other, outcome(day[row], entry))
        for day in days
        if row in day
        for other, entry in day.items()
        if other != row
    )
