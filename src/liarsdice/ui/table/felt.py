"""What lies on the felt: the seats, the bid to beat, this round's bids, and a reveal."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from liarsdice.engine import Match, Move
from liarsdice.rules import Bid, Call, Ones, Reveal, live_seats
from liarsdice.ui.table import chatter
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.table.telling import place_name, tell_count, tell_move, tell_verdict
from liarsdice.ui.table.timing import RevealTiming
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say


def bid_fields(bid: Bid) -> Fields:
    """A bid as a number and a die."""
    return {"quantity": bid.quantity, "face": bid.face, "bid": bid}


def die_state(die: int, face: int | None, ones: Ones) -> str | None:
    """Whether a die counts for `face` as itself, as a wild 1, or not at all."""
    if face is None:
        return None
    return "counts" if die == face else "wild" if ones.counts_as(die, face) else "idle"


@dataclass
class Felt:
    """One moment of a match, seen from seat `anchor`.

    Only the dice of `open_seats` reach the page, until there is a `reveal`.
    """

    match: Match
    cast: Cast
    anchor: int
    open_seats: Collection[int] = ()
    reveal: Reveal | None = None
    lit_face: int | None = None
    chatty: bool = False

    @property
    def round_number(self) -> int:
        """The round on show. During a reveal the match has already rolled the next one."""
        return self.match.round_number - bool(self.reveal)

    @cached_property
    def moves(self) -> list[Move]:
        """That round's moves."""
        number = self.round_number
        return [move for move in self.match.moves if move.round_number == number]

    @property
    def _turn(self) -> int | None:
        return None if self.reveal or self.match.winner is not None else self.match.turn

    def fields(self) -> Fields:
        """For `parts/felt.html`."""
        seats = len(self.match.hands)
        around = [(self.anchor + step) % seats for step in range(1, seats)]
        hands = self.reveal.hands if self.reveal else self.match.hands
        ones = self.reveal.ones if self.reveal else self.match.now.ones
        before = self.match.reveals[: self.round_number - 1]
        palifico = bool(before and before[-1].palifico)
        remark = self.chatty and chatter.remark(
            self.cast, self.round_number, self.moves, self.reveal
        )
        bids = [
            {"name": self.cast.name(seat), **bid_fields(action)}
            for _, seat, action in self.moves
            if isinstance(action, Bid)
        ]
        return {
            "rivals": len(around),
            "seats": [
                {
                    **self._seat(seat),
                    "remark": remark[1] if remark and remark[0] == seat else None,
                    "side": (100 * n + 50) // len(around),
                }
                for n, seat in enumerate(around)
            ],
            "own": self._seat(self.anchor),
            "total": Say("felt.total", total=sum(map(len, hands))),
            "ones": self._about_ones(ones),
            "palifico": palifico,
            "bids": bids,
            "standing": self._standing() if bids and not self.reveal else None,
            "opening": None if bids else self.cast.say("felt.opens", self.match.order[0]),
            "reveal": self.reveal and self._reveal(self.reveal),
            "verdict_at": RevealTiming(self.reveal).verdict if self.reveal else 0,
            "help": f"help/{self.match.rules}" + "/palifico" * palifico,
            "hint": None,
            "tutor": None,
        }

    def _about_ones(self, ones: Ones) -> Say:
        if ones is Ones.WILD_DOUBLE and any(bid.face == 1 for bid in self.match.now.bids[-2:]):
            return Say("felt.double")
        return Say("felt.plain" if ones is Ones.PLAIN else "felt.wild")

    def _standing(self) -> Fields:
        now = self.match.now
        return {
            **bid_fields(now.bids[-1]),
            "by": self.cast.say("felt.by", self.match.order[now.bidder]),
            "serial": len(now.bids),
        }

    def _seat(self, seat: int) -> Fields:
        reveal = self.reveal
        hand = (reveal.hands if reveal else self.match.hands)[seat]
        last = next((move.action for move in reversed(self.moves) if move.seat == seat), None)
        if last is Call.PASS and seat != self.moves[-1].seat:
            mine = (m.action for m in reversed(self.moves) if m.seat == seat)
            last = next((action for action in mine if isinstance(action, Bid)), None)
        place = None if hand else self.match.place(seat)
        change = reveal.changes[seat] if reveal else 0
        shown = bool(hand) and (bool(reveal) or seat in self.open_seats)
        return {
            **self.cast.badge(seat),
            "mood": chatter.mood(seat, reveal, self._turn) if self.chatty else "calm",
            "turn": seat == self._turn,
            "out": place and place_name(place),
            "count": len(hand),
            "holds": Say("felt.dice", n=len(hand)),
            "stubs": [{"gone": n >= len(hand) + min(change, 0)} for n in range(len(hand))],
            "change": {-1: "lost", 0: None, 1: "gained"}[change],
            "delta": Say(f"felt.change.{change}") if change else None,
            "chip": bid_fields(last) if isinstance(last, Bid) else None,
            "shout": {"call": last, "word": Say(f"call.{last}")}
            if isinstance(last, Call)
            else None,
            "lift": self._lift(seat),
            "cup": self._dice(seat, hand) if shown else None,
        }

    @cached_property
    def _tally(self) -> list[tuple[int, int, int]]:
        """The seat, index and face of each die that counts, in the order that they are counted."""
        reveal = self.reveal
        if reveal is None:
            return []
        return [
            (seat, index, die)
            for seat in self._lifting(reveal)
            for index, die in enumerate(sorted(reveal.hands[seat]))
            if reveal.ones.counts_as(die, reveal.bid.face)
        ]

    def _lifting(self, reveal: Reveal) -> tuple[int, ...]:
        return live_seats(tuple(map(len, reveal.hands)), self.anchor)

    def _lift(self, seat: int) -> int:
        if self.reveal is None or not self.reveal.hands[seat]:
            return 0
        return RevealTiming(self.reveal).lift(self._lifting(self.reveal).index(seat))

    def _dice(self, seat: int, hand: tuple[int, ...]) -> Fields:
        reveal, hand = self.reveal, tuple(sorted(hand))
        face, ones, ticks = self.lit_face, self.match.now.ones, {}
        if reveal:
            timing = RevealTiming(reveal)
            face, ones = reveal.bid.face, reveal.ones
            ticks = {i: timing.tick(n) for n, (s, i, _) in enumerate(self._tally) if s == seat}
        dice = [
            {"pips": die, "state": die_state(die, face, ones), "at": ticks.get(index, 0)}
            for index, die in enumerate(hand)
        ]
        label = self.cast.say("felt.hand", seat, dice=hand)
        return {"dice": dice, "label": label}

    def _reveal(self, reveal: Reveal) -> Fields:
        timing, bid = RevealTiming(reveal), reveal.bid
        found = [
            {"pips": die, "state": die_state(die, bid.face, reveal.ones), "at": timing.tick(n)}
            for n, (_, _, die) in enumerate(self._tally)
        ]
        sockets = [
            {"die": found[n] if n < len(found) else None, "spare": n >= bid.quantity}
            for n in range(max(bid.quantity, reveal.count))
        ]
        kind = "liar" if reveal.call is Call.LIAR else "exact"
        outcome = "right" if reveal.caller_right else "wrong"
        return {
            **bid_fields(bid),
            "by": self.cast.say("felt.bid-was", reveal.bidder),
            "call": reveal.call,
            "word": Say(f"call.{reveal.call}"),
            "sockets": sockets,
            "socket_count": len(sockets),
            "ruling": Say(f"ruling.{kind}.{outcome}", count=reveal.count),
            "called": tell_move(self.cast, self.moves[-1]),
            "counted": tell_count(reveal, self.match.rules),
            "cost": tell_verdict(self.cast, reveal),
        }
