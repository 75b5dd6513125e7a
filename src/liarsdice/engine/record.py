"""The record of a game: all that is needed to replay it, with no computer player."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate

from liarsdice.engine.chains import Chain, ChainDice
from liarsdice.engine.dice import SeededDice
from liarsdice.engine.events import Left
from liarsdice.engine.match import Match
from liarsdice.engine.state import State
from liarsdice.rules import Action, IllegalMoveError, NotationError, Rules


@dataclass(frozen=True, slots=True)
class Record:
    """Rules, seats, where the dice come from, and every action taken so far.

    A game between devices has `chains`, and an empty `seed`. A void round's moves are left out.
    """

    rules: Rules
    seats: int
    seed: str
    actions: tuple[Action, ...] = ()
    chains: tuple[Chain, ...] = ()
    departures: tuple[Left, ...] = ()
    """In order. Each happens as its round is dealt."""
    memory: bytes = b""
    """What the computer players who learn knew of the one person when the game began."""

    @classmethod
    def of(cls, match: Match) -> Record:
        """The record that replays to `match`."""
        actions = tuple(move.action for move in match.moves)
        return cls(match.rules, len(match.hands), match.seed, actions)

    @property
    def dice(self) -> SeededDice | ChainDice:
        """Where the dice come from. Raises `NotationError` if that is malformed."""
        if self.chains and self.seed:
            raise NotationError("dice come from a seed or from chains, not both")
        return ChainDice(self.chains, self.departures) if self.chains else SeededDice(self.seed)

    def start(self) -> State:
        """The game before its first move."""
        dice, rounds = self.dice, [0, *(left.round_number for left in self.departures)]
        if rounds != sorted(set(rounds)):
            raise NotationError("departures are listed by round, at most one in each")
        return self._departed(State(dice.first_table(self.rules, self.seats), dice))

    def states(self) -> Iterator[State]:
        """The game before each action, and after the last. Raises at an illegal action."""
        return accumulate(self.actions, self._play, initial=self.start())

    def end(self) -> State:
        """The game after the last action."""
        end = reduce(self._play, self.actions, self.start())
        if self.departures and self.departures[-1].round_number > end.table.round_number:
            raise IllegalMoveError("a seat leaves in a round that is never reached")
        return end

    def _play(self, state: State, action: Action) -> State:
        state = state.play(action)
        return self._departed(state) if self.departures else state

    def _departed(self, state: State) -> State:
        for left in self.departures:
            if left.round_number == state.table.round_number and not state.table.moves:
                state = state.after(left)
        return state

    def replay(self) -> Match:
        """The same, as a `Match`. Only a game with a seed is one."""
        end = self.end()
        rounds = end.finished if end.table.reveal else (*end.finished, end.table)
        moves = tuple(move for table in rounds for move in table.moves)
        reveals = tuple(table.reveal for table in rounds if table.reveal)
        return Match.at(self.seed, end.table, moves, reveals)
