"""Where in a game a review opens."""

from typing import NamedTuple

from liarsdice.engine import Record
from liarsdice.games import Result

ANSWER = "answer"
"""Ends the address of a mistake whose answer is on show."""


class Place(NamedTuple):
    """Where a review opens."""

    result: Result
    record: Record
    seat: int
    at: int | None = None
    """The move; None for the first thing to learn."""
    answered: bool = False
    at_table: bool = False
    """Whether a screen with no room for both shows the table, and not the move's card."""
