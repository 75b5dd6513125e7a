"""How the table answers a raise: whether it is called, and whether the bidding comes back."""

from typing import NamedTuple

from liarsdice.review.forecast import Verdicts
from liarsdice.rules import Bid, View, rolls_at_least


class Replies(NamedTuple):
    """Chances, given each verdict on the raise."""

    called: Verdicts
    """That it is challenged before anyone raises it."""
    returns: Verdicts
    """That the bidder has to move again in this round."""


def replies(view: View, bid: Bid) -> Replies:
    """What follows a legal raise, from the odds that everybody can work out."""
    doubt = 1 - rolls_at_least(bid.quantity, view.total, view.ones.sides(bid.face)) / 6**view.total
    called = [doubt**power for power in (2, 3, 4)]
    return Replies(called, [(1 - chance) ** (2 * len(view.counts) - 3) for chance in called])
