"""How each position has gone in practice, and so when a missed one returns."""

from __future__ import annotations

from datetime import date

from liarsdice.formats.answers import Attempts, read_attempts, write_attempts
from liarsdice.store.line_store import LineStore

ATTEMPTS_FOLDER = "attempts/"
LONGEST_WAIT = 32
KEPT = 500
"""For each source, so that storage stays bounded. Those tried longest ago go first."""


def attempts_at(lines: LineStore, source: str) -> dict[str, Attempts]:
    """By name, the positions from one source that have been tried."""
    return {found.name: found for found in lines.read(ATTEMPTS_FOLDER + source, read_attempts)}


def days_until_due(attempts: Attempts, today: date) -> int:
    """For a missed position; 0 or less once it is due. A clock that was wrong strands nothing."""
    since = (today - attempts.day).days
    return attempts.wait - since if since >= -1 else 0


def note_attempt(lines: LineStore, name: str, right: bool, today: date) -> None:
    """A right answer settles a position, and each miss doubles the wait.

    Only a day's first try does either, since the answer is shown straight after it.
    """
    source = name.partition(".")[0]
    old = attempts_at(lines, source).get(name)
    wait = old.wait if old else 0
    if not old or old.day != today:
        wait = 0 if right else min(2 * wait, LONGEST_WAIT)
    if not right:
        wait = max(wait, 1)
    body = write_attempts(Attempts(name, old.times + 1 if old else 1, today, wait))

    def noted(bodies: list[str]) -> list[str]:
        return [*(other for other in bodies if not other.startswith(f"{name}/")), body][-KEPT:]

    lines.edit(ATTEMPTS_FOLDER + source, name, noted)


def merge_attempts(ours: LineStore, theirs: LineStore) -> None:
    """For each position, keep the side that tried it last, and this one if on the same day."""
    for key in theirs.listing(ATTEMPTS_FOLDER):
        held = {found.name: found for found in ours.read(key, read_attempts)}
        later = {
            found.name: found
            for found in theirs.read(key, read_attempts)
            if found.name not in held or found.day > held[found.name].day
        }
        if later:
            merged = sorted((held | later).values(), key=lambda found: (found.day, found.name))
            ours.put(key, [write_attempts(found) for found in merged[-KEPT:]])
