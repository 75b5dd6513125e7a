"""The record of a game: all that is needed to replay it, with no computer player."""

from __future__ import annotations

from dataclasses import dataclass
from functools import reduce
from itertools import accumulate

from liarsdice.engine.match import Match
from liarsdice.rules import Action, Rules


@dataclass(frozen=True, slots=True)
class Record:
    """A table, a seed, and every action taken so far."""

    rules: Rules
    seats: int
    seed: str
    actions: tuple[Action, ...] = ()

    @classmethod
    def of(cls, match: Match) -> Record:
        """The record that replays to `match`."""
        actions = tuple(move.action for move in match.moves)
        return cls(match.rules, len(match.hands), match.seed, actions)

    def moments(self) -> list[Match]:
        """The match before each action, and after the last. Raises if an action is illegal."""
        return list(accumulate(self.actions, Match.play, initial=self._start()))

    def replay(self) -> Match:
        """The match after the last action."""
        return reduce(Match.play, self.actions, self._start())

    def _start(self) -> Match:
        return Match.start(self.rules, self.seats, self.seed)
