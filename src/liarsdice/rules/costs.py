"""Whether a call is right, and what it costs. No cup is needed, so a player can ask beforehand.

A bid's *margin* is the count less its quantity: 0 if it is exact, and negative if it is too high.
"""

from typing import NamedTuple

from liarsdice.rules.actions import Call
from liarsdice.rules.errors import IllegalMoveError
from liarsdice.rules.options import MAX_DICE, Rules
from liarsdice.rules.round import Round


class Price(NamedTuple):
    """The dice or lives that a call takes from each player, as far as they have them."""

    caller: int
    bidder: int
    others: int
    caller_opens: bool
    """Otherwise the bidder does."""


class Outcome(NamedTuple):
    """How a round leaves its players, who are numbered as in that `Round`."""

    stock: tuple[int, ...]
    opener: int
    """The player due to open. `settle` names another if they are out, or for a palifico round."""


def is_right(call: Call, margin: int) -> bool:
    """Whether a call on a bid with that margin is right."""
    return margin < 0 if call.doubts else margin == 0


def widest_margin(rules: Rules) -> int:
    """Either way from an exact bid, the margin past which a call's price stays the same."""
    return MAX_DICE if rules.loses_difference else 1


def price(rules: Rules, call: Call, margin: int) -> Price:
    """What a call on a bid with that margin costs."""
    if call is Call.PASS:
        raise IllegalMoveError("pass does not end the round, so there is nothing to settle")
    if rules.loses_difference:
        if margin < 0:
            return Price(0, -margin, 0, caller_opens=True)
        return Price(margin or 1, 0, 0 if margin else 1, caller_opens=False)
    cost = 2 if call is Call.DOUBLE else 1
    if not is_right(call, margin):
        return Price(cost, 0, 0, caller_opens=True)
    if call is Call.CALZA:
        return Price(-1, 0, 0, caller_opens=True)
    return Price(0, cost, int(call is Call.SPOT_ON), caller_opens=False)


def outcome(now: Round, call: Call, margin: int, *, caller: int, bidder: int) -> Outcome:
    """The outcome of any player's call on any other's bid."""
    cost, full = price(now.rules, call, margin), now.rules.full_stock
    costs = [cost.others] * len(now.counts)
    costs[caller], costs[bidder] = cost.caller, cost.bidder
    stock = [min(max(had - paid, 0), full) for had, paid in zip(now.stock, costs, strict=True)]
    return Outcome(tuple(stock), caller if cost.caller_opens else bidder)


def call_outcome(now: Round, call: Call, margin: int) -> Outcome:
    """The outcome of a call by the player to move."""
    return outcome(now, call, margin, caller=now.mover, bidder=now.bidder)


def loss_outcome(now: Round, loser: int) -> Outcome:
    """The outcome when one player bids a die too many, and the next says Liar!"""
    return outcome(now, Call.LIAR, -1, caller=(loser + 1) % len(now.counts), bidder=loser)
