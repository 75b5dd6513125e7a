"""Settling a call: who was right, who pays, and how the next round opens."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple, TypeAlias

from liarsdice.rules.actions import Bid, Call
from liarsdice.rules.options import MIN_SEATS
from liarsdice.rules.outcome import call_outcome, is_right
from liarsdice.rules.ranking import Ones
from liarsdice.rules.round import Round

Hands: TypeAlias = tuple[tuple[int, ...], ...]


class Carried(NamedTuple):
    """What the rules remember of earlier rounds. Whoever keeps it need not look inside."""

    had_palifico: frozenset[int] = frozenset()

    @classmethod
    def implied_by(cls, counts: tuple[int, ...]) -> Carried:
        """For a game taken up in the middle, from each seat's dice."""
        return cls(frozenset(seat for seat, count in enumerate(counts) if count == 1))


AT_THE_START = Carried()


@dataclass(frozen=True, slots=True)
class Reveal:
    """The cups lifted after a call. Every tuple is by seat, and a seat that is out has no dice."""

    call: Call
    caller: int
    bid: Bid
    bidder: int
    hands: Hands
    ones: Ones
    count: int
    caller_right: bool
    changes: tuple[int, ...]
    """The dice that each seat gains (1) or loses (-1)."""
    opener: int
    """The seat that opens the next round."""
    palifico: frozenset[int]
    """The seats whose drop to one die makes the next round a palifico round."""

    @property
    def counts(self) -> tuple[int, ...]:
        """Each seat's dice once the call is paid for."""
        return tuple(len(h) + change for h, change in zip(self.hands, self.changes, strict=True))


def live_seats(counts: tuple[int, ...], first: int) -> tuple[int, ...]:
    """The seats with dice, in turn order from `first`, or from the next one if that is out."""
    return tuple(s for s in (*range(first, len(counts)), *range(first)) if counts[s])


def settle(
    now: Round, call: Call, hands: Hands, opener: int, carried: Carried = AT_THE_START
) -> Reveal:
    """Settle a call by the player to move, in the round that seat `opener` began."""
    now.check(call)
    seats = live_seats(tuple(map(len, hands)), opener)
    caller, bidder, bid, ones = seats[now.mover], seats[now.bidder], now.bids[-1], now.ones
    count = ones.count(chain(*hands), bid.face)
    right = is_right(call, bid, count)
    outcome = call_outcome(now, call, right=right)

    by_seat = dict(zip(seats, outcome.counts, strict=True))
    counts = tuple(by_seat.get(seat, 0) for seat in range(len(hands)))
    changes = tuple(dice - len(hand) for dice, hand in zip(counts, hands, strict=True))
    left = live_seats(counts, seats[outcome.opener])
    dropped: frozenset[int] = frozenset()
    if now.rules._palifico and len(left) > MIN_SEATS:
        dropped = frozenset(s for s in left if changes[s] < 0 and counts[s] == 1)
        dropped -= carried.had_palifico
    opener = min(dropped) if len(dropped) == 1 else left[0]
    return Reveal(call, caller, bid, bidder, hands, ones, count, right, changes, opener, dropped)
