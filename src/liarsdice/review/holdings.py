"""What the bids suggest that each opponent holds."""

from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from liarsdice.review.arithmetic import shares, total
from liarsdice.rules import FACES, Round, View


class Holding(NamedTuple):
    """One opponent's cup. Wild 1s are counted in with every face, as they are for a bid."""

    player: int
    """An index into the view's counts."""
    plain: dict[int, float]
    """By face: the dice that count towards it in an average cup of this size."""
    read: dict[int, float]
    """The same, given this player's bids in this round."""
    hands: dict[tuple[int, ...], float]
    """The chance of every sorted hand, given those bids. Cups may be drawn one by one."""


def holdings(view: View) -> list[Holding]:
    """Every opponent's cup, in turn order from the player after the mover."""
    players = len(view.counts)
    return [holding(view, (view.mover + ahead) % players) for ahead in range(1, players)]


def holding(now: Round, player: int) -> Holding:
    """Any player's cup, as the others can read it."""
    dice, ones = now.counts[player], now.ones
    named = {bid.face for bid in now.bids[player :: len(now.counts)]}
    weights = [n * 1.8 ** sum(ones.count(hand, f) for f in named) for hand, n in _rolls(dice)]
    hands = {hand: p for (hand, _), p in zip(_rolls(dice), shares(weights), strict=True)}
    plain = {face: dice * ones.sides(face) / 6 for face in FACES}
    read = {f: total(p * ones.count(hand, f) for hand, p in hands.items()) for f in FACES}
    return Holding(player, plain, read, hands)


@cache
def _rolls(dice: int) -> list[tuple[tuple[int, ...], int]]:
    """Each sorted hand, and how many rolls give it."""
    return [
        (hand, factorial(dice) // prod(factorial(hand.count(face)) for face in FACES))
        for hand in combinations_with_replacement(FACES, dice)
    ]
