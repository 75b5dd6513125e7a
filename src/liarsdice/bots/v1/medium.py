"""Medium: counts the odds from its own dice, and bluffs now and then. The daily plays it."""

from collections.abc import Iterable

from liarsdice.bots.v1.choices import sensible_bids, sensible_calls
from liarsdice.bots.v1.odds import SURE, Odds
from liarsdice.bots.v1.scoring import Coefficients, Factors, stage_of, weigh_factors
from liarsdice.bots.v1.stakes import as_bidder, as_caller, exact_prize
from liarsdice.rules import Action, Bid, Call, Suit, View

# Printed by `python -m tools.training.coefficients medium`, but for "exact" at a plain table and
# in a plain duel, tuned to -229 and 616. Those suit honest bidders, but feed a blind raiser.
COEFFICIENTS: Coefficients = {
    "bid": (503, 551, 615, 427, 642, 538),
    "holds": (650, 650, 650, 650, 650, 650),
    "spare": (-485, -33, -572, -501, 463, -26),
    "one_more": (-100, -100, -100, -100, -100, -100),
    "surplus": (30, 30, 30, 30, 30, 30),
    "backed": (311, 702, 306, 505, 724, 322),
    "false": (931, 1052, 958, 595, 761, 741),
    "false_by_two": (35, 76, 419, 384, 399, -29),
    "exact": (222, 605, 449, -550, 400, 468),
    "exact_prize": (800, 800, 800, 800, 800, 800),
    "one_short_prize": (338, 566, 712, 1089, 989, 1133),
    "pass": (950, 950, 950, 950, 950, 950),
    "premium": (500, 500, 500, 500, 500, 500),
    "premium_if_called": (400, 400, 400, 400, 400, 400),
    "double": (-60, -60, -60, -60, -60, -60),
}

SAFE_ENOUGH = 700
BLUFF_SHARE = 100
BELIEVABLE = 450


class Medium:
    """Goes by the exact odds of the standing bid and of its raises, and recalls no earlier bid."""

    id = "medium-1"

    def policy(self, view: View) -> dict[Action, int]:
        """Weigh the legal actions."""
        odds = Odds(view)
        factors = medium_factors(view, odds)
        return _with_bluffs(
            weigh_factors(factors, COEFFICIENTS, stage_of(view)), _bluffs(odds, factors)
        )


def medium_factors(view: View, odds: Odds) -> dict[Action, Factors]:
    """The factors for and against each sensible action."""
    standing_face = view.bids[-1].face if view.bids else None
    factors: dict[Action, Factors] = {}
    premium = as_bidder(view)
    for bid in sensible_bids(view, odds):
        quantity, suit = bid.quantity, bid.suit
        holds = odds.chance(quantity, suit)
        factors[bid] = {
            "bid": SURE,
            "holds": holds,
            "spare": holds - SAFE_ENOUGH if holds > SAFE_ENOUGH else 0,
            "one_more": odds.chance(quantity + 1, suit),
            "surplus": odds.surplus(suit) * SURE // 12,
            "backed": odds.exact(quantity - 1, suit) if bid.face == standing_face else 0,
            "premium_if_called": premium.expected(bid, odds.chance),
        }
    for call in sensible_calls(view, odds):
        factors[call] = _call_factors(view, odds, call)
    return factors


def _call_factors(view: View, odds: Odds, call: Call) -> Factors:
    standing = view.bids[-1]
    quantity, suit = standing.quantity, standing.suit
    if call is Call.PASS:
        return {"pass": SURE}
    if call.doubts:
        return {
            "false": SURE - odds.chance(quantity, suit),
            "false_by_two": SURE - odds.chance(quantity - 1, suit),
            # The bidder is taken to hold one more than an average cup would.
            "premium": as_caller(view, call).expected(standing.at(quantity - 1), odds.chance),
            "double": SURE if call is Call.DOUBLE else 0,
        }
    prize = exact_prize(view, call)
    return {
        "exact": SURE,
        "exact_prize": odds.exact(quantity, suit) * prize // SURE,
        "one_short_prize": odds.exact(quantity - 1, suit) * prize // SURE,
    }


def _bluffs(odds: Odds, actions: Iterable[Action]) -> list[Bid]:
    """The least bid in each suit that the viewer lacks, if a holder of one could well make it."""
    bluffs: dict[Suit, Bid] = {}
    for bid in actions:
        if isinstance(bid, Bid) and not odds.held[bid.suit]:
            bluffs.setdefault(bid.suit, bid)
    return [bid for bid in bluffs.values() if odds.chance(bid.quantity - 1, bid.suit) >= BELIEVABLE]


def _with_bluffs(weights: dict[Action, int], bluffs: list[Bid]) -> dict[Action, int]:
    """Move a share of the bids' weight to the bluffs, and leave the calls theirs."""
    if not bluffs:
        return weights
    moved = 0
    for action, weight in weights.items():
        if isinstance(action, Bid):
            share = weight * BLUFF_SHARE // SURE
            weights[action] -= share
            moved += share
    if each := moved // len(bluffs):
        for bluff in bluffs:
            weights[bluff] = weights.get(bluff, 0) + each
    return weights
