"""Easy: goes by a rule of thumb, sticks to its own dice, and is quick to doubt."""

from liarsdice.bots.v1.choices import sensible_bids, sensible_calls, weigh
from liarsdice.bots.v1.odds import SURE, Odds, clamp
from liarsdice.bots.v1.stakes import exact_prize
from liarsdice.rules import Action, Bid, Call, View

COMFORTABLE = 720
PREFERENCE = 16
SUSPICION = 100
HOPELESS = 160
"""It doubles a bid that feels less likely than this."""
PASSING = 850
HALVING = 40


class Easy:
    """Compares a bid with the count it expects, and never works out the real odds."""

    id = "easy-1"

    def policy(self, view: View) -> dict[Action, int]:
        """Weigh the legal actions."""
        odds = Odds(view)
        scores: dict[Action, int] = {}
        for bid in sensible_bids(view, odds):
            scores[bid] = _score_bid(odds, bid)
        for call in sensible_calls(view, odds):
            scores[call] = _score_call(view, odds, call)
        return weigh(scores, HALVING)


def _rough_chance(odds: Odds, bid: Bid) -> int:
    """How likely a bid feels: a little over even at the expected count, less for each die over."""
    sixths_over = 6 * odds.needed(bid) - odds.hidden * odds.sides[bid.suit]
    return clamp(600 - 40 * sixths_over)


def _score_bid(odds: Odds, bid: Bid) -> int:
    unease = abs(_rough_chance(odds, bid) - COMFORTABLE)
    return COMFORTABLE - unease + PREFERENCE * odds.surplus(bid.suit)


def _score_call(view: View, odds: Odds, call: Call) -> int:
    standing = view.bids[-1]
    if call.doubts:
        feels = _rough_chance(odds, standing)
        daring = HOPELESS - feels if call is Call.DOUBLE else 0
        return SURE - feels + (0 if view.out_of_turn else SUSPICION) + daring
    if call is Call.PASS:
        return PASSING
    return odds.exact(standing.quantity, standing.suit) * exact_prize(view, call) // SURE
