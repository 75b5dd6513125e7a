"""Everything that is kept on the device."""

from __future__ import annotations

from dataclasses import replace
from datetime import date

from liarsdice.saves import statistics
from liarsdice.saves.errors import Problem
from liarsdice.saves.fields import read_scores, read_text, write_scores, write_text
from liarsdice.saves.game import Game, Result, Scores
from liarsdice.saves.history import History, Ref, dailies_key, ref_of
from liarsdice.saves.shelf import Shelf
from liarsdice.saves.slots import Slots
from liarsdice.saves.statistics import Statistics
from liarsdice.saves.storage import Storage

SETTINGS = "settings"


class Store:
    """Games under way, results and settings. No method raises for storage trouble or bad entries.

    Every call reads storage afresh, so tabs that share it agree. A write that fails is kept in
    memory, read back from there, and retried with the next write. A value that its format
    cannot hold is a `ValueError`, and is not stored.
    """

    def __init__(self, storage: Storage) -> None:
        self.shelf = Shelf(storage)
        self.history = History(self.shelf)
        self._slots = Slots(self.shelf, self.history)
        self.shelf.bodies(SETTINGS)  # So that `saving` knows at once if storage is blocked.

    @property
    def saving(self) -> bool:
        """False while storage is blocked or full."""
        return self.shelf.saving

    def take_problems(self) -> list[Problem]:
        """Why entries were set aside since the last call, each reason once."""
        problems = [problem for problem in Problem if problem in self.shelf.problems]
        self.shelf.problems.clear()
        return problems

    def game(self, slot: str) -> Game | None:
        """The game under way in `slot`. Its moves, and its rival's, are legal."""
        return self._slots.game(slot)

    def save(self, slot: str, game: Game) -> None:
        """Put `game` in `slot`, unless it is behind, or parts from, what is stored for its id."""
        self._slots.save(slot, game)

    def drop(self, slot: str) -> None:
        """Empty `slot`."""
        self._slots.drop(slot)

    def slots(self) -> list[str]:
        """The slots that hold a game, sorted."""
        return self._slots.names()

    def finish(self, result: Result) -> Result:
        """Count `result`, unless its id has been counted, and return the result in force."""
        return self.history.add(result)

    def set_scores(self, result: Result, scores: Scores) -> None:
        """Keep a review's findings with a result that has been counted."""
        read_scores(write_scores(scores))  # Unreadable scores would cost the whole result.
        self.history.amend(ref_of(result), "scores", lambda old: replace(old, scores=scores))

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
        """The run of days finished on the day; it lives until a whole day has been missed."""
        return statistics.streak(self.history, today)

    def streak_on(self, day: date) -> int:
        """The streak that a day's daily made, whatever has been played since."""
        return statistics.streak(self.history, day, onward=False)

    def statistics(self, today: date) -> Statistics:
        """All that the stored results add up to."""
        return statistics.statistics(self.shelf, self.history, today)

    def setting(self, name: str) -> str | None:
        """A setting's value, if it has been made."""
        return dict(self.shelf.read(SETTINGS, _read_setting)).get(name)

    def set_setting(self, name: str, value: str) -> None:
        """Keep a short text under `name`."""
        start = f"{write_text(name)}/"
        body = start + write_text(value)
        self.shelf.edit(
            SETTINGS, name, lambda old: [*(b for b in old if not b.startswith(start)), body]
        )


def _read_setting(body: str) -> tuple[str, str]:
    name, value = body.split("/")
    return read_text(name), read_text(value)
