"""Everything that is kept on the device."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date, timedelta
from functools import cached_property
from typing import TYPE_CHECKING

from liarsdice.engine import Record
from liarsdice.formats.entries import read_result, write_result
from liarsdice.formats.errors import Problem
from liarsdice.formats.fields import read_scores, write_scores
from liarsdice.games import Game, Kind, Result, Save, Scores, daily_slot, extends, touched
from liarsdice.games.result import Note
from liarsdice.store import statistics
from liarsdice.store.history import History, Ref, dailies_key, ref_of
from liarsdice.store.line_store import ASIDE, LineStore
from liarsdice.store.settings import put_setting, read_settings
from liarsdice.store.slots import Slots
from liarsdice.store.statistics import Statistics
from liarsdice.store.storage import Storage

if TYPE_CHECKING:
    from liarsdice.store.league import LeagueStore
    from liarsdice.store.own_skills import OwnSkills
    from liarsdice.store.tables import Tables


class Store:
    """Games under way, results and settings. No method raises for storage trouble or bad entries.

    Every call reads storage afresh, so tabs that share it agree. A write that fails is kept in
    memory, read back from there, and retried with the next write. A value that its format
    cannot hold is a `ValueError`, and is not stored. `now` gives seconds since 1970.
    """

    def __init__(self, storage: Storage, now: Callable[[], float] = time.time) -> None:
        self.now = now
        self.lines = LineStore(storage)
        self.history = History(self.lines)
        self._slots = Slots(self.lines, self.history)
        if self.lines.listing(ASIDE):  # This also lets `saving` know at once if storage is blocked.
            from liarsdice.store.restore import take_back

            take_back(self.lines)

    @cached_property
    def tables(self) -> Tables:
        """The live tables under way."""
        from liarsdice.store.tables import Tables

        return Tables(self.lines)

    @cached_property
    def league(self) -> LeagueStore:
        """Friends, and their dailies."""
        from liarsdice.store.league import LeagueStore

        return LeagueStore(self.lines)

    @cached_property
    def own_skills(self) -> OwnSkills:
        """The player's side of the league."""
        from liarsdice.store.own_skills import OwnSkills

        return OwnSkills(self.lines)

    @property
    def saving(self) -> bool:
        """False while storage is blocked or full."""
        return self.lines.saving

    def retry(self) -> None:
        """Try the waiting writes again, as another tab may have made room."""
        self.lines.retry()

    def is_empty(self) -> bool:
        """Whether there is no result, no live table, and no game in which a person has moved."""
        finished = any(map(self.lines.bodies, self.history.months()))
        return not (finished or self.tables.all() or any(map(touched, self.saves().values())))

    def take_problems(self) -> list[Problem]:
        """Why entries were set aside since the last call, each reason once."""
        problems = [problem for problem in Problem if problem in self.lines.problems]
        self.lines.problems.clear()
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
        return self.history.of(games)

    def on_dice(self, seed: str) -> list[Result]:
        """The results with that seed and their moves, in the order of play, to list."""
        return self.history.on_dice(seed)

    def slots(self) -> list[str]:
        """The slots that hold a game, sorted."""
        return self._slots.names()

    def finish(self, result: Result) -> Result:
        """Count `result`, unless its id has been counted, and return the result in force."""
        return self.history.add(result, int(self.now()))

    def set_scores(self, result: Result, scores: Scores) -> None:
        """Keep a review's findings with a result that has been counted."""
        read_scores(write_scores(scores))  # Unreadable scores would cost the whole result.
        self.history.amend(ref_of(result), "scores", lambda old: replace(old, scores=scores))
        from liarsdice.store.notes import add_note

        add_note(self.lines, result.day, scores)

    def note_on(self, result: Result) -> Note | None:
        """Which review made a result's scores, if it has any."""
        return next(iter(self.history.notes_on([result])), None)

    def extend(self, result: Result, record: Record) -> None:
        """Add the rest of a game to its result, if that still has its record."""

        def extended(old: Result) -> Result:
            return (
                replace(old, record=record) if old.record and extends(record, old.record) else old
            )

        self.history.amend(ref_of(result), "extend", extended)

    def revise(self, result: Result) -> None:
        """Replace the live result that has this one's id and day."""
        read_result(write_result(result))  # Better refused now than set aside at the next visit.
        self.history.amend(ref_of(result), "revise", lambda _: result)

    def daily(self, day: date) -> Result | None:
        """The first attempt at that date's daily. Its moves are legal."""
        ref = Ref(day.isoformat(), day)
        return self.history.playable(ref.key, ref.id)

    def result(self, id: str) -> Result | None:
        """The result with that id, if it still has its record. Its moves are legal."""
        return self.history.with_record(id)

    def month(self, year: int, month: int) -> dict[date, Result]:
        """A month's dailies by date, to list. Open one through `daily`, which checks its moves."""
        results = self.history.filed(dailies_key(year, month))
        return {result.day: result for result in reversed(results)}

    def recent(self, limit: int) -> list[Result]:
        """Results with records, newest first, to list. Open one through `result`."""
        return self.history.recent(limit)

    def streak(self, today: date) -> int:
        """The run of days finished on the day; it lives until a whole day has been missed.

        Yesterday is not missed while its daily is under way.
        """
        return statistics.streak(self.history, today, begun=self._begun_before(today))

    def streak_on(self, day: date) -> int:
        """The streak that a day's daily made, whatever has been played since."""
        return statistics.streak(self.history, day, onward=False, begun=self._begun_before(day))

    def _begun_before(self, day: date) -> date | None:
        """The day before, if its daily was begun on time and is still under way."""
        save = self._slots.peek(daily_slot(day - timedelta(1))) if day > date.min else None
        if save and save.game.kind is Kind.DAILY and touched(save):
            return None if self.results_of([save.game]) else save.game.day
        return None

    def statistics(self, today: date) -> Statistics:
        """All that the stored results add up to."""
        return statistics.statistics(self.history, self.streak(today))

    def settings(self) -> dict[str, str]:
        """Every setting that has been made, in a new dict."""
        return read_settings(self.lines)

    def setting(self, name: str) -> str | None:
        """A setting's value, if it has been made."""
        return self.settings().get(name)

    def set_setting(self, name: str, value: str) -> None:
        """Keep a short text under `name`."""
        put_setting(self.lines, name, value)
