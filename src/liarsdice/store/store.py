"""Everything that is kept on the device."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice
from typing import Any

from liarsdice.engine import Record
from liarsdice.formats import read_backup, write_backup
from liarsdice.formats.errors import Problem
from liarsdice.formats.fields import read_scores, write_scores
from liarsdice.formats.results import read_result, write_result
from liarsdice.games import Game, Kind, Result, Save, Scores, daily_slot, extends, touched
from liarsdice.store.collection import SETTINGS, Collection, Shelves
from liarsdice.store.history import History
from liarsdice.store.line_store import ASIDE, LineStore
from liarsdice.store.migration import migrate
from liarsdice.store.report import Imported
from liarsdice.store.slots import Slots
from liarsdice.store.storage import Storage
from liarsdice.store.streak import streak


class Store(Shelves):
    """Games under way, results and settings. No method raises for storage trouble or bad entries.

    Every call reads storage afresh, so tabs that share it agree. A write that fails is kept in
    memory, read back from there, and retried with the next write. A value that its format
    cannot hold is a `ValueError`, and is not stored. `now` gives seconds since 1970.
    `collections` gives those of every feature, and is called only when something is merged.
    """

    def __init__(
        self,
        storage: Storage,
        now: Callable[[], float] = time.time,
        collections: Callable[[], Iterable[Collection[Any]]] = tuple,
    ) -> None:
        super().__init__(LineStore(storage))
        self.now, self._collections = now, collections
        self.history = History(self._lines)
        self._slots = Slots(self._lines, self.history)
        self.catch_up()  # This also lets `saving` know at once if storage is blocked.
        if self._lines.listing(ASIDE):
            from liarsdice.store.restore import take_back

            take_back(self._lines, [SETTINGS, *collections()])

    def catch_up(self) -> None:
        """Take in what an older release has stored, as it may still be open in another tab."""
        migrate(self._lines)

    def snapshot(self) -> dict[str, str]:
        """Every key and its value, with the changes that are waiting."""
        return self._lines.snapshot()

    def restore(self, snapshot: dict[str, str]) -> Imported:
        """Merge in a snapshot of any release, wholly, or raise `FormatError`."""
        # Few visits merge anything, so start-up does not import the code for it.
        from liarsdice.store.restore import restore

        self.catch_up()
        return restore(self._lines, [SETTINGS, *self._collections()], snapshot)

    @property
    def saving(self) -> bool:
        """False while storage is blocked or full."""
        return self._lines.saving

    def is_empty(self) -> bool:
        """Whether there is no result, and no game in which a person has moved."""
        return not (self.history.has_other_than() or any(map(touched, self.saves().values())))

    def take_problems(self) -> list[Problem]:
        """Why entries were set aside since the last call, each reason once."""
        problems = [problem for problem in Problem if problem in self._lines.problems]
        self._lines.problems.clear()
        return problems

    def load(self, slot: str) -> Save | None:
        """The game under way in `slot`. Its moves, and its rival's, are legal."""
        return self._slots.load(slot)

    def save(self, slot: str, save: Save) -> None:
        """Put a game in `slot`, unless it is behind, or parts from, what is stored for its id."""
        self._slots.save(slot, save)

    def drop(self, slot: str) -> None:
        """Empty `slot`."""
        self._slots.drop(slot)

    def move(self, slot: str, new_slot: str, save: Save) -> None:
        """Put a game in `new_slot`, and empty `slot` once it is stored there."""
        self._slots.move(slot, new_slot, save)

    def saves(self) -> dict[str, Save]:
        """Every slot's game, to list. Open one through `load`, which checks its moves."""
        return self._slots.listed()

    def results_of(self, games: Iterable[Game]) -> dict[str, Result]:
        """The results that have these games' ids, by id, to list."""
        return {result.id: result for result in map(self.history.find, games) if result}

    def slots(self) -> list[str]:
        """The slots that hold a game, sorted."""
        return self._slots.names()

    def finish(self, result: Result) -> Result:
        """Count `result`, unless its id has been counted, and return the result in force."""
        return self.history.add(result, int(self.now()))

    def set_scores(self, result: Result, scores: Scores) -> None:
        """Keep a review's findings with a result that has been counted."""
        read_scores(write_scores(scores))  # Unreadable scores would cost the whole result.
        self.history.amend(result, "scores", lambda old: replace(old, scores=scores))

    def extend(self, result: Result, record: Record) -> None:
        """Add the rest of a game to its result, if that still has its record."""

        def extended(old: Result) -> Result:
            return (
                replace(old, record=record) if old.record and extends(record, old.record) else old
            )

        self.history.amend(result, "extend", extended)

    def revise(self, result: Result) -> None:
        """Replace the live result that has this one's id and day."""
        read_result(write_result(result))  # Better refused now than set aside at the next visit.
        self.history.amend(result, "revise", lambda old: replace(result, time=old.time))

    def daily(self, day: date) -> Result | None:
        """The first attempt at that date's daily. Its moves are legal."""
        return self.history.daily(day.isoformat())

    def result(self, id: str) -> Result | None:
        """The result with that id, if it still has its record. Its moves are legal."""
        return self.history.with_record(id)

    def month(self, year: int, month: int) -> dict[date, Result]:
        """A month's dailies by date, to list. Open one through `daily`, which checks its moves."""
        results = self.history.month(Kind.DAILY, f"{year:04}-{month:02}")
        return {result.day: result for result in reversed(results)}

    def recent(self, limit: int) -> list[Result]:
        """Results with records, newest first, to list. Open one through `result`."""
        return list(islice(self.history.latest(), max(limit, 0)))

    def streak(self, today: date) -> int:
        """The run of days finished on the day; it lives until a whole day has been missed.

        Yesterday is not missed while its daily is under way.
        """
        return streak(self.history, today, begun=self._begun_before(today))

    def streak_on(self, day: date) -> int:
        """The streak that a day's daily made, whatever has been played since."""
        return streak(self.history, day, onward=False, begun=self._begun_before(day))

    def _begun_before(self, day: date) -> date | None:
        """The day before, if its daily was begun on time and is still under way."""
        save = self._slots.peek(daily_slot(day - timedelta(1))) if day > date.min else None
        if save and save.game.kind is Kind.DAILY and touched(save):
            return None if self.results_of([save.game]) else save.game.day
        return None


def export_backup(store: Store) -> str:
    """Everything that is kept, even what is set aside or not yet stored."""
    return write_backup(store.snapshot())


def import_backup(store: Store, data: bytes | str) -> Imported:
    """Merge a backup into `store`, wholly, or raise `FormatError`."""
    return store.restore(read_backup(data))
