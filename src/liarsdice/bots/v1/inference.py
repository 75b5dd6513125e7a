"""What this round's bids say about the other cups, by Bayes' rule."""

from collections import Counter
from functools import cache
from itertools import accumulate, combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple, TypeAlias

from liarsdice.bots.v1.choices import least_raises
from liarsdice.bots.v1.odds import SURE, Odds
from liarsdice.bots.v1.opponent_model import FaceView, bid_appeal, call_appeal, face_appeal
from liarsdice.rules import FACES, Ones, Suit, View, rolls_exactly

Distribution: TypeAlias = list[int]
"""The chance, in `FINE`ths, that exactly 0, 1, 2, ... dice count in a suit."""

FINE = 1 << 14
_BIDS_READ = 2
"""How many of each player's latest bids are read. It bounds the time that a decision takes."""
_BLUFFING = 130
"""The share of bids taken to say nothing about the cup."""


class _Hands(NamedTuple):
    """Every hand of some size: the rolls that give each, and what each holds of every suit."""

    rolls: list[int]
    held: dict[Suit, list[int]]


@cache
def _hands(dice: int, ones: Ones) -> _Hands:
    hands = list(combinations_with_replacement(FACES, dice))
    rolls = [factorial(dice) // prod(map(factorial, Counter(hand).values())) for hand in hands]
    held = {suit: [ones.count(hand, suit) for hand in hands] for suit in ones.suits}
    return _Hands(rolls, held)


def _likelihoods(view: View, odds: Odds, turn: int, hands: _Hands) -> list[int]:
    """For each hand, the chance that its holder would have made bid number `turn`."""
    dice, total = view.counts[turn % len(view.counts)], view.total
    bid, before = view.bids[turn], view.bids[turn - 1] if turn else None
    quantity, suit, least = bid.quantity, bid.suit, least_raises(view, before)
    backed = before.suit if before else None
    seen = {s: FaceView(dice, total - dice, odds.sides[s], s == backed) for s in odds.sides}
    options = [(s, face_appeal(seen[s], lowest)) for s, lowest in least.items()]
    if before:
        options.append((before.suit, call_appeal(seen[before.suit], before.quantity)))
    chosen = bid_appeal(seen[suit], quantity, quantity > least[suit])
    appeals = zip(*([appeal[k] for k in hands.held[s]] for s, appeal in options), strict=True)
    return [
        1 + chosen[held] * FINE * FINE // sum(appeal)
        for held, appeal in zip(hands.held[suit], appeals, strict=True)
    ]


def infer_cup(view: View, odds: Odds, player: int) -> dict[Suit, Distribution]:
    """What `player` is likely to hold of each suit."""
    dice = view.counts[player]
    turns = range(player, len(view.bids), len(view.counts))[-_BIDS_READ:]
    if not turns:
        return {suit: _unread(dice, odds.sides[suit]) for suit in odds.sides}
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
    for suit in odds.sides:
        distribution = [0] * (dice + 1)
        for held, weight in zip(hands.held[suit], belief, strict=True):
            distribution[held] += weight
        distributions[suit] = [weight * FINE // whole for weight in distribution]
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
        self._beyond: dict[Suit, list[int]] = {}
        self._hidden: dict[Suit, list[int]] = {}
        for suit in odds.sides:
            beyond = others[0][suit] if others else [FINE]
            for cup in others[1:]:
                beyond = _together(cup[suit], beyond)
            self._beyond[suit] = _or_more(beyond)
            self._hidden[suit] = _or_more(_together(self.next_cup[suit], beyond))

    def chance(self, quantity: int, suit: Suit) -> int:
        """The chance that at least `quantity` dice count in `suit`."""
        return _reaches(self._hidden[suit], quantity - self._held[suit])

    def exact(self, quantity: int, suit: Suit) -> int:
        """The chance that exactly `quantity` dice count in `suit`."""
        return self.chance(quantity, suit) - self.chance(quantity + 1, suit)

    def chance_given(self, held: int, quantity: int, suit: Suit) -> int:
        """`chance`, if `held` of the next player's dice count."""
        return _reaches(self._beyond[suit], quantity - self._held[suit] - held)

    def chances(self, quantity: int, suit: Suit) -> list[int]:
        """`chance`, for each number of the next player's dice that might count."""
        needed, beyond = quantity - self._held[suit], self._beyond[suit]
        return [_reaches(beyond, needed - held) for held in range(len(self.next_cup[suit]))]
