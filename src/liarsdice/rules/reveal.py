"""Settling a call: who was right, who pays, and how the next round opens."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple, TypeAlias

from liarsdice.rules.actions import Bid, Call
from liarsdice.rules.costs import call_outcome, is_right
from liarsdice.rules.options import MIN_SEATS, Rules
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
    """The dice that each seat gains or loses. With lives, only a seat that goes out loses any."""
    opener: int
    """The seat that opens the next round."""
    palifico: frozenset[int]
    """The seats whose drop to one die makes the next round a palifico round."""
    stock: tuple[int, ...]
    """What each seat has left to lose: its lives, or else its dice."""
    losses: tuple[int, ...]
    """How much of its stock each seat has lost, or -1 for a die won back."""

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
    count = ones.count(chain(*hands), bid.suit)
    margin = count - bid.quantity
    outcome = call_outcome(now, call, margin)

    before, stock = (by_seat(it, seats, len(hands)) for it in (now.stock, outcome.stock))
    losses = tuple([had - has for had, has in zip(before, stock, strict=True)])
    changes = tuple([now.rules.dice_with(n) - len(h) for n, h in zip(stock, hands, strict=True)])
    left = live_seats(stock, seats[outcome.opener])
    fell = [s for s in left if brings_palifico(now.rules, before[s], stock[s], len(left))]
    dropped = frozenset(fell) - carried.had_palifico
    opener = min(dropped) if len(dropped) == 1 else left[0]
    called = call, caller, bid, bidder, hands, ones, count, is_right(call, margin)
    return Reveal(*called, changes, opener, dropped, stock, losses)


def brings_palifico(rules: Rules, had: int, has: int, seats: int) -> bool:
    """Whether a seat's loss, with so many seats left, brings its one palifico round."""
    return rules.has_palifico and had > has == 1 and seats > MIN_SEATS


def by_seat(values: tuple[int, ...], order: tuple[int, ...], seats: int) -> tuple[int, ...]:
    """Figures for the players of a round, who sit in that order. A seat that is out has 0."""
    found = [0] * seats
    for seat, value in zip(order, values, strict=True):
        found[seat] = value
    return tuple(found)
