"""Chances as whole numbers, and what a call stands to win."""

from collections.abc import Sequence
from functools import cache

from liarsdice.rules import FACES, Bid, Call, View, call_outcome, rolls_at_least

SURE = 1000
"""Chances are in thousandths. So are values: 0 for losing a die, `SURE` if another seat does."""


@cache
def at_least(hits: int, dice: int, sides: int) -> int:
    """The chance that `hits` or more of `dice` unseen dice show one of `sides` wanted sides."""
    rolls: int = 6**dice
    return rolls_at_least(hits, dice, sides) * SURE // rolls


def clamp(chance: int) -> int:
    """The nearest number that is a chance."""
    return 0 if chance < 0 else SURE if chance > SURE else chance


class Odds:
    """What the viewer's own dice say about any bid."""

    def __init__(self, view: View) -> None:
        ones = view.ones
        self.dice = len(view.hand)
        self.hidden = view.hidden
        self.sides = {face: ones.sides(face) for face in FACES}
        self.held = {face: view.held(face) for face in FACES}

    def chance(self, quantity: int, face: int) -> int:
        """The chance that at least `quantity` dice count as `face`."""
        return at_least(quantity - self.held[face], self.hidden, self.sides[face])

    def exact(self, quantity: int, face: int) -> int:
        """The chance that exactly `quantity` dice count as `face`."""
        return self.chance(quantity, face) - self.chance(quantity + 1, face)

    def needed(self, bid: Bid) -> int:
        """How many of the hidden dice must count for `bid` to hold."""
        return bid.quantity - self.held[bid.face]

    def surplus(self, face: int) -> int:
        """How many more of `face` the viewer holds than an average cup would, in sixths."""
        return 6 * self.held[face] - self.dice * self.sides[face]


def win_chance(counts: Sequence[int], player: int) -> int:
    """A rough chance, in millionths, that `player` wins the match from these dice counts."""
    strengths = [dice * (dice + 1) for dice in counts]
    return strengths[player] * SURE * SURE // sum(strengths)


def round_value(counts: tuple[int, ...], player: int, after: Sequence[int]) -> int:
    """What a round that leaves the counts at `after` is worth to `player`."""
    after_loss = [
        win_chance([dice - (other == loser) for other, dice in enumerate(counts)], player)
        for loser in range(len(counts))
    ]
    lost = after_loss.pop(player)
    spared = sum(after_loss) // len(after_loss)
    return (win_chance(after, player) - lost) * SURE // (spared - lost)


def exact_prize(view: View, call: Call) -> int:
    """The value to the viewer of making an exact call, and being right."""
    return round_value(view.counts, view.mover, call_outcome(view, call, 0).stock)
