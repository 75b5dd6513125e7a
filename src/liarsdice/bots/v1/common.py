"""Whole-number chances, the bids worth weighing, and scores turned into weights."""

from functools import cache

from liarsdice.rules import FACES, Action, Bid, Call, View, rolls_at_least

SURE = 1000
"""Chances are in thousandths."""


@cache
def at_least(hits: int, dice: int, sides: int) -> int:
    """The chance that `hits` or more of `dice` unseen dice show one of `sides` sides."""
    rolls: int = 6**dice
    return rolls_at_least(hits, dice, sides) * SURE // rolls


def weigh(scores: dict[Action, int], halving: int) -> dict[Action, int]:
    """Weights that halve for each `halving` points below the best score."""
    best = max(scores.values())
    weights = {action: 64 >> (best - score) // halving for action, score in scores.items()}
    return {action: weight for action, weight in weights.items() if weight}


def count(view: View, doubt: int, halving: int, trust: int) -> dict[Action, int]:
    """Weigh the actions by their odds."""
    held = {face: view.held(face) for face in FACES}
    ones, hidden = view.ones, view.hidden

    def chance(bid: Bid, more: int = 0) -> int:
        lean = trust * any(face == bid.face for _, face in view.bids[-1:])
        need, sides = bid.quantity + more - held[bid.face], ones.sides(bid.face)
        plain, leaning = at_least(need, hidden, sides), at_least(need - 1, hidden - 1, sides)
        return plain + (leaning - plain) * lean // SURE

    scores: dict[Action, int] = {}
    for bid in view.legal_bids()[: 18 if view.bids else 48]:
        scores[bid] = min(chance(bid), 1600 - chance(bid))
    if bid_to_beat := view.standing:
        scores[Call.LIAR] = SURE - chance(bid_to_beat) + doubt
        if view.exact_call:
            scores[view.exact_call] = (chance(bid_to_beat) - chance(bid_to_beat, 1)) * 5 // 4
        if view.out_of_turn:
            scores[Call.PASS] = 800
    return weigh(scores, halving)
