"""What a restore did, as data: sentences are made elsewhere."""

from __future__ import annotations

from collections import Counter
from enum import Enum
from typing import NamedTuple

from liarsdice.games import Game, Result


class Side(Enum):
    """Where a game was before the restore."""

    HERE = "here"
    BACKUP = "backup"


class Fate(Enum):
    """What became of a game whose place the other side's took."""

    PRACTICE = "practice"
    """It was an attempt at a daily, and is kept as practice."""
    MOVED = "moved"
    """It is kept as it was, at an address of its own."""
    FINISHED = "finished"
    """It was under way, and the other side had played the same moves on to the end."""
    REVISED = "revised"
    """It was a live game's result, and the other side knew of a later end, with another place."""
    GAVE_WAY = "gave-way"
    """No person had moved in it, so it was not kept."""


class Clash(NamedTuple):
    """One game that could not stay where it was."""

    game: Game | Result
    """As it was before: a `Game` if it was under way."""
    side: Side
    fate: Fate
    address: str
    """Where it is now; or, if it gave way, where the game that was kept is."""


class Imported(NamedTuple):
    """How much of a backup was new here."""

    results: int
    games: int
    """Games and live tables under way that were added, or moved on."""
    clashes: tuple[Clash, ...]
    changed: bool
    """Whether anything at all was written, be it only a setting or a review's scores."""
    others: Counter[str]
    """What else is new, by its collection's `counts_as`."""
