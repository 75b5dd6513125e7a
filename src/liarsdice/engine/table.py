"""The public table: what everyone knows of a game. It never holds a hidden die."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from liarsdice.engine.events import Dealt, Event, Hand, Left, Move, Opened
from liarsdice.rules import (
    AT_THE_START,
    FACES,
    Action,
    Call,
    Carried,
    IllegalMoveError,
    Reveal,
    Round,
    Rules,
    View,
    by_seat,
    deal_again,
    deal_next,
    live_seats,
    settle,
)

_FACES = frozenset(FACES)


class Table(NamedTuple):
    """One moment of one round. It never changes: `after` returns the next moment.

    Seats move until one calls. Then each cup is opened, the last one settles the call, and the
    `reveal` stays on the table until the next round is dealt. If seats leave before that, the
    round is void, and is dealt again without them. Tuples are by seat.
    """

    now: Round
    order: tuple[int, ...]
    """The seats in this round, in turn order from its opener."""
    counts: tuple[int, ...]
    """The dice that each seat has in this round."""
    places: tuple[int | None, ...]
    """Final places, as they are settled. Seats that go out together share the better one."""
    round_number: int = 1
    earlier_moves: int = 0
    """How many moves were made before this round."""
    carried: Carried = AT_THE_START
    moves: tuple[Move, ...] = ()
    """This round's moves."""
    call: Call | None = None
    cups: tuple[Hand | None, ...] = ()
    """After the call, each seat's dice: None until its cup is opened."""
    reveal: Reveal | None = None
    left: tuple[int, ...] = ()
    """The seats whose leaving made this round void. Such a round has no reveal."""

    @classmethod
    def start(cls, rules: Rules, seats: int, lot: int) -> Table:
        """The first round, dealt to two to six seats. Seat `lot % seats` opens it."""
        counts = rules.starting_counts(seats)
        return cls(Round(rules, counts), live_seats(counts, lot % seats), counts, (None,) * seats)

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self.now.rules

    @property
    def move_count(self) -> int:
        """How many moves have been made in the whole game."""
        return self.earlier_moves + len(self.moves)

    @property
    def turn(self) -> int | None:
        """The seat to move; None from a call or a departure until the next round."""
        return None if self.call or self.left else self.order[self.now.mover]

    @property
    def ended(self) -> bool:
        """Whether this round is settled or void."""
        return bool(self.reveal or self.left)

    @property
    def stock(self) -> tuple[int, ...]:
        """What each seat has to lose in this round: its lives, or else its dice."""
        lives = self.now.lives
        return by_seat(lives, self.order, len(self.counts)) if lives else self.counts

    @property
    def next_stock(self) -> tuple[int, ...]:
        """The same, once a call or a departure is paid for."""
        if self.reveal:
            return self.reveal.stock
        return tuple(0 if seat in self.left else has for seat, has in enumerate(self.stock))

    @property
    def next_counts(self) -> tuple[int, ...]:
        """The dice that each seat has, once a call or a departure is paid for."""
        return tuple(map(self.rules.dice_with, self.next_stock))

    @property
    def unopened(self) -> tuple[int, ...]:
        """The seats whose cups a call is waiting for."""
        return tuple(seat for seat, cup in enumerate(self.cups) if cup is None)

    @property
    def winner(self) -> int | None:
        """The last seat left, once the game is over."""
        return self.places.index(1) if 1 in self.places else None

    def view(self, hand: Hand) -> View:
        """What the seat to move decides from, given its dice."""
        return View.of(self.now, hand)

    def decisions(self, seat: int) -> list[tuple[View, Action]]:
        """What a seat saw and did in this round. Until the reveal, that is not public."""
        if self.reveal is None:
            return []
        now = self.now.as_dealt
        hand, made = self.reveal.hands[seat], []
        for move in self.moves:
            if move.seat == seat:
                made.append((View.of(now, hand), move.action))
            if move is not self.moves[-1]:
                now = now.after(move.action)
        return made

    def move(self, action: Action) -> Move:
        """`action`, as the event of the seat to move taking it."""
        if (seat := self.turn) is None:
            raise IllegalMoveError("the bidding is over, so nobody can move")
        return Move(self.round_number, seat, action)

    def play(self, action: Action) -> Table:
        """The table after the seat to move takes `action`."""
        moves = (*self.moves, self.move(action))
        if not isinstance(action, Call) or action is Call.PASS:
            return self._in_round(self.now.after(action), moves)
        self.now.check(action)
        cups = tuple([None if count else () for count in self.counts])
        return self._in_round(self.now, moves, action, cups)

    def open(self, hands: Mapping[int, Hand]) -> Table:
        """The table after those seats' cups are opened. The last cup settles the call."""
        cups = list(self.cups)
        for seat, hand in hands.items():
            if not 0 <= seat < len(cups) or cups[seat] is not None:
                raise IllegalMoveError(f"no call is waiting for the cup of seat {seat}")
            if len(hand) != self.counts[seat] or not _FACES.issuperset(hand):
                raise IllegalMoveError(
                    f"seat {seat} has {self.counts[seat]} dice, each from 1 to 6"
                )
            cups[seat] = hand
        if self.call is None or None in cups:
            return self._replace(cups=tuple(cups))
        opened = tuple([cup or () for cup in cups])
        reveal = settle(self.now, self.call, opened, self.order[0], self.carried)
        return self._replace(cups=opened, reveal=reveal, places=self._places(reveal.counts))

    def after(self, event: Event) -> Table:
        """The table after `event`. Raises `IllegalMoveError`, saying why, if it cannot happen."""
        if event.round_number != self.round_number + isinstance(event, Dealt):
            raise IllegalMoveError(f"round {self.round_number} is on the table")
        if isinstance(event, Dealt):
            return self._dealt()
        if isinstance(event, Left):
            return self._without(event.seats)
        if isinstance(event, Opened):
            return self.open({event.seat: event.hand})
        if self.turn not in (None, event.seat):
            raise IllegalMoveError(f"it is the turn of seat {self.turn}, not {event.seat}")
        return self.play(event.action)

    def _in_round(
        self,
        now: Round,
        moves: tuple[Move, ...],
        call: Call | None = None,
        cups: tuple[Hand | None, ...] = (),
    ) -> Table:
        # Every move comes through here, and `_replace` is much slower.
        so_far = self.round_number, self.earlier_moves, self.carried
        return Table(now, self.order, self.counts, self.places, *so_far, moves, call, cups)

    def _without(self, seats: tuple[int, ...]) -> Table:
        if self.ended:
            raise IllegalMoveError("a seat can leave only while a round is under way")
        if not (seats and set(seats) < set(self.order)):
            raise IllegalMoveError("only seats with dice can leave, and one must stay")
        void = self._replace(cups=(), left=tuple(sorted(set(seats))))
        return void._replace(places=self._places(void.next_counts))

    def _places(self, counts: tuple[int, ...]) -> tuple[int | None, ...]:
        if counts.count(0) == self.counts.count(0):
            return self.places
        left = sum(map(bool, counts))
        alive = 1 if left == 1 else None
        pairs = zip(self.places, counts, strict=True)
        return tuple(place or (alive if count else left + 1) for place, count in pairs)

    def _dealt(self) -> Table:
        if not self.ended or self.winner is not None:
            raise IllegalMoveError("a round is dealt only after a call or a departure leaves two")
        counts, left, reveal = self.next_counts, self.next_stock, self.reveal
        order = live_seats(counts, reveal.opener if reveal else self.order[0])
        stock = tuple([left[seat] for seat in order])
        if reveal:
            now, carried = deal_next(self.now, reveal, stock, self.carried)
        else:
            now, carried = deal_again(self.now, stock), self.carried
        so_far = self.round_number + 1, self.move_count, carried
        return Table(now, order, counts, self.places, *so_far)
