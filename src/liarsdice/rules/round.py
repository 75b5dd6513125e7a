"""The public state of one round: whose turn it is, and what is legal."""

from __future__ import annotations

from dataclasses import dataclass

from liarsdice.rules.actions import FACES, Action, Bid, Call
from liarsdice.rules.errors import IllegalMoveError, NotationError
from liarsdice.rules.options import MIN_SEATS, Rules, check_seats
from liarsdice.rules.ranking import Ones, ranked_bids, ranks


@dataclass(frozen=True, slots=True)
class Round:
    """What everyone at the table knows.

    `counts` holds the live seats' dice in turn order from the opener, and a player is an index
    into it: bid `i` was made by player `i % len(counts)`. `passes` is how many players have
    declined to call the last bid out of turn.
    """

    rules: Rules
    counts: tuple[int, ...]
    bids: tuple[Bid, ...] = ()
    passes: int = 0
    palifico: bool = False

    @property
    def total(self) -> int:
        """The dice in play."""
        return sum(self.counts)

    @property
    def full_hand(self) -> int:
        """The dice that a seat starts with, and can never exceed."""
        return self.rules._dice

    @property
    def ones(self) -> Ones:
        """How 1s count in this round."""
        return Ones.PLAIN if self.palifico else self.rules._ones

    @property
    def exact_call(self) -> Call | None:
        """The exact call that this round allows, if any."""
        exact = self.rules._exact
        barred = exact is Call.CALZA and (self.palifico or len(self.counts) == MIN_SEATS)
        return None if barred else exact

    @property
    def anyone_calls(self) -> bool:
        """Whether a bid in this round is put to other players before the next one moves."""
        return self.rules._anyone_calls and len(self.counts) > MIN_SEATS

    @property
    def as_dealt(self) -> Round:
        """This round before its first bid."""
        return Round(self.rules, self.counts, palifico=self.palifico)

    @property
    def standing(self) -> Bid | None:
        """The bid to beat."""
        return self.bids[-1] if self.bids else None

    @property
    def bidder(self) -> int:
        """The player who made the standing bid."""
        return (len(self.bids) - 1) % len(self.counts)

    @property
    def out_of_turn(self) -> bool:
        """Whether the player to move is only being asked to call or pass."""
        return self.rules._anyone_calls and bool(self.bids) and self.passes < len(self.counts) - 2

    @property
    def mover(self) -> int:
        """The player to move."""
        ahead = self.passes + 1 if self.out_of_turn else 0
        return (len(self.bids) + ahead) % len(self.counts)

    def legal_bids(self) -> tuple[Bid, ...]:
        """The bids open to the player to move, lowest first."""
        return () if self.out_of_turn else self.raises(self.standing)

    def raises(self, bid: Bid | None) -> tuple[Bid, ...]:
        """The bids that could follow `bid` in this round, or open it, lowest first."""
        ones, total = self.ones, self.total
        bids = ranked_bids(ones, total)
        if bid is None:
            may_open_ones = self.rules._open_ones or self.palifico
            return bids if may_open_ones else tuple(b for b in bids if b.face != 1)
        higher = bids[ranks(ones, total)[bid] + 1 :]
        return tuple(b for b in higher if b.face == bid.face) if self.palifico else higher

    def legal_calls(self) -> tuple[Call, ...]:
        """The calls open to the player to move."""
        if not self.bids:
            return ()
        calls = (Call.LIAR, self.exact_call, Call.PASS if self.out_of_turn else None)
        return tuple(call for call in calls if call)

    def legal_actions(self) -> tuple[Action, ...]:
        """Every legal action: the bids, lowest first, then the calls."""
        return self.legal_bids() + self.legal_calls()

    def check(self, action: Action) -> None:
        """Raise `IllegalMoveError`, saying why, unless `action` is legal."""
        if isinstance(action, Bid):
            if action not in self.legal_bids():
                raise IllegalMoveError(f"cannot bid {action}: {self._against_bid(action)}")
        elif not isinstance(action, Call):
            raise NotationError(f"an action is a Bid or a Call, not {type(action).__name__}")
        elif action not in self.legal_calls():
            raise IllegalMoveError(f"cannot say {action}: {self._against_call(action)}")

    def after(self, action: Action) -> Round:
        """The round after a bid or a pass. Other calls end it: see `settle`."""
        self.check(action)
        if isinstance(action, Bid):
            return Round(self.rules, self.counts, (*self.bids, action), 0, self.palifico)
        if action is not Call.PASS:
            raise IllegalMoveError(f"{action} ends the round, so no position follows it")
        return Round(self.rules, self.counts, self.bids, self.passes + 1, self.palifico)

    def check_table(self) -> None:
        """Raise `NotationError` unless these rules can lead to these counts."""
        check_seats(len(self.counts))
        if max(self.counts) > self.full_hand:
            raise NotationError(f"a seat has at most {self.full_hand} dice under these rules")
        if self.palifico and not self.rules._palifico:
            raise NotationError("these rules have no palifico round")
        if self.palifico and (len(self.counts) == MIN_SEATS or 1 not in self.counts):
            raise NotationError("a palifico round needs three seats, one with a single die")

    def _against_bid(self, bid: Bid) -> str:
        standing = self.standing
        if bid.face not in FACES:
            return "faces run from 1 to 6"
        if bid not in ranks(self.ones, self.total):
            return f"the quantity runs from 1 to the {self.total} dice in play"
        if self.out_of_turn:
            return "out of turn, a player can only call or pass"
        if standing is None:
            return "these rules forbid opening on 1s"
        if self.palifico and bid.face != standing.face:
            return "nobody may change the face in a palifico round"
        least = next((b for b in self.legal_bids() if b.face == bid.face), None)
        advice = f"the least on {bid.face}s is {least}" if least else "no bid on that face is"
        return f"it is not higher than {standing}; {advice}"

    def _against_call(self, call: Call) -> str:
        if not self.bids:
            return "the opener must bid"
        if call is Call.PASS:
            return "on their own turn, a player must raise or call"
        if call is not self.rules._exact:
            return "these rules have no such call"
        return "it is not allowed in a palifico round, or with two seats left"
