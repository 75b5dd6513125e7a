"""Chances as whole numbers."""

from functools import cache

from liarsdice.bots.support import check_support
from liarsdice.rules import Bid, Suit, View, rolls_at_least

SURE = 1000
"""Chances are in thousandths, and so are values."""


@cache
def at_least(hits: int, dice: int, sides: int) -> int:
    """The chance that `hits` or more of `dice` unseen dice show one of `sides` wanted sides."""
    rolls: int = 6**dice
    return rolls_at_least(hits, dice, sides) * SURE // rolls


def clamp(chance: int) -> int:
    """The nearest number that is a chance."""
    return 0 if chance < 0 else SURE if chance > SURE else chance


class Odds:
    """What the viewer's own dice say about any bid. Every level starts from it."""

    def __init__(self, view: View) -> None:
        check_support(view.rules)
        ones = view.ones
        self.dice = len(view.hand)
        self.hidden = view.hidden
        self.sides = {suit: ones.sides(suit) for suit in ones.suits}
        self.held = {suit: view.held(suit) for suit in ones.suits}

    def chance(self, quantity: int, suit: Suit) -> int:
        """The chance that at least `quantity` dice count in `suit`."""
        return at_least(quantity - self.held[suit], self.hidden, self.sides[suit])

    def exact(self, quantity: int, suit: Suit) -> int:
        """The chance that exactly `quantity` dice count in `suit`."""
        return self.chance(quantity, suit) - self.chance(quantity + 1, suit)

    def needed(self, bid: Bid) -> int:
        """How many of the hidden dice must count for `bid` to hold."""
        return bid.quantity - self.held[bid.suit]

    def surplus(self, suit: Suit) -> int:
        """How many more of `suit` the viewer holds than an average cup would, in sixths."""
        return 6 * self.held[suit] - self.dice * self.sides[suit]
