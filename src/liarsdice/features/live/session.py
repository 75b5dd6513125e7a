"""A live game, as the session that the table's screen draws."""

from __future__ import annotations

from collections.abc import Generator

from liarsdice.engine import State
from liarsdice.features.live.protocol import LiveGame
from liarsdice.features.live.visit import Visit
from liarsdice.games import Shown
from liarsdice.play import LocalSeat, RemoteSeat, Session
from liarsdice.play.memories import recall
from liarsdice.rules import Action


class LiveSession(Session):
    """The room decides what has happened, and may take a move back: this only follows it."""

    def __init__(self, visit: Visit, game: LiveGame, state: State) -> None:
        self._visit, self._game = visit, game
        seats = (LocalSeat() if n == game.seat else RemoteSeat() for n in range(len(game.players)))
        super().__init__(state, tuple(seats), visit.shown(game))

    def follow(self) -> None:
        """Take up the room's latest state. Of the rounds not yet seen, only the last reveal is."""
        state = self._game.state or self._state
        finished = state.finished
        latest = len(finished) - bool(finished and finished[-1].reveal)
        seen = min(max(self.shown.reveals, latest), len(finished))
        self._advance(state, self.shown._replace(reveals=seen))

    def recall(self) -> Generator[float, None, None]:
        """Every device works out a computer seat's moves, to make them or to check them."""
        if (seat := self._state.table.turn) is not None:
            yield from recall(self._game.players[seat].bot, self._state.sight())

    def play(self, action: Action) -> None:
        self._visit.do(lambda room: room.play(action))
        self.follow()

    def _advance(self, state: State, shown: Shown) -> None:
        super()._advance(state, shown)
        self._visit.note_shown(self._game, shown)
