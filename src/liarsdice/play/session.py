"""The one game loop. It has no screen and no clock: whoever drives it sets the pace."""

from __future__ import annotations

from collections.abc import Generator

from liarsdice.engine import Left, Move, Opened, Sight, State, Table
from liarsdice.games import Shown
from liarsdice.play.seats import ComputerSeat, LocalSeat, RemoteSeat, Seat
from liarsdice.rules import Action, IllegalMoveError


class MovedOnError(Exception):
    """A step was not taken, because the game had moved on elsewhere. The session has caught up."""


class Session:
    """A game being played on this device, whoever holds its seats and wherever its dice are.

    The game runs on past a reveal. What the people here have been `shown` of it is kept apart.
    """

    def __init__(self, state: State, seats: tuple[Seat, ...], shown: Shown | None = None) -> None:
        self._state, self._seats, self.shown = state, seats, shown or Shown()

    @property
    def people(self) -> tuple[int, ...]:
        """The seats of the people at this device."""
        return tuple(n for n, seat in enumerate(self._seats) if isinstance(seat, LocalSeat))

    @property
    def table(self) -> Table:
        """The table that the people here are looking at: a round's end stays until dismissed."""
        unseen = self._state.finished[self.shown.reveals :]
        return unseen[0] if unseen else self._state.table

    def sight(self, seat: int | None = None) -> Sight:
        """That table, with a look under the cup of one of the people here."""
        return self._state.sight(*(s for s in self.people if s == seat), at=self.table)

    @property
    def decided(self) -> bool:
        """Whether the place of everyone here is settled."""
        return all(self._state.table.places[seat] for seat in self.people)

    @property
    def ending(self) -> bool:
        """Whether nothing is left to play."""
        ended = self._state.table.winner is not None or self.shown.gave_up
        return ended or (self.decided and not self.shown.watching)

    @property
    def over(self) -> bool:
        """Whether nothing is left to play or to show."""
        return self.ending and self.shown.reveals == len(self._state.finished)

    @property
    def hinted(self) -> bool:
        """Whether the hint has been shown on this turn."""
        return self.shown.hinted_at == self._state.table.move_count

    def play(self, action: Action) -> None:
        """The person to move takes `action`."""
        move = self._state.table.move(action)
        self._require(move.seat, LocalSeat)
        self._advance(self._state.after(move), self.shown)

    def receive(self, event: Move | Opened | Left) -> None:
        """A move or a cup has arrived from another device, or seats have left."""
        if not isinstance(event, Left):
            self._require(event.seat, RemoteSeat)
        self._advance(self._state.after(event), self.shown)

    def recall(self) -> Generator[float, None, None]:
        """Have a computer player who is to move go over the lifted cups, so `prompt` is quick."""
        seat = self._state.table.turn
        if seat is not None and isinstance(computer := self._seats[seat], ComputerSeat):
            yield from computer.recall(self._state.sight(seat))

    def prompt(self) -> bool:
        """Ask the seat to move for its answer; returns whether it had one yet."""
        state, seat = self._state, self._state.table.turn
        action = None if seat is None else self._seats[seat].answer(state.sight(seat))
        if action:
            self._advance(state.play(action), self.shown)
        return action is not None

    def run(self) -> Generator[float, None, Table]:
        """Prompt until a seat has no answer yet or the game ends, and return the table then.

        After each move it yields the share of the dice or lives that are gone.
        """
        while self.prompt():
            table = self._state.table
            yield 1 - sum(table.now.stock) / (table.rules.full_stock * len(table.counts))
        return self._state.table

    def dismiss(self) -> None:
        """The reveal or the departure on the table has been seen."""
        reveals = min(self.shown.reveals + 1, len(self._state.finished))
        self._advance(self._state, self.shown._replace(reveals=reveals))

    def take_hint(self, coach: bool) -> None:
        """The hint was shown, with or without the coach. A turn counts once."""
        shown = self.shown._replace(
            hints=self.shown.hints + (not self.hinted),
            hinted_at=self._state.table.move_count,
            coached=self.shown.coached or coach,
        )
        self._advance(self._state, shown)

    def watch(self) -> None:
        """Go on after everyone here is out."""
        self._advance(self._state, self.shown._replace(watching=True))

    def catch_up(self) -> bool:
        """Take in what has been done to this game elsewhere; returns whether there was anything."""
        return False

    def _advance(self, state: State, shown: Shown) -> None:
        self._state, self.shown = state, shown

    def _require(self, seat: int, kind: type) -> None:
        if not (0 <= seat < len(self._seats) and isinstance(self._seats[seat], kind)):
            raise IllegalMoveError(f"seat {seat} is not a {kind.__name__}")
