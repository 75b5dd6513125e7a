"""A reveal on the felt: the order in which cups lift and dice are counted, and the verdict."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.engine import Table
from liarsdice.rules import Call, Reveal, live_seats
from liarsdice.ui.cast import Cast
from liarsdice.ui.table.narration import tell_cost, tell_move, tell_ones
from liarsdice.ui.table.pieces import BidFields, DieFields, bid_fields, die_state
from liarsdice.ui.table.timing import RevealTiming
from liarsdice.ui.words import Say, say


class TimedDieFields(DieFields):
    at: int


class SocketFields(TypedDict):
    die: TimedDieFields | None
    spare: bool


class ShowdownFields(BidFields):
    by: Say
    call: Call
    word: Say
    sockets: list[SocketFields]
    socket_count: int
    ruling: Say
    called: Say
    counted: list[Say]
    cost: list[Say]


class Showdown:
    """Cups lift, and their dice are counted, clockwise from seat `first`."""

    def __init__(self, table: Table, reveal: Reveal, first: int) -> None:
        self._table, self._reveal, self._timing = table, reveal, RevealTiming(reveal)
        seats = live_seats(table.counts, first)
        self.lifts = {seat: self._timing.lift(n) for n, seat in enumerate(seats)}
        """When each seat's cup comes up."""
        self._counted = [
            (seat, index, die)
            for seat in seats
            for index, die in enumerate(sorted(reveal.hands[seat]))
            if reveal.ones.counts_as(die, reveal.bid.suit)
        ]
        self.ticks = {(s, i): self._timing.tick(n) for n, (s, i, _) in enumerate(self._counted)}
        """When each die that counts is tallied, by its seat and its place in the sorted hand."""

    def fields(self, cast: Cast) -> ShowdownFields:
        """The middle of the table, and the words below it."""
        reveal, bid = self._reveal, self._reveal.bid
        found: list[TimedDieFields] = [
            {"pips": die, "state": die_state(die, bid.suit, reveal.ones), "at": self.ticks[seat, i]}
            for seat, i, die in self._counted
        ]
        sockets: list[SocketFields] = [
            {"die": found[n] if n < len(found) else None, "spare": n >= bid.quantity}
            for n in range(max(bid.quantity, reveal.count))
        ]
        return {
            **bid_fields(bid),
            "by": say.table.felt_bid_was(name=cast.name(reveal.bidder)),
            "call": reveal.call,
            "word": say.ui.call(call=reveal.call.value),
            "sockets": sockets,
            "socket_count": len(sockets),
            "ruling": self._ruling(),
            "called": tell_move(cast, self._table.moves[-1]),
            "counted": tell_ones(reveal, self._table.rules),
            "cost": tell_cost(cast, reveal, self._table.rules),
        }

    def _ruling(self) -> Say:
        reveal, count = self._reveal, self._reveal.count
        if self._table.rules.loses_difference:
            if margin := count - reveal.bid.quantity:
                told = say.table.ruling_over if margin > 0 else say.table.ruling_short
                return told(count=count, n=abs(margin))
            return say.table.ruling(kind="exact", outcome="right", count=count)
        return say.table.ruling(
            kind="liar" if reveal.call.doubts else "exact",
            outcome="right" if reveal.caller_right else "wrong",
            count=count,
        )
