"""What follows the move that is tried: the next player's likely answers, or how a call ends."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import Literal, TypedDict

from liarsdice.bots import bot
from liarsdice.features.board.cups import hands_at, seat_name
from liarsdice.features.board.line import Line
from liarsdice.review.equity import chance_after
from liarsdice.review.holdings import holding
from liarsdice.review.opponents import MASTER, SOUND, Opponents
from liarsdice.rules import (
    Action,
    Bid,
    Call,
    View,
    call_outcome,
    is_right,
    live_seats,
    widest_margin,
)
from liarsdice.ui.coach.chances import estimate
from liarsdice.ui.scheduler import Job
from liarsdice.ui.table.narration import action_name, stock_name
from liarsdice.ui.words import Say, say

_SAMPLES = 21
"""How many of the next player's hands are tried: with two dice or fewer, that is all of them."""
_LIKELY, _OTHERS = 4, 18
"""How many raises are offered: at first, and on request."""
_COUNTS = 5
"""How many counts are told apart, where the count sets a call's price."""


class ReplyFields(TypedDict):
    value: str
    reply: Say | Bid
    often: Fraction | Say


class SequelFields(TypedDict):
    headline: Say
    ending: list[Say]
    replies: list[ReplyFields]
    thinking: bool
    others: bool


class Sequel:
    """Of a line in which you have moved. `called` is the chance of a call on your raise."""

    def __init__(self, line: Line, against: Opponents, called: float | None) -> None:
        self._line, self._against, self._called = line, against, called
        self._replies: dict[Action, float] = {}
        self.all_replies = False

    def find_replies(self) -> Job[None]:
        """What the next player does, over the hands that their bids suggest."""
        line, now = self._line, self._line.now
        if line.call:
            return
        opponent = self._against[line.seat(now.mover) - 1]
        hands = holding(now, now.mover, opponent).hands
        if len(hands) > _SAMPLES:
            drawn = Counter(hands_at(hands, *((n + 0.5) / _SAMPLES for n in range(_SAMPLES))))
            hands = {hand: times / _SAMPLES for hand, times in drawn.items()}
        moves: dict[Action, float] = {}
        for done, (hand, chance) in enumerate(hands.items()):
            yield done / len(hands)
            weights = bot(MASTER if opponent == SOUND else opponent).policy(View.of(now, hand))
            whole = sum(weights.values())
            for action, weight in weights.items():
                moves[action] = moves.get(action, 0) + chance * weight / whole
        # The explanation has its own figure for a call on your raise, and the two must agree.
        if self._called is not None and len(line.tried) == 1 and not now.anyone_calls:
            moves = _with_calls_at(moves, self._called)
        self._replies = moves

    def likeliest(self) -> Action | None:
        """None after a call, and until the replies are found."""
        return max(self._replies, key=self._replies.__getitem__, default=None)

    def tell(self) -> list[Say]:
        """For a screen reader."""
        return [say.board.spoken(heading=self._headline()), *self._ending()]

    def fields(self) -> SequelFields:
        now, replies = self._line.now, self._replies
        calls, raises = (now.legal_calls(), now.legal_bids()) if replies else ((), ())
        likely = sorted(filter(replies.get, raises), key=lambda bid: -replies[bid])[:_LIKELY]
        others = [bid for bid in raises[:_OTHERS] if bid not in likely]
        moves: list[Action] = [*calls, *likely, *others * self.all_replies]
        return {
            "headline": self._headline(),
            "ending": self._ending(),
            "replies": [
                {
                    "value": str(move),
                    "reply": action_name(move),
                    "often": self._often(move),
                }
                for move in moves
            ],
            "thinking": not replies,
            "others": bool(others) and not self.all_replies,
        }

    def _often(self, move: Action) -> Fraction | Say:
        if self._line.now.legal_actions() == (move,):
            return Fraction(1)
        return estimate(self._replies[move]) if move in self._replies else say.board.unlikely()

    def _headline(self) -> Say:
        line, bid = self._line, self._line.now.bids[-1]
        seat = line.seat(line.now.mover)
        if line.call:
            call = action_name(line.call)
            return say.board.called(name=seat_name(seat), call=call, bid=bid)
        return say.board.next(name=seat_name(seat), bid=bid)

    def _ending(self) -> list[Say]:
        call, now = self._line.call, self._line.now
        if call is None:
            return []
        if widest_margin(now.rules) == 1:
            right = next(margin for margin in (-1, 0) if is_right(call, margin))
            return [self._outcome(call, right, "right"), self._outcome(call, 1, "wrong")]
        bid, hand = now.bids[-1], self._line.hand
        held = now.ones.count(hand, bid.suit) - bid.quantity
        nearest = sorted(range(held, held + now.total - len(hand) + 1), key=abs)[:_COUNTS]
        return [self._outcome(call, margin, "count") for margin in sorted(nearest)]

    def _outcome(self, call: Call, margin: int, case: Literal["right", "wrong", "count"]) -> Say:
        now, you = self._line.now, self._line.you
        outcome = stock, opener = call_outcome(now, call, margin)
        order, count = live_seats(stock, opener), now.bids[-1].quantity + margin
        if you not in order:
            return say.board.ending_out(case=case, count=count)
        if len(order) == 1:
            return say.board.ending_won(case=case, count=count)
        chance = estimate(chance_after(now.rules, outcome, you, self._against))
        left = stock_name(now.rules, stock[you])
        return say.board.ending_on(case=case, count=count, chance=chance, left=left)


def _with_calls_at(moves: Mapping[Action, float], called: float) -> dict[Action, float]:
    """The same moves, with the calls making up `called` of them and the raises the rest."""
    calls = {move: chance for move, chance in moves.items() if isinstance(move, Call)}
    raises = {move: chance for move, chance in moves.items() if move not in calls}
    parts = ((calls or {Call.LIAR: 1}, called), (raises, 1 - called))
    return {
        move: share * chance / sum(part.values())
        for part, share in parts
        for move, chance in part.items()
    }
