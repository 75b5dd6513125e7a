"""An action's value, split by how the bid that it makes or answers turns out to stand."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from liarsdice.rules import Action, Bid, Call, View, is_right

VERDICTS = TOO_HIGH, EXACT, TO_SPARE = 0, 1, 2
Verdicts: TypeAlias = Sequence[float]
"""A figure for each verdict."""
Margins: TypeAlias = Sequence[dict[int, float]]
"""Given each verdict, the chance of each margin that has a price of its own."""


class Forecast(NamedTuple):
    """The chance of each verdict, and the chance to win the match given each."""

    odds: Verdicts
    worth: Verdicts

    @property
    def value(self) -> float:
        """The chance to win the match."""
        (high, exact, spare), (if_high, if_exact, if_spare) = self
        return min(high * if_high + exact * if_exact + spare * if_spare, 1.0)


class Replies(NamedTuple):
    """What follows a raise: chances, given each verdict on it."""

    liar: Verdicts
    """That Liar! is called on it."""
    second: Verdicts
    """That the exact call, or the double, is made on it."""
    returns: Verdicts
    """That the bidder has to move again in this round."""


def bid_at_issue(view: View, action: Action) -> Bid:
    """The bid that an action makes or answers."""
    return action if isinstance(action, Bid) else view.bids[-1]


def verdict(bid: Bid, count: int) -> int:
    """How a bid stands when `count` dice count for it."""
    return TOO_HIGH if count < bid.quantity else EXACT if count == bid.quantity else TO_SPARE


def right_by_verdict(call: Call) -> list[bool]:
    """For each verdict on a bid, whether a call on it is right."""
    return [is_right(call, verdict - EXACT) for verdict in VERDICTS]
