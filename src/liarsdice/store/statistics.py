"""Streaks and statistics, always worked out from the stored results."""

from __future__ import annotations

from collections import Counter
from datetime import date
from functools import cache
from itertools import groupby
from typing import NamedTuple

from liarsdice.formats.summaries import Finish
from liarsdice.games import Fault, Kind, Result, step_of
from liarsdice.rules import MAX_SEATS, Rules
from liarsdice.store.history import History

HABIT_GAMES = 50

# Time zones span 26 hours, so a flight west can leave a result two dates ahead.
_STREAK_ANCHORS = (0, -1, 1, 2)


class Tally(NamedTuple):
    """How some games ended."""

    played: int
    won: int
    places: tuple[int, ...]
    """How often each place was taken, from first to sixth."""
    won_with_help: int = 0
    """How many of the wins had a hint or the coach."""


class Skill(NamedTuple):
    """One reviewed game's skill score."""

    day: date
    skill: int
    hinted: bool = False


class Habits(NamedTuple):
    """Totals over the latest `HABIT_GAMES` reviewed games."""

    games: int
    decisions: int
    bids: int
    bluffs: int
    faults: dict[Fault, int]
    """Every `Fault`. The first release kept only the five worst mistakes of a game."""


class Statistics(NamedTuple):
    """All that the stored results add up to."""

    dailies: Tally
    """First attempts, on the day or later."""
    streak: int
    longest_streak: int
    free: dict[tuple[Rules, str], Tally]
    """Free games and those of the ladder, by rules and level or step, the most played first."""
    skill: tuple[Skill, ...]
    """Every reviewed game but for practice and coached ones, in the order of play."""
    habits: Habits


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


def statistics(history: History, current_streak: int) -> Statistics:
    """Add up every result."""
    counted: Counter[Finish] = Counter()
    streak_days: set[int] = set()
    reviewed: dict[str, Skill] = {}
    for name, day, outcome, skill in history.summaries():
        counted[outcome] += 1
        if skill is not None and outcome.kind is not Kind.PRACTICE and not outcome.coached:
            reviewed[name] = Skill(day, skill, outcome.hinted)
        if outcome.kind is Kind.DAILY:
            streak_days.add(day.toordinal())

    dailies: Counter[Finish] = Counter()
    free: dict[tuple[Rules, str], Counter[Finish]] = {}
    for outcome, games in counted.items():
        if outcome.kind.first_attempt:
            dailies[outcome] = games
        elif outcome.kind in (Kind.FREE, Kind.LADDER):
            level = step_of(outcome.players) if outcome.kind is Kind.LADDER else outcome.level
            free.setdefault((outcome.rules, level), Counter())[outcome] = games

    names = history.in_order(reviewed)
    latest = list(filter(None, map(history.named, names[-HABIT_GAMES:])))
    return Statistics(
        _tally(dailies),
        current_streak,
        max(_longest_run(streak_days), current_streak),
        {table: _tally(free[table]) for table in sorted(free, key=lambda t: -free[t].total())},
        tuple(map(reviewed.__getitem__, names)),
        _habits(history, latest),
    )


def _tally(games: Counter[Finish]) -> Tally:
    places = tuple(sum(games[f] for f in games if f.place == p + 1) for p in range(MAX_SEATS))
    helped = sum(games[f] for f in games if f.place == 1 and (f.hinted or f.coached))
    return Tally(games.total(), places[0], places, helped)


def _longest_run(days: set[int]) -> int:
    runs = groupby(day - index for index, day in enumerate(sorted(days)))
    return max((len(list(run)) for _, run in runs), default=0)


def _habits(history: History, results: list[Result]) -> Habits:
    games = [result.scores for result in results if result.scores]
    faults = Counter(mistake.fault for scores in games for mistake in scores.mistakes)
    faults.update(fault for note in history.notes_on(results) for fault in note.further)
    return Habits(
        len(games),
        sum(scores.decisions for scores in games),
        sum(scores.bids for scores in games),
        sum(scores.bluffs for scores in games),
        {fault: faults[fault] for fault in Fault},
    )
