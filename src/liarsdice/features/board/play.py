"""Play from here: a game from a position. It is stored nowhere but its address."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass

from liarsdice.bots import LEVELS
from liarsdice.engine import Hand, SeededDice, State, Table, draw
from liarsdice.features.board.addresses import PLAY
from liarsdice.features.board.cups import hands_at
from liarsdice.features.board.line import Line
from liarsdice.games import Player, Shown
from liarsdice.play import Session
from liarsdice.play.seats import seats_of
from liarsdice.review.holdings import holdings
from liarsdice.review.opponents import SOUND, Opponents
from liarsdice.rules import Action, Carried, IllegalMoveError, NotationError, View, parse_action
from liarsdice.ui.board_address import board_address
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Rename
from liarsdice.ui.notice import TO_MENU, Notice, WayFields
from liarsdice.ui.screen import Phase
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.table.screen import TableFields, TableScreen
from liarsdice.ui.words import Say, say

_NEXT = "next"
"""The step that dismisses a reveal."""
_SEED_LENGTH = 8


@dataclass(frozen=True)
class FittedDice:
    """The first round's cups are given, by seat. Later rounds are rolled from the seed."""

    first: tuple[Hand, ...]
    later: SeededDice

    def hand(self, round_number: int, seat: int, count: int) -> Hand:
        return self.first[seat] if round_number == 1 else self.later.hand(round_number, seat, count)


def dealt(view: View, against: Opponents, seed: str) -> State:
    """A game at that position. The player is in seat 0, and the other cups fit the bids."""
    hands = [view.hand]
    for cup in holdings(view, against):
        hands += hands_at(cup.hands, draw(f"liarsdice-fitted/{seed}/{cup.player}") / 2**256)
    line, counts = Line.to(view), tuple(map(len, hands))
    table = Table(
        line.cut(0).now,
        order=tuple(map(line.seat, range(len(counts)))),
        counts=counts,
        places=(None,) * len(counts),
        carried=Carried.implied_by(counts),
    )
    for step in line.steps:
        table = table.play(step.action)
    return State(table, FittedDice(tuple(hands), SeededDice(seed)))


class GameOver(Notice):
    """Stands where a game that counts has its result."""

    phase: Phase = "over"


class PlayScreen(TableScreen):
    """`game` is a seed and the steps since, so the help and a reload come back to this table."""

    def __init__(self, context: Context, view: View, against: Opponents, game: str) -> None:
        seed, *steps = game.split("/")
        if not (seed.isalnum() and len(seed) == _SEED_LENGTH):
            seed, steps = context.device.token()[:_SEED_LENGTH], []
        self._board, self._steps = board_address(view, against=against), [seed]
        state, reveals = dealt(view, against, seed), 0
        # An address that was cut short or altered is followed as far as it makes sense.
        with suppress(NotationError, IllegalMoveError):
            for step in steps:
                if step == _NEXT:
                    reveals = min(reveals + 1, len(state.finished))
                else:
                    state = state.play(parse_action(step))
                self._steps.append(step)
        players = (Player(), *(Player(LEVELS["master"] if o == SOUND else o) for o in against))
        session = Session(state, seats_of(players, seed), Shown(reveals=reveals))
        super().__init__(context, session, context.cast(players))

    def title(self) -> Say:
        return say.board.play_title()

    def enter(self) -> None:
        self._remember()
        super().enter()

    def _remember(self) -> None:
        self.context.do(Rename("/".join([self._board, PLAY, *self._steps])))

    def moved(self) -> None:
        self._steps.append(str(self.session.table.moves[-1].action))
        super().moved()

    def act(self, action: Action) -> None:
        # The computer's moves need no new address: it makes the same ones again.
        super().act(action)
        self._remember()

    def go_on(self) -> None:
        if self.phase == "reveal":
            self._steps.append(_NEXT)
            self._remember()
        super().go_on()

    def finish(self) -> None:
        place = self.session.table.places[0] or 1
        heading = (
            say.board.play_won() if place == 1 else say.board.play_place(place=place_name(place))
        )
        again: WayFields = {"label": say.board.play_again(), "address": f"{self._board}/{PLAY}"}
        back: WayFields = {"label": say.board.play_back(), "address": self._board}
        self.give_way(GameOver(self.context, heading, say.board.play_over(), again, back, TO_MENU))

    def fields(self) -> TableFields:
        subtitle = say.board.play_round(number=self.session.table.round_number)
        return {**super().fields(), "subtitle": subtitle, "returns": True}
