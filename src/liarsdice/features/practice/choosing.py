"""Which positions the next set of practice holds."""

from __future__ import annotations

from datetime import date
from itertools import islice
from typing import NamedTuple

from liarsdice.features.practice.attempts import attempts_at, days_until_due
from liarsdice.features.practice.lines import SET_SIZE
from liarsdice.features.practice.questions import GAMES, Questions
from liarsdice.games.result import THEMES
from liarsdice.review import puzzles
from liarsdice.store import Store

MISTAKES = "mistakes"


class Backlog(NamedTuple):
    """The mistakes that have not been put right."""

    due: list[str]
    """Those that have come back, longest overdue first, and then those never tried."""
    next_in: int | None
    """The days until the next of the others."""


def backlog(store: Store, questions: Questions, today: date) -> Backlog:
    """From the player's games, and from the puzzles that they missed."""
    sources = (GAMES, puzzles.FIVE, *THEMES)
    tried = {name: found for s in sources for name, found in attempts_at(store, s).items()}
    missed = sorted(
        (days_until_due(found, today), name)
        for name, found in tried.items()
        if found.wait and questions.has(name)
    )
    back = [name for days, name in missed if days <= 0]
    new = [name for name in questions.mistakes() if name not in tried]
    return Backlog(back + new, next((days for days, _ in missed if days > 0), None))


def least_tried(store: Store, theme: str) -> list[str]:
    """A theme's puzzles, in the order to serve them."""
    times = {name: found.times for name, found in attempts_at(store, theme).items()}
    names = (f"{theme}.{number}" for number in range(puzzles.count(theme)))
    return sorted(names, key=lambda name: times.get(name, 0))


def next_set(store: Store, questions: Questions, topic: str, today: date) -> tuple[str, ...]:
    """Five names; none if no mistake is due. Too few mistakes are made up with puzzles."""
    if topic != MISTAKES:
        return tuple(least_tried(store, topic)[:SET_SIZE])
    due = list(islice(filter(questions.can_ask, backlog(store, questions, today).due), SET_SIZE))
    for theme in THEMES[: SET_SIZE - len(due)] if due else ():
        due.append(next(name for name in least_tried(store, theme) if name not in due))
    return tuple(due)
