"""What this round's bids say about the other cups, by Bayes' rule."""

from collections import Counter
from functools import cache
from itertools import accumulate, combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple, TypeAlias

from liarsdice.bots.v1.choices import least_raises
from liarsdice.bots.v1.odds import SURE, Odds
from liarsdice.bots.v1.opponent_model import FaceView, bid_appeal, call_appeal, face_appeal
from liarsdice.rules import FACES, Ones, View, rolls_exactly

Distribution: TypeAlias = list[int]
"""The chance, in `FINE`ths, that exactly 0, 1, 2, ... dice count for a face."""

FINE = 1 << 14
_BIDS_READ = 2
"""How many of each player's latest bids are read. It bounds the time that a decision takes."""
_BLUFFING = 130
"""The share of bids taken to say nothing about the cup."""


class _Hands(NamedTuple):
    """Every hand of some size: the rolls that give each, and what each holds of every face."""

    rolls: list[int]
    held: dict[int, list[int]]


@cache
def _hands(dice: int, ones: Ones) -> _Hands:
    hands = list(combinations_with_replacement(FACES, dice))
    rolls = [factorial(dice) // prod(map(factorial, Counter(hand).values())) for hand in hands]
    counting = {face: [die for die in FACES if ones.counts_as(die, face)] for face in FACES}
    held = {face: [sum(map(hand.count, counting[face])) for hand in hands] for face in FACES}
    return _Hands(rolls, held)


def _likelihoods(view: View, odds: Odds, turn: int, hands: _Hands) -> list[int]:
    """For each hand, the chance that its holder would have made bid number `turn`."""
    dice, total = view.counts[turn % len(view.counts)], view.total
    (quantity, face), before = view.bids[turn], view.bids[turn - 1] if turn else None
    least = least_raises(view, before)
    backed = before.face if before else None
    seen = {f: FaceView(dice, total - dice, odds.sides[f], f == backed) for f in FACES}
    options = [(f, face_appeal(seen[f], lowest)) for f, lowest in least.items()]
    if before:
        options.append((before.face, call_appeal(seen[before.face], before.quantity)))
    chosen = bid_appeal(seen[face], quantity, quantity > least[face])
    appeals = zip(*([appeal[k] for k in hands.held[f]] for f, appeal in options), strict=True)
    return [
        1 + chosen[held] * FINE * FINE // sum(appeal)
        for held, appeal in zip(hands.held[face], appeals, strict=True)
    ]


def infer_cup(view: View, odds: Odds, player: int) -> dict[int, Distribution]:
    """What `player` is likely to hold of each face."""
    dice = view.counts[player]
    turns = range(player, len(view.bids), len(view.counts))[-_BIDS_READ:]
    if not turns:
        return {face: _unread(dice, odds.sides[face]) for face in FACES}
    hands = _hands(dice, view.ones)
    belief = hands.rolls
    for turn in turns:
        meant = [
            b * like for b, like in zip(belief, _likelihoods(view, odds, turn, hands), strict=True)
        ]
        bluff = sum(meant) * _BLUFFING // (sum(belief) * (SURE - _BLUFFING))
        belief = [m + b * bluff for m, b in zip(meant, belief, strict=True)]
    whole = sum(belief)
    distributions = {}
    for face in FACES:
        distribution = [0] * (dice + 1)
        for held, weight in zip(hands.held[face], belief, strict=True):
            distribution[held] += weight
        distributions[face] = [weight * FINE // whole for weight in distribution]
    return distributions


@cache
def _unread(dice: int, sides: int) -> Distribution:
    return [rolls_exactly(held, dice, sides) * FINE // 6**dice for held in range(dice + 1)]


def _together(first: Distribution, second: Distribution) -> Distribution:
    both = [0] * (len(first) + len(second) - 1)
    for held, chance in enumerate(first):
        for count, other in enumerate(second, held):
            both[count] += chance * other
    return [chance // FINE for chance in both]


def _or_more(distribution: Distribution) -> list[int]:
    whole = sum(distribution)
    return [tail * SURE // whole for tail in accumulate(reversed(distribution))][::-1]


def _reaches(or_more: list[int], needed: int) -> int:
    return SURE if needed <= 0 else or_more[needed] if needed < len(or_more) else 0


class InferredOdds:
    """The odds once the bids are taken into account, with the next player's cup kept apart."""

    def __init__(self, view: View, odds: Odds) -> None:
        seats, me = len(view.counts), view.mover
        self.next_cup, *others = (infer_cup(view, odds, (me + n) % seats) for n in range(1, seats))
        self._held = odds.held
        self._beyond: dict[int, list[int]] = {}
        self._hidden: dict[int, list[int]] = {}
        for face in FACES:
            beyond = others[0][face] if others else [FINE]
            for cup in others[1:]:
                beyond = _together(cup[face], beyond)
            self._beyond[face] = _or_more(beyond)
            self._hidden[face] = _or_more(_together(self.next_cup[face], beyond))

    def chance(self, quantity: int, face: int) -> int:
        """The chance that at least `quantity` dice count as `face`."""
        return _reaches(self._hidden[face], quantity - self._held[face])

    def exact(self, quantity: int, face: int) -> int:
        """The chance that exactly `quantity` dice count as `face`."""
        return self.chance(quantity, face) - self.chance(quantity + 1, face)

    def chances(self, quantity: int, face: int) -> list[int]:
        """`chance`, for each number of the next player's dice that might count."""
        needed, beyond = quantity - self._held[face], self._beyond[face]
        return [_reaches(beyond, needed - held) for held in range(len(self.next_cup[face]))]
