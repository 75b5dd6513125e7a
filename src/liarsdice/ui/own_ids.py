"""The ids that are the player's own, and how often their name has changed."""

import re

from liarsdice.formats.daily_link import PERSON_LENGTH
from liarsdice.formats.packing import DIGIT
from liarsdice.store import Shelves

_OWN = "person-"
"""A setting for each id that has been the player's, holding when it was made.

A restore adds the settings that a device lacks, so ids are pooled, and never replaced.
"""
_RENAMES = "renames"
"""A setting."""


def own_ids(store: Shelves) -> list[str]:
    """Every id that the player's links may carry, oldest first."""
    made = (
        (int(time), name.removeprefix(_OWN))
        for name, time in store.settings().items()
        if re.fullmatch(f"{_OWN}{DIGIT}{{{PERSON_LENGTH}}} [0-9]{{1,12}}", f"{name} {time}")
    )
    return [person for _, person in sorted(made)]


def add_own_id(store: Shelves, person: str, now: float) -> None:
    """Keep a new id for the player."""
    store.set_setting(_OWN + person, str(max(int(now), 0)))


def renames(store: Shelves) -> int:
    """How often the player's name has been edited since it was first given."""
    count = store.settings().get(_RENAMES, "")
    return int(count) if re.fullmatch("[0-9]{1,9}", count) else 0


def set_renames(store: Shelves, count: int) -> None:
    store.set_setting(_RENAMES, str(count))
