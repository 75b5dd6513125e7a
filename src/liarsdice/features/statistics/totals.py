"""Statistics, always worked out from the stored results."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from liarsdice.formats.results import Finish, Summary
from liarsdice.games import Fault, Kind, Result, Scores, step_of
from liarsdice.rules import MAX_SEATS, Rules
from liarsdice.store import Store

LATEST = 50
"""How many reviewed games say how somebody plays now."""
_AT_ONCE = 1000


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
    review: int
    """Each has a scale of its own."""
    level: str
    """The opponents'."""
    hinted: bool = False


class Habits(NamedTuple):
    """Totals over the latest `LATEST` reviewed games."""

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
    games: tuple[Summary, ...] = ()
    """Those that still have their moves, newest first."""
    latest: tuple[Result, ...] = ()
    """The last `LATEST` of the games in `skill`."""


NOTHING = Statistics(Tally(0, 0, (0,) * MAX_SEATS), 0, 0, {}, (), Habits(0, 0, 0, 0, {}))


def add_up(store: Store, today: date) -> Generator[float, None, Statistics]:
    """Every result, with a pause after each month."""
    counted: Counter[Finish] = Counter()
    streak_days: set[int] = set()
    reviewed: list[Summary] = []
    games: list[Summary] = []
    for month in store.history.summaries():
        for summary in month:
            _, _, day, outcome, skill, has_moves, _ = summary
            counted[outcome] += 1
            if skill is not None and outcome.kind is not Kind.PRACTICE and not outcome.coached:
                reviewed.append(summary)
            if has_moves:
                games.append(summary)
            if outcome.kind is Kind.DAILY:
                streak_days.add(day.toordinal())
        yield 0.0
    reviewed.sort(key=attrgetter("when"))
    skills: list[Skill] = []
    for at in range(0, len(reviewed), _AT_ONCE):
        yield 0.0
        skills += (
            Skill(it.day, it.skill or 0, it.review, it.outcome.level, it.outcome.hinted)
            for it in reviewed[at : at + _AT_ONCE]
        )
    latest = []
    for summary in reviewed[-LATEST:]:
        latest.append(store.history.summarised(summary))
        yield 0.0
    games.sort(key=attrgetter("when", "id"), reverse=True)
    yield 0.0
    streak = store.streak(today)
    yield 0.0

    dailies: Counter[Finish] = Counter()
    free: dict[tuple[Rules, str], Counter[Finish]] = {}
    for outcome, times in counted.items():
        if outcome.kind.first_attempt:
            dailies[outcome] = times
        elif outcome.kind in (Kind.FREE, Kind.LADDER):
            level = step_of(outcome.players) if outcome.kind is Kind.LADDER else outcome.level
            free.setdefault((outcome.rules, level), Counter())[outcome] = times

    return Statistics(
        _tally(dailies),
        streak,
        max(_longest_run(streak_days), streak),
        {key: _tally(free[key]) for key in sorted(free, key=lambda key: -free[key].total())},
        tuple(skills),
        _habits([result.scores for result in latest if result and result.scores]),
        tuple(games),
        tuple(filter(None, latest)),
    )


def _tally(games: Counter[Finish]) -> Tally:
    places = tuple(sum(games[f] for f in games if f.place == p + 1) for p in range(MAX_SEATS))
    helped = sum(games[f] for f in games if f.place == 1 and (f.hinted or f.coached))
    return Tally(games.total(), places[0], places, helped)


def _longest_run(days: set[int]) -> int:
    runs = groupby(day - index for index, day in enumerate(sorted(days)))
    return max((len(list(run)) for _, run in runs), default=0)


def _habits(games: list[Scores]) -> Habits:
    faults = Counter(mistake.fault for scores in games for mistake in scores.mistakes)
    faults.update(fault for scores in games for fault in scores.note.further)
    return Habits(
        len(games),
        sum(scores.decisions for scores in games),
        sum(scores.bids for scores in games),
        sum(scores.bluffs for scores in games),
        {fault: faults[fault] for fault in Fault},
    )
