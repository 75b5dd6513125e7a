"""A match, from the first roll to the winner."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from liarsdice.engine.dice import first_opener, roll
from liarsdice.rules import (
    Action,
    Bid,
    Call,
    Hands,
    IllegalMoveError,
    NotationError,
    Reveal,
    Round,
    Rules,
    View,
    live_seats,
    parse_action,
    settle,
)

MAX_SEED_LENGTH = 64


class Move(NamedTuple):
    """An action, the seat that took it, and the number of its round."""

    round_number: int
    seat: int
    action: Action


@dataclass(frozen=True, slots=True)
class Match:
    """One moment of a match. It never changes: `play` returns the next moment.

    A call adds to `reveals` and rolls the next round at once.
    """

    seed: str
    now: Round
    """The public state of the round under way."""
    order: tuple[int, ...]
    """The live seats, in turn order from this round's opener."""
    hands: Hands = field(repr=False)
    moves: tuple[Move, ...] = field(default=(), repr=False)
    reveals: tuple[Reveal, ...] = field(default=(), repr=False)

    @classmethod
    def start(cls, rules: Rules | str, seats: int, seed: str) -> Match:
        """Roll the first round for two to six seats. The seed decides every die."""
        if isinstance(rules, str):
            rules = Rules.parse(rules)
        if not (0 < len(seed) <= MAX_SEED_LENGTH and seed.isprintable()):
            raise NotationError(f"a seed is 1 to {MAX_SEED_LENGTH} printable characters")
        counts = rules.starting_counts(seats)
        order = live_seats(counts, first_opener(seed, seats))
        return cls(seed, Round(rules, counts), order, roll(seed, 1, counts))

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self.now.rules

    @property
    def counts(self) -> tuple[int, ...]:
        """The dice that each seat has left."""
        return tuple(map(len, self.hands))

    @property
    def round_number(self) -> int:
        """The round under way, counted from 1."""
        return len(self.reveals) + 1

    @property
    def winner(self) -> int | None:
        """The last seat left, once the match is over."""
        return self.order[0] if len(self.order) == 1 else None

    @property
    def turn(self) -> int:
        """The seat to move. Raises `IllegalMoveError` once the match is over."""
        if len(self.order) == 1:
            raise IllegalMoveError(f"the match is over: seat {self.order[0]} has won")
        return self.order[self.now.mover]

    def place(self, seat: int) -> int | None:
        """A seat's final place, once settled. Seats that go out together share the better one."""
        if self.hands[seat]:
            return 1 if self.winner == seat else None
        last = next(reveal for reveal in self.reveals if not reveal.counts[seat])
        return 1 + sum(map(bool, last.counts))

    def view(self) -> View:
        """What the seat to move can see."""
        now, hand = self.now, tuple(sorted(self.hands[self.turn]))
        return View(now.rules, now.counts, now.bids, now.passes, now.palifico, hand=hand)

    def play(self, action: Action | str) -> Match:
        """The match after the seat to move takes `action`, which may be given in notation."""
        if isinstance(action, str):
            action = parse_action(action)
        moves = (*self.moves, Move(self.round_number, self.turn, action))
        if isinstance(action, Bid) or action is Call.PASS:
            now = self.now.after(action)
            return Match(self.seed, now, self.order, self.hands, moves, self.reveals)

        had_palifico = frozenset(seat for past in self.reveals for seat in past.palifico)
        reveal = settle(self.now, action, self.hands, self.order[0], had_palifico)
        counts = reveal.counts
        order = live_seats(counts, reveal.opener)
        now = Round(self.rules, tuple(counts[s] for s in order), palifico=bool(reveal.palifico))
        hands = roll(self.seed, self.round_number + 1, counts)
        return Match(self.seed, now, order, hands, moves, (*self.reveals, reveal))
