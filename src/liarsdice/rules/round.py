"""The public state of one round: whose turn it is, and what is legal."""

from __future__ import annotations

from dataclasses import dataclass

from liarsdice.rules.actions import FACES, Action, Bid, Call, Suit
from liarsdice.rules.errors import IllegalMoveError, NotationError
from liarsdice.rules.options import MIN_SEATS, Rules, check_seats
from liarsdice.rules.ranking import Ones, higher_bids, opening_bids, ranks


@dataclass(frozen=True, slots=True)
class Round:
    """What everyone at the table knows.

    `counts` holds the live seats' dice in turn order from the opener, and a player is an index
    into it: bid `i` was made by player `i % len(counts)`. `passes` is how many players have
    declined to call the last bid out of turn. `lives` are in the same order, where the rules have
    them; left out, they are full.
    """

    rules: Rules
    counts: tuple[int, ...]
    bids: tuple[Bid, ...] = ()
    passes: int = 0
    palifico: bool = False
    lives: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if self.rules._lives and not self.lives:
            object.__setattr__(self, "lives", (self.rules._lives,) * len(self.counts))

    @staticmethod
    def dealt(rules: Rules, stock: tuple[int, ...], *, palifico: bool = False) -> Round:
        """A round before its first bid, for players with so much left to lose."""
        counts = tuple(map(rules.dice_with, stock))
        return Round(rules, counts, palifico=palifico, lives=stock if rules._lives else ())

    @property
    def stock(self) -> tuple[int, ...]:
        """What each player has left to lose: their lives, or else their dice."""
        return self.lives or self.counts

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
    def second_call(self) -> Call | None:
        """The call that this round allows beside Liar!, if any."""
        return Call.DOUBLE if self.rules._double else self.exact_call

    @property
    def calls(self) -> tuple[Call, ...]:
        """Those that can end this round."""
        second = self.second_call
        return (Call.LIAR, second) if second else (Call.LIAR,)

    @property
    def anyone_calls(self) -> bool:
        """Whether a bid in this round is put to other players before the next one moves."""
        asked = self.rules._anyone_calls
        if asked == "no" or len(self.counts) == MIN_SEATS:
            return False
        return asked == "yes" or self.exact_call is not None

    @property
    def anyone_doubts(self) -> bool:
        """Whether those who are asked out of turn may say Liar!"""
        return self.anyone_calls and self.rules._anyone_calls != "exact"

    @property
    def as_dealt(self) -> Round:
        """This round before its first bid."""
        return Round(self.rules, self.counts, (), 0, self.palifico, self.lives)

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
        return self.anyone_calls and bool(self.bids) and self.passes < len(self.counts) - 2

    @property
    def mover(self) -> int:
        """The player to move."""
        ahead = self.passes + 1 if self.out_of_turn else 0
        return (len(self.bids) + ahead) % len(self.counts)

    def legal_bids(self) -> tuple[Bid, ...]:
        """The bids open to the player to move, lowest first."""
        return () if self.out_of_turn else self.raises(self.standing)

    def raises(self, bid: Bid | None) -> tuple[Bid, ...]:
        """The bids that could follow `bid` in this round, or open it, lowest first.

        A bid that has not been made is taken to be the next one.
        """
        ones, total = self.ones, self.total
        if bid is None:
            bids = opening_bids(ones, total, len(self.counts))
            may_open_ones = self.rules._open_ones or self.palifico
            return bids if may_open_ones else tuple(b for b in bids if b.face != 1)
        higher = higher_bids(ones, total, bid)
        if not self.palifico:
            return higher
        made = self.bids.index(bid) if bid in self.bids else len(self.bids)
        if self.may_change_face((made + 1) % len(self.counts)):
            return higher
        return tuple(b for b in higher if b.face == bid.face)

    def least_raises(self, bid: Bid | None) -> dict[Suit, int]:
        """The least quantity in each suit that has one among `raises`."""
        return {raised.suit: raised.quantity for raised in reversed(self.raises(bid))}

    def may_change_face(self, player: int) -> bool:
        """Whether a player may raise to another face in this round."""
        if not self.palifico:
            return True
        return self.rules._palifico == "open" and player != 0 and self.counts[player] == 1

    @property
    def face_may_change(self) -> bool:
        """Whether any player may."""
        return any(map(self.may_change_face, range(len(self.counts))))

    def legal_calls(self) -> tuple[Call, ...]:
        """The calls open to the player to move."""
        if not self.bids:
            return ()
        if not self.out_of_turn:
            return self.calls
        return (*self.calls[not self.anyone_doubts :], Call.PASS)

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
            bids, passes = (*self.bids, action), 0
        elif action is Call.PASS:
            bids, passes = self.bids, self.passes + 1
        else:
            raise IllegalMoveError(f"{action} ends the round, so no position follows it")
        return Round(self.rules, self.counts, bids, passes, self.palifico, self.lives)

    def check_table(self) -> None:
        """Raise `NotationError` unless these rules can lead to these counts."""
        check_seats(len(self.counts))
        if max(self.counts) > self.full_hand:
            raise NotationError(f"a seat has at most {self.full_hand} dice under these rules")
        if self.lives:
            self._check_lives()
        if self.palifico and not self.rules.has_palifico:
            raise NotationError("these rules have no palifico round")
        if self.palifico and (len(self.counts) == MIN_SEATS or 1 not in self.counts):
            raise NotationError("a palifico round needs three seats, one with a single die")

    def _check_lives(self) -> None:
        if not self.rules._lives:
            raise NotationError("these rules have no lives")
        if len(self.lives) != len(self.counts):
            raise NotationError(f"{len(self.counts)} seats have dice, but {len(self.lives)} lives")
        if max(self.lives) > self.rules._lives:
            raise NotationError(f"a seat has at most {self.rules._lives} lives under these rules")
        if min(self.counts) < self.full_hand:
            raise NotationError(f"with lives, every seat keeps its {self.full_hand} dice")

    def _against_bid(self, bid: Bid) -> str:
        standing = self.standing
        if bid.face not in FACES:
            return "faces run from 1 to 6"
        if bid.suit not in self.ones.suits:
            return "these rules have no zhai"
        if bid not in ranks(self.ones, self.total):
            return f"the quantity runs from 1 to the {self.total} dice in play"
        if self.out_of_turn:
            return "out of turn, a player can only call or pass"
        least = next((b for b in self.legal_bids() if b.suit == bid.suit), None)
        if standing is None:
            if bid.face == 1 and not self.rules._open_ones:
                return "these rules forbid opening on 1s"
            return f"it is too low to open; the least is {least or self.legal_bids()[0]}"
        if bid.face != standing.face and not self.may_change_face(self.mover):
            who = "this player may not" if self.rules._palifico == "open" else "nobody may"
            return f"{who} change the face in a palifico round"
        advice = f"the least on {bid.face}s is {least}" if least else "no bid on that face is"
        return f"it is not higher than {standing}; {advice}"

    def _against_call(self, call: Call) -> str:
        if not self.bids:
            return "the opener must bid"
        if call is Call.PASS:
            return "on their own turn, a player must raise or call"
        if call is Call.LIAR:
            return "out of turn, a player can only make the exact call or pass"
        if call is not self.rules._exact:
            return "these rules have no such call"
        return "it is not allowed in a palifico round, or with two seats left"
