"""A match on seeded dice, with every cup in view: the library's way to play a game."""

from __future__ import annotations

from dataclasses import dataclass, field

from liarsdice.engine.dice import SeededDice
from liarsdice.engine.events import Dealt, Move
from liarsdice.engine.table import Table
from liarsdice.rules import (
    Action,
    Hands,
    IllegalMoveError,
    NotationError,
    Reveal,
    Round,
    Rules,
    View,
    parse_action,
)


@dataclass(frozen=True, slots=True)
class Match:
    """One moment of a match. It never changes: `play` returns the next moment.

    A call adds to `reveals` and rolls the next round at once.
    """

    seed: str
    table: Table = field(repr=False)
    hands: Hands = field(repr=False)
    moves: tuple[Move, ...] = field(default=(), repr=False)
    reveals: tuple[Reveal, ...] = field(default=(), repr=False)

    @classmethod
    def start(cls, rules: Rules | str, seats: int, seed: str) -> Match:
        """Roll the first round for two to six seats. The seed decides every die."""
        if isinstance(rules, str):
            rules = Rules.parse(rules)
        return cls.at(seed, SeededDice(seed).first_table(rules, seats))

    @classmethod
    def at(
        cls, seed: str, table: Table, moves: tuple[Move, ...] = (), reveals: tuple[Reveal, ...] = ()
    ) -> Match:
        """The match at `table`, which those moves and reveals led to."""
        dice, counts = SeededDice(seed), table.reveal.counts if table.reveal else table.counts
        hands = [dice.hand(len(reveals) + 1, seat, k) if k else () for seat, k in enumerate(counts)]
        return cls(seed, table, tuple(hands), moves, reveals)

    @property
    def now(self) -> Round:
        """The public state of the latest round."""
        return self.table.now

    @property
    def order(self) -> tuple[int, ...]:
        """The live seats, in turn order from this round's opener."""
        return self.table.order if self.winner is None else (self.winner,)

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self.table.rules

    @property
    def counts(self) -> tuple[int, ...]:
        """The dice that each seat has left."""
        return tuple(map(len, self.hands))

    @property
    def lives(self) -> tuple[int, ...]:
        """The lives that each seat has left; nothing where the rules have none."""
        return self.table.next_stock if self.rules.lives else ()

    @property
    def round_number(self) -> int:
        """The round under way, counted from 1."""
        return len(self.reveals) + 1

    @property
    def winner(self) -> int | None:
        """The last seat left, once the match is over."""
        return self.table.winner

    @property
    def turn(self) -> int:
        """The seat to move. Raises `IllegalMoveError` once the match is over."""
        if (seat := self.table.turn) is None:
            raise self._over()
        return seat

    def place(self, seat: int) -> int | None:
        """A seat's final place, once settled. Seats that go out together share the better one."""
        if seat not in range(len(self.hands)):
            raise NotationError(f"no seat is {seat!r}: they run from 0 to {len(self.hands) - 1}")
        return self.table.places[seat]

    def view(self) -> View:
        """What the seat to move can see."""
        return self.table.view(self.hands[self.turn])

    def play(self, action: Action | str) -> Match:
        """The match after the seat to move takes `action`, which may be given in notation."""
        if isinstance(action, str):
            action = parse_action(action)
        if self.table.call:
            raise self._over()
        table = self.table.play(action)
        moves = (*self.moves, table.moves[-1])
        if table.call:
            table = table.open({seat: self.hands[seat] for seat in table.order})
        if (reveal := table.reveal) is None:
            return Match(self.seed, table, self.hands, moves, self.reveals)
        if table.winner is None:
            table = table.after(Dealt(table.round_number + 1))
        return Match.at(self.seed, table, moves, (*self.reveals, reveal))

    def _over(self) -> IllegalMoveError:
        return IllegalMoveError(f"the match is over: seat {self.winner} has won")
