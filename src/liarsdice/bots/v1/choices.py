"""The actions worth a thought, and how scores for them become weights."""

from collections.abc import Mapping
from functools import lru_cache

from liarsdice.bots.v1.odds import Odds
from liarsdice.rules import Action, Bid, Call, Ones, Suit, View
from liarsdice.rules.ranking import higher_bids

_RANKS_TO_EVERY_FACE = 11
LONGEST_JUMP = 3
LONG_SHOT = 300
FADING = (
    *(256, 215, 181, 152, 128, 108, 91, 76, 64, 54, 45, 38),
    *(32, 27, 23, 19, 16, 13, 11, 10, 8, 7, 6, 5),
)
"""Weights that halve at every fourth step."""


def least_raises(view: View, bid: Bid | None) -> Mapping[Suit, int]:
    """`view.least_raises`, but fast enough for a search."""
    if view.ones.has_zhai:
        return _least_over(bid, view.ones, view.total) if bid else view.least_raises(bid)
    return {face: quantity for quantity, face in view.raises(bid)[_RANKS_TO_EVERY_FACE::-1]}


@lru_cache(512)
def _least_over(bid: Bid, ones: Ones, total: int) -> Mapping[Suit, int]:
    return {higher.suit: higher.quantity for higher in reversed(higher_bids(ones, total, bid))}


def sensible_bids(view: View, odds: Odds) -> list[Bid]:
    """The legal bids that a person would consider.

    None is far below the table's average count, none is impossible, and no jump is a long shot.
    There are none at all over a bid that the viewer knows to be false.
    """
    standing = view.standing
    if view.out_of_turn or (standing and odds.needed(standing) > odds.hidden):
        return []
    total = view.total
    bids = []
    for suit, least in least_raises(view, standing).items():
        lowest = max(least, (total * odds.sides[suit] + 3) // 6 - 1)
        for quantity in range(lowest, lowest + LONGEST_JUMP + 1):
            if quantity - odds.held[suit] > odds.hidden:
                break
            if quantity > lowest and odds.chance(quantity, suit) < LONG_SHOT:
                break
            bids.append(Bid.of(quantity, suit))
    return bids


def sensible_calls(view: View, odds: Odds) -> list[Call]:
    """The legal calls, without any that the viewer's own dice show to be wrong.

    Nor is there a double against a bidder with only one life to lose.
    """
    if view.standing is None:
        return []
    needed, last_life = odds.needed(view.standing), view.stock[view.bidder] == 1
    calls = [call for call in view.legal_calls() if not (call is Call.DOUBLE and last_life)]
    if needed > odds.hidden:
        return [next(call for call in (Call.DOUBLE, Call.LIAR, Call.PASS) if call in calls)]
    least_needed = {Call.LIAR: 1, Call.DOUBLE: 1, view.exact_call: 0}
    return [call for call in calls if needed >= least_needed.get(call, needed)]


def weigh(scores: dict[Action, int], halving: int) -> dict[Action, int]:
    """Weights that halve for each `halving` points below the best score, and then run out."""
    best = max(scores.values())
    steps = {action: 4 * (best - score) // halving for action, score in scores.items()}
    return {action: FADING[step] for action, step in steps.items() if step < len(FADING)}
