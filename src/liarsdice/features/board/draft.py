"""A position while it is being set up: from your own seat, and perhaps not yet possible."""

from __future__ import annotations

from typing import NamedTuple

from liarsdice.engine import Hand
from liarsdice.features.board.checks import checked_line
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
    lives: tuple[int, ...] = ()
    """In turn order from yours. Any that are left out are full."""

    @classmethod
    def of(cls, view: View) -> Draft:
        counts, you = view.counts, view.mover
        behind = (you - view.bidder) % len(counts)
        others = counts[you + 1 :] + counts[:you]
        lives = view.lives[you:] + view.lives[:you]
        return cls(view.rules, others, view.hand, view.bids, view.palifico, behind, lives)

    @property
    def seats(self) -> int:
        return len(self.others) + 1

    @property
    def all_lives(self) -> tuple[int, ...]:
        """Every seat's, from yours; none where the rules have no lives."""
        full = self.rules.lives
        return (*self.lives, *[full] * self.seats)[: self.seats] if full else ()

    @property
    def opening(self) -> Round:
        """The round before its first bid. Until you have dice, you count as having them all."""
        full = self.rules.starting_counts(self.seats)[0]
        held = len(self.hand) if self.hand and not self.rules.lives else full
        opener = self.bidder(0)
        counts, lives = (it[opener:] + it[:opener] for it in ((held, *self.others), self.all_lives))
        return Round(self.rules, counts, palifico=self.palifico, lives=lives)

    @property
    def may_be_asked(self) -> bool:
        """Whether the last bid may have come from someone other than the player before you."""
        table = Round(self.rules, (1, *self.others), palifico=self.palifico)
        return bool(self.bids) and table.anyone_calls

    def bidder(self, number: int) -> int:
        """The seat that made a bid, counting bids from 0 and seats from yours."""
        return (number + 1 - len(self.bids) - self._behind) % self.seats

    def under(self, rules: Rules) -> Draft:
        """With other rules, and no more dice, lives or palifico than they allow."""
        full, was_full = rules.starting_counts(MIN_SEATS)[0], self.opening.full_hand
        return self._replace(
            rules=rules,
            others=(full,) * len(self.others)
            if rules.lives
            else _kept(self.others, was_full, full),
            lives=_kept(self.lives, self.rules.lives, rules.lives) if rules.lives else (),
            palifico=self.palifico and rules.has_palifico,
        )

    def for_players(self, seats: int) -> Draft:
        """Whoever joins has all their dice and lives."""
        others = (*self.others, *[self.opening.full_hand] * MAX_SEATS)
        return self._replace(others=others[: seats - 1], lives=self.lives[:seats])

    def filled(self) -> Draft:
        """With dice for the player, who may not have got to them yet."""
        missing = self.opening.counts[-self.bidder(0)] - len(self.hand)
        return self._replace(hand=self.hand + (1,) * missing)

    def line(self) -> Line:
        """Raises `RefusedError` if the position is impossible."""
        passes = (self._behind - 2) % (self.seats - 1) if self.may_be_asked else 0
        return checked_line(self.opening, self.hand, [*self.bids, *[Call.PASS] * passes])

    @property
    def _behind(self) -> int:
        return min(self.behind, self.seats - 1) if self.may_be_asked else 1


def _kept(stock: tuple[int, ...], was_full: int, full: int) -> tuple[int, ...]:
    """Whoever had all that they could have still has."""
    return tuple(full if has == was_full else min(has, full) for has in stock)
