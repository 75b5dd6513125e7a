"""How each position has gone in practice, and so when a missed one returns."""

from __future__ import annotations

from datetime import date

from liarsdice.features.practice.lines import Attempts, read_attempts, write_attempts
from liarsdice.store import Collection, Store

_FOLDER = "attempts/"
LONGEST_WAIT = 32
KEPT = 500
"""For each source, so that storage stays bounded. Those tried longest ago go first."""

ATTEMPTS = Collection(
    _FOLDER + ".+",
    read_attempts,
    write_attempts,
    name=lambda found: found.name,
    join=lambda ours, theirs: theirs if theirs.day > ours.day else ours,
    arrange=lambda tried: sorted(tried, key=lambda found: found.day)[-KEPT:],
)


def attempts_at(store: Store, source: str) -> dict[str, Attempts]:
    """By name, the positions from one source that have been tried."""
    return {found.name: found for found in store.shelf(ATTEMPTS).read(_FOLDER + source)}


def days_until_due(attempts: Attempts, today: date) -> int:
    """For a missed position; 0 or less once it is due. A clock that was wrong strands nothing."""
    since = (today - attempts.day).days
    return attempts.wait - since if since >= -1 else 0


def note_attempt(store: Store, name: str, right: bool, today: date) -> None:
    """A right answer settles a position, and each miss doubles the wait.

    Only a day's first try does either, since the answer is shown straight after it.
    """
    source = name.partition(".")[0]
    old = attempts_at(store, source).get(name)
    wait = old.wait if old else 0
    if not old or old.day != today:
        wait = 0 if right else min(2 * wait, LONGEST_WAIT)
    if not right:
        wait = max(wait, 1)
    noted = Attempts(name, old.times + 1 if old else 1, today, wait)
    store.shelf(ATTEMPTS).put(_FOLDER + source, noted)
