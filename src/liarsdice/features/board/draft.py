"""A position while it is being set up: from your own seat, and perhaps not yet possible."""

from __future__ import annotations

from typing import NamedTuple

from liarsdice.engine import Hand
from liarsdice.features.board.checks import checked_line, has_palifico
from liarsdice.features.board.line import Line
from liarsdice.rules import MAX_SEATS, MIN_SEATS, Bid, Call, Round, Rules, View


class Draft(NamedTuple):
    """It is always your move, so the number of bids says who opened."""

    rules: Rules
    others: tuple[int, ...]
    """The other players' dice, in turn order from you."""
    hand: Hand = ()
    bids: tuple[Bid, ...] = ()
    palifico: bool = False
    behind: int = 1
    """How many seats before you the last bidder sits, where anyone may call."""

    @classmethod
    def of(cls, view: View) -> Draft:
        counts, you = view.counts, view.mover
        behind = (you - view.bidder) % len(counts)
        others = counts[you + 1 :] + counts[:you]
        return cls(view.rules, others, view.hand, view.bids, view.palifico, behind)

    @property
    def seats(self) -> int:
        return len(self.others) + 1

    @property
    def opening(self) -> Round:
        """The round before its first bid. Until you have dice, you count as having them all."""
        full = self.rules.starting_counts(self.seats)[0]
        counts, opener = (len(self.hand) or full, *self.others), self.bidder(0)
        return Round(self.rules, counts[opener:] + counts[:opener], palifico=self.palifico)

    @property
    def may_be_asked(self) -> bool:
        """Whether the last bid may have come from someone other than the player before you."""
        return bool(self.bids) and Round(self.rules, (1, *self.others)).anyone_calls

    def bidder(self, number: int) -> int:
        """The seat that made a bid, counting bids from 0 and seats from yours."""
        return (number + 1 - len(self.bids) - self._behind) % self.seats

    def under(self, rules: Rules) -> Draft:
        """With other rules, and no more dice or palifico than they allow."""
        full, was_full = rules.starting_counts(MIN_SEATS)[0], self.opening.full_hand
        others = tuple(full if count == was_full else min(count, full) for count in self.others)
        palifico = self.palifico and has_palifico(rules)
        return self._replace(rules=rules, others=others, palifico=palifico)

    def for_players(self, seats: int) -> Draft:
        """Whoever joins has all their dice."""
        others = (*self.others, *[self.opening.full_hand] * MAX_SEATS)
        return self._replace(others=others[: seats - 1])

    def filled(self) -> Draft:
        """With dice for the player, who may not have got to them yet."""
        return self if self.hand else self._replace(hand=(1,) * self.opening.full_hand)

    def line(self) -> Line:
        """Raises `RefusedError` if the position is impossible."""
        passes = (self._behind - 2) % (self.seats - 1) if self.may_be_asked else 0
        return checked_line(self.opening, self.hand, [*self.bids, *[Call.PASS] * passes])

    @property
    def _behind(self) -> int:
        return min(self.behind, self.seats - 1) if self.may_be_asked else 1
