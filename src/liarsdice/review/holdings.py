"""What the bids suggest that each opponent holds."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from operator import mul
from typing import NamedTuple, TypeAlias

from liarsdice.bots.master.features import UNIT, at_least
from liarsdice.bots.master.position import ONES_CODES
from liarsdice.review.arithmetic import exp, shares, total
from liarsdice.review.critic import odds
from liarsdice.review.data import named_for
from liarsdice.review.opponents import KINDS, Opponents, kind_of
from liarsdice.review.three_layers import run
from liarsdice.review.values import Valuation
from liarsdice.rules import FACES, MAX_DICE, Bid, Ones, Round, View

Hand: TypeAlias = tuple[int, ...]
SCALE = 4 * UNIT
"""What 1.0 is, in the network's inputs and outputs."""


class Holding(NamedTuple):
    """One opponent's cup. Wild 1s are counted in with every face, as they are for a bid."""

    player: int
    """An index into the view's counts."""
    plain: dict[int, float]
    """By face: the dice that count towards it in an average cup of this size."""
    read: dict[int, float]
    """The same, given this player's bids in this round."""
    hands: dict[Hand, float]
    """The chance of every sorted hand, given those bids. Cups may be drawn one by one."""


def holdings(view: View, against: Opponents) -> list[Holding]:
    """Every opponent's cup, in turn order from the player after the mover."""
    return [
        holding(view, player % len(view.counts), opponent)
        for player, opponent in enumerate(against, view.mover + 1)
    ]


def agreeing(valuation: Valuation) -> list[Holding]:
    """`holdings`, with their means moved to add up to the count that bids are valued by."""
    view, cups = valuation.view, holdings(valuation.view, valuation.against)
    bidders = [cup for cup in cups if cup.player < len(view.bids)]
    dice = sum(view.counts[cup.player] for cup in bidders)
    for face in FACES:
        count = total(valuation.holds(Bid(n + 1, face)) for n in range(view.total))
        missing = count - view.held(face) - total(cup.read[face] for cup in cups)
        for player, _, read, _ in bidders:
            most = view.counts[player]
            read[face] = min(max(read[face] + missing * most / dice, 0), most)
    return cups


def holding(now: Round, player: int, opponent: str) -> Holding:
    """Any player's cup, as the others can read it."""
    dice, weights_name = now.counts[player], named_for("holdings", now.rules)
    rolls = possible_hands(now.ones, dice)
    weights = [float(ways) for _, ways, _ in rolls]
    for face in FACES if len(now.bids) > player else ():
        inputs = [int(SCALE * x) for x in describe(now, player, kind_of(opponent), face)]
        slope, curve, some = (output / SCALE for output in run(weights_name, inputs))
        tilts = [exp(n * (slope + n * curve / 4) + some * (n > 0)) for n in range(dice + 1)]
        weights = [
            w * tilts[held[face - 1]] for w, (_, _, held) in zip(weights, rolls, strict=True)
        ]
    hands, _, helds = zip(*rolls, strict=True)
    chances = shares(weights)
    plain = {face: dice * now.ones.sides(face) / 6 for face in FACES}
    by_face = zip(FACES, zip(*helds, strict=True), strict=True)
    read = {face: total(map(mul, chances, held)) for face, held in by_face}
    return Holding(player, plain, read, dict(zip(hands, chances, strict=True)))


def describe(now: Round, player: int, kind: int, face: int) -> list[float]:
    """The network's inputs: what a player who has bid did about one face."""
    turns = range(player, len(now.bids), len(now.counts))
    steps = [(now.bids[turn - 1] if turn else None, now.bids[turn]) for turn in turns]
    made = [(before, bid) for before, bid in steps if bid.face == face]
    elsewhere = [(before, bid) for before, bid in steps if bid.face != face]
    faced = [(before, bid) for before, bid in steps if before and before.face == face]

    def boldest(bids: Iterable[Bid]) -> float:
        return max((1 - _chance(now, bid) for bid in bids), default=0.0)

    def least(before: Bid | None) -> Bid | None:
        return next((bid for bid in now.raises(before) if bid.face == face), None)

    # How much likelier, or how much less likely, this face would have been than the one bid.
    spurned = [
        _chance(now, instead) - _chance(now, bid)
        for before, bid in elsewhere
        if before and (instead := least(before))
    ]
    return [
        *_flags(kind, len(KINDS)),
        *_flags(ONES_CODES[now.ones], 4),
        *_flags(len(now.counts) - 2, 4),
        now.total / 20,
        2 / now.total,
        now.palifico,
        now.anyone_calls,
        face == 1,
        face == 6,
        face / 6,
        *_flags(now.counts[player] - 1, MAX_DICE),
        *_flags(len(made), 3),
        *_flags(len(elsewhere), 3),
        steps[-1][1].face == face,
        any(before is None for before, _ in made),
        any(before is None for before, _ in elsewhere),
        any(before and before.face != face for before, _ in made),
        any(before and before.face != bid.face for before, bid in elsewhere),
        any(before and bid != least(before) for before, bid in made),
        any(bid.face == face for _, bid in faced),
        any(bid.face != face for _, bid in faced),
        any(bid.face == 1 for _, bid in elsewhere),
        boldest(bid for _, bid in made),
        boldest(bid for _, bid in elsewhere),
        boldest(before for before, _ in faced),
        boldest(before for before, _ in made if before),
        max([0.0, *spurned]) * 3,
        max([0.0, *(-gap for gap in spurned)]) * 3,
        min(sum(bid.face == face for bid in now.bids[: turns[-1]]) - len(made) + 1, 6) / 3,
    ]


def _flags(value: int, count: int) -> list[float]:
    """One flag for each value from 0, the last of which stands for all higher ones too."""
    return [float(n == min(value, count - 1)) for n in range(count)]


def _chance(now: Round, bid: Bid) -> float:
    """The chance of a bid to someone who sees no die."""
    return at_least(odds(), bid.quantity, now.total, now.ones.sides(bid.suit)) / UNIT


@cache
def possible_hands(ones: Ones, dice: int) -> list[tuple[Hand, int, list[int]]]:
    """Each sorted hand, how many rolls give it, and how many of it count towards each face."""
    wild = [ones.sides(face) - 1 for face in FACES]
    found = []
    for hand in combinations_with_replacement(FACES, dice):
        shown = list(map(hand.count, FACES))
        held = [n + also * shown[0] for n, also in zip(shown, wild, strict=True)]
        found.append((hand, factorial(dice) // prod(map(factorial, shown)), held))
    return found
