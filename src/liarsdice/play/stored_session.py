"""A session whose game is kept in a slot of the store."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from liarsdice.engine import State
from liarsdice.games import Game, Result, Save, Shown, home, parted
from liarsdice.play import keeping
from liarsdice.play.finding import follow
from liarsdice.play.seats import seats_of
from liarsdice.play.session import MovedOnError, Session
from liarsdice.store import Store


class StoredSession(Session):
    """Each step is stored before it can be shown, so a reload can neither reroll nor undo."""

    slot: str
    """Where the game is kept, which is also its address."""
    game: Game

    def __init__(self, store: Store, today: Callable[[], date], slot: str, save: Save) -> None:
        self._store, self._today = store, today
        self._take_up(slot, save)

    @property
    def save(self) -> Save:
        """The game as its slot holds it."""
        return Save(self.game, self.shown)

    def keep(self) -> None:
        """Store the game as it stands."""
        keeping.keep(self._store, self.slot, self.save, self._state.table)

    def catch_up(self) -> bool:
        """Take in what other tabs, a restore and the date have done to this game."""
        slot, found = follow(self._store, self.slot, self.save)
        save = keeping.dated(found, self._today())
        if (slot, save) == (self.slot, self.save):
            return False
        # A fork that was made just now is in no slot yet.
        unstored = save is not found or not self._store.result(save.game.id)
        self._take_up(slot, save)
        if unstored:
            self.keep()
        return True

    def close(self) -> Result:
        """The result of a game that is over, with its record. Its slot is freed for the next."""
        if not self.over:
            raise ValueError("the game is not over yet")
        own = self._result()
        result = keeping.count(self._store, own)
        if parted(own, result):
            # A restore has put other moves under this id since the last step.
            self.slot, (new, _) = follow(self._store, self.slot, self.save)
            self.game = replace(self.game, id=new.id, kind=new.kind, day=new.day)
            own = self._result()
            result = keeping.count(self._store, own)
        if self.slot != home(result):
            keeping.empty_slot(self._store, self.slot, result.id)
        # Only the latest results keep their moves.
        return result if result.record and not parted(own, result) else own

    def _result(self) -> Result:
        result = keeping.result_at(self.save, self._state.table)
        assert result
        return result

    def _take_up(self, slot: str, save: Save) -> None:
        self.slot, self.game = slot, save.game
        record = save.game.record
        seats = seats_of(save.game.players, record.seed, record.memory)
        super().__init__(record.end(), seats, save.shown)

    def _advance(self, state: State, shown: Shown) -> None:
        if self.catch_up():
            raise MovedOnError
        record = self.game.record
        if state.table.move_count > len(record.actions):
            # After a call, the table may already be the next round's.
            moves = state.table.moves or state.finished[-1].moves
            record = replace(record, actions=(*record.actions, moves[-1].action))
            self.game = replace(self.game, record=record)
        super()._advance(state, shown)
        self.keep()
