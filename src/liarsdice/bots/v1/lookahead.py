"""Hard's factors for each action: its odds given the bids, and how it will be answered."""

from functools import partial
from operator import mul
from typing import NamedTuple

from liarsdice.bots.v1.choices import least_raises, sensible_bids, sensible_calls
from liarsdice.bots.v1.inference import FINE, InferredOdds
from liarsdice.bots.v1.odds import SURE, Odds, at_least, clamp
from liarsdice.bots.v1.opponent_model import FaceView, bid_appeal
from liarsdice.bots.v1.scoring import Factors
from liarsdice.bots.v1.stakes import as_bidder, as_caller, exact_prize
from liarsdice.rules import Action, Bid, Call, Suit, View

_DOUBTER_CALLS_BELOW = 400
_WEIGHER_PATIENCE = 200


def hard_factors(view: View, odds: Odds) -> dict[Action, Factors]:
    """The factors for and against each sensible action."""
    ahead = _Lookahead(view, odds)
    factors: dict[Action, Factors] = {bid: ahead.at_bid(bid) for bid in sensible_bids(view, odds)}
    return factors | {call: ahead.at_call(call) for call in sensible_calls(view, odds)}


class _Reply(NamedTuple):
    """A raise that the next player might make."""

    appeal: int
    false: int
    """The chance that it is false, given that they make it."""
    answer: int
    """The viewer's best chance against it, by a call or a raise."""


class _Lookahead:
    """One position, with the work that its actions share."""

    def __init__(self, view: View, odds: Odds) -> None:
        seats = len(view.counts)
        self.view, self.odds, self.inferred = view, odds, InferredOdds(view, odds)
        self.next_dice = view.counts[(view.mover + 1) % seats]
        self.next_hidden = view.total - self.next_dice
        self.least = least_raises(view, view.standing)
        self.standing_face = view.bids[-1].face if view.bids else None
        self.own_faces = {bid.face for bid in view.bids[view.mover :: seats]}
        self.spot_on = view.exact_call is Call.SPOT_ON
        self.premium = as_bidder(view)
        self.replies: dict[tuple[int, Suit], _Reply] = {}

    def at_call(self, call: Call) -> Factors:
        standing = self.view.bids[-1]
        quantity, suit = standing.quantity, standing.suit
        if call.doubts:
            return {
                "false": SURE - self.inferred.chance(quantity, suit),
                "false_unread": SURE - self.odds.chance(quantity, suit),
                "premium": as_caller(self.view, call).expected(standing, self.inferred.chance),
            }
        if call is Call.PASS:
            return {"pass": SURE}
        prize = self.inferred.exact(quantity, suit) * exact_prize(self.view, call) // SURE
        return {"exact": SURE, "exact_prize": prize}

    def at_bid(self, bid: Bid) -> Factors:
        quantity, suit = bid.quantity, bid.suit
        odds, inferred = self.odds, self.inferred
        raises = least_raises(self.view, bid)
        escape = max([self._with_good_cup(q, s) for s, q in raises.items() if s != suit], default=0)
        calls, premium = self._calls(bid, escape)
        goes_on = SURE - sum(calls.values()) // 2
        appeal = false = answer = 0
        for other, least in raises.items():
            reply = self.replies.get((least, other)) or self._reply(least, other)
            appeal += reply.appeal
            false += reply.appeal * reply.false
            answer += reply.appeal * reply.answer
        return {
            "bid": SURE,
            "holds": inferred.chance(quantity, suit),
            "holds_unread": odds.chance(quantity, suit),
            "one_more": inferred.chance(quantity + 1, suit),
            "two_more": inferred.chance(quantity + 2, suit),
            "open_to_spot_on": inferred.exact(quantity, suit) if self.spot_on else 0,
            "believable": at_least(quantity, odds.dice + odds.hidden, odds.sides[suit]),
            **calls,
            "premium_if_called": premium,
            "escape": escape,
            "reply_false": goes_on * false // (appeal * SURE or 1),
            "answer": goes_on * answer // (appeal * SURE or 1),
            "surplus": odds.surplus(suit) * SURE // 12,
            "bluff": 0 if odds.held[suit] else SURE,
            "jump": SURE if quantity > self.least[suit] else 0,
            "follows": SURE if bid.face == self.standing_face else 0,
            "repeats": SURE if bid.face in self.own_faces else 0,
            "ones": SURE if suit == 1 else 0,
        }

    def _with_good_cup(self, quantity: int, suit: Suit) -> int:
        """The chance that the next player would give a bid, if they had a good cup for it."""
        sides = self.odds.sides[suit]
        return at_least(quantity - (self.next_dice * sides + 7) // 6, self.next_hidden, sides)

    def _calls(self, bid: Bid, escape: int) -> tuple[Factors, int]:
        """The chance of being called rightly and wrongly, by each of two kinds of next player.

        A doubter calls whatever looks unlikely. A weigher calls when that beats their best raise.
        The premium that their calls would bring comes second.
        """
        quantity, suit = bid.quantity, bid.suit
        hidden, sides = self.next_hidden, self.odds.sides[suit]
        doubts = weighs = doubts_true = weighs_true = premium = 0
        higher = at_least(quantity + 1, hidden, sides)
        shares, chances = self.inferred.next_cup[suit], self.inferred.chances(quantity, suit)
        for held, share in enumerate(shares):
            theirs = at_least(quantity - held, hidden, sides)
            edge = SURE - theirs - (higher if higher > escape else escape) - _WEIGHER_PATIENCE
            doubt = share * clamp(SURE // 2 + 4 * (_DOUBTER_CALLS_BELOW - theirs))
            weigh = share * clamp(SURE // 2 + 3 * edge)
            doubts += doubt
            weighs += weigh
            doubts_true += doubt * chances[held]
            weighs_true += weigh * chances[held]
            if self.premium.steps:
                chance = partial(self.inferred.chance_given, held)
                premium += (doubt + weigh) * self.premium.expected(bid, chance)
            higher = theirs
        return {
            "doubter_right": (doubts - doubts_true // SURE) // FINE,
            "doubter_wrong": doubts_true // SURE // FINE,
            "weigher_right": (weighs - weighs_true // SURE) // FINE,
            "weigher_wrong": weighs_true // SURE // FINE,
        }, premium // (2 * SURE * FINE)

    def _reply(self, quantity: int, suit: Suit) -> _Reply:
        inferred = self.inferred
        seen = FaceView(self.next_dice, self.next_hidden, self.odds.sides[suit], False)
        cups = list(map(mul, bid_appeal(seen, quantity, False), inferred.next_cup[suit]))
        appeal = sum(cups)
        false = SURE - sum(map(mul, cups, inferred.chances(quantity, suit))) // appeal
        one_more = sum(map(mul, cups, inferred.chances(quantity + 1, suit))) // appeal
        raises = least_raises(self.view, Bid.of(quantity, suit))
        switches = [inferred.chance(q, s) for s, q in raises.items() if s != suit]
        self.replies[quantity, suit] = _Reply(appeal, false, max(false, one_more, *switches))
        return self.replies[quantity, suit]
