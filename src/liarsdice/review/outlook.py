"""What one move leads to, in the figures that a player can reason with."""

from typing import NamedTuple

from liarsdice.review.arithmetic import total
from liarsdice.review.forecast import EXACT, TOO_HIGH, bid_at_issue, right_by_verdict
from liarsdice.review.values import Valuation
from liarsdice.rules import Action, Bid, Call, outcome


class Outlook(NamedTuple):
    """A move's chances, from 0 to 1. All but `plain` are read with the bids so far."""

    action: Action
    bid: Bid
    """The bid that it makes or answers."""
    plain: float
    """That the bid holds, going by the mover's dice alone."""
    holds: float
    exact: float
    """That the count is exactly the bid's."""
    called: float | None
    """That a raise is challenged before anyone raises it; None for a call or a pass."""
    fails: float
    """That it costs the mover at once, as a wrong call or a bid that is rightly called."""
    pays: float
    """That it ends the round in their favour, as a right call or a bid that is wrongly called."""
    pinned: float
    """That a raise meets a right Spot On! or Calza!"""
    returns: float
    """That the mover must move again in this round, after a raise."""
    wins: float
    """That the mover wins the game, as `assess` gives it."""


class Toll(NamedTuple):
    """The dice or lives that a move costs at once, on average."""

    own: float
    others: float


def toll(valuation: Valuation, action: Action) -> Toll:
    """That of a legal action. A call on a raise is taken to be the next player's."""
    view, own, everyone = valuation.view, 0.0, 0.0
    you, following = view.mover, (view.mover + 1) % len(view.counts)
    caller, bidder = (following, you) if isinstance(action, Bid) else (you, view.bidder)
    for call, margin, chance in valuation.calls_on(action):
        left = outcome(view, call, margin, caller=caller, bidder=bidder).stock
        own += chance * (view.stock[you] - left[you])
        everyone += chance * (sum(view.stock) - sum(left))
    return Toll(own, everyone - own)


def outlook(valuation: Valuation, action: Action) -> Outlook:
    """Raises `IllegalMoveError` unless `action` is legal."""
    view = valuation.view
    view.check(action)
    bid, odds = bid_at_issue(view, action), valuation.forecasts[action].odds
    called, fails, pays, pinned, returns = None, 0.0, 0.0, 0.0, 0.0
    if isinstance(action, Bid):
        after = valuation.replies(action)
        liar, second, back = ([p * q for p, q in zip(odds, given, strict=True)] for given in after)
        called, returns = min(total(liar) + total(second), 1.0), total(back)
        pinned = second[EXACT] if view.exact_call else 0.0
        caught = liar[TOO_HIGH] + (0.0 if view.exact_call else second[TOO_HIGH])
        fails = caught + (pinned if view.exact_call is Call.SPOT_ON else 0.0)
        pays = max(called - caught - pinned, 0.0)
    elif action is not Call.PASS:
        rights = right_by_verdict(action)
        pays = total(p for p, right in zip(odds, rights, strict=True) if right)
        fails = 1 - pays
    plain, holds, wins = float(view.chance(bid)), 1 - odds[TOO_HIGH], valuation.values[action]
    return Outlook(
        action, bid, plain, holds, odds[EXACT], called, fails, pays, pinned, returns, wins
    )
