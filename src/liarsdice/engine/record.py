"""The record of a game: all that is needed to replay it, with no computer player."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate

from liarsdice.engine.dice import SeededDice
from liarsdice.engine.match import Match
from liarsdice.engine.state import State
from liarsdice.rules import Action, Rules


@dataclass(frozen=True, slots=True)
class Record:
    """Rules, seats, a seed, and every action taken so far."""

    rules: Rules
    seats: int
    seed: str
    actions: tuple[Action, ...] = ()

    @classmethod
    def of(cls, match: Match) -> Record:
        """The record that replays to `match`."""
        actions = tuple(move.action for move in match.moves)
        return cls(match.rules, len(match.hands), match.seed, actions)

    def start(self) -> State:
        """The game before its first move."""
        dice = SeededDice(self.seed)
        return State(dice.first_table(self.rules, self.seats), dice)

    def states(self) -> Iterator[State]:
        """The game before each action, and after the last. Raises at an illegal action."""
        return accumulate(self.actions, State.play, initial=self.start())

    def end(self) -> State:
        """The game after the last action."""
        return reduce(State.play, self.actions, self.start())

    def replay(self) -> Match:
        """The same, as a `Match`."""
        end = self.end()
        rounds = end.finished if end.table.reveal else (*end.finished, end.table)
        moves = tuple(move for table in rounds for move in table.moves)
        reveals = tuple(table.reveal for table in rounds if table.reveal)
        return Match.at(self.seed, end.table, moves, reveals)
