"""Runs the review of a game. That needs the bundle `COACH`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from liarsdice.engine import Record
from liarsdice.games import Player
from liarsdice.ui.scheduler import Job, Task

if TYPE_CHECKING:
    from liarsdice.review import Review


class ReviewCache:
    """Keeps the latest review, whole or half done: the result and the review both want it."""

    def __init__(self) -> None:
        self._subject: tuple[Record, tuple[Player, ...], int] | None = None
        self._found: list[Review] = []
        self._task: Task[Review]

    def review(self, record: Record, players: tuple[Player, ...], seat: int) -> Job[Review]:
        """Review one seat's game."""
        if self._subject != (record, players, seat):
            self._subject, self._found = (record, players, seat), []
            self._task = Task(_review(record, players, seat), self._found.append)
        while not self._found:
            self._task.step()
            yield self._task.progress
        return self._found[0]


def _review(record: Record, players: tuple[Player, ...], seat: int) -> Job[Review]:
    from liarsdice.review import review

    yield 0.0
    return (yield from review(record, players, seat))
