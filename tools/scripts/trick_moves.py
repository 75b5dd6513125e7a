"""How a trick answers a position.

The search compiles these very functions with numba, so they read Master's flat position, and take
for a `trick` anything with the fields of `tricks.Trick`.
"""

from collections.abc import MutableSequence, Sequence
from enum import IntEnum
from math import floor
from typing import Any, TypeAlias

from liarsdice.bots.master import features as f
from liarsdice.rules import ZHAI

Traits: TypeAlias = Any
Ints: TypeAlias = Sequence[int]

# The choices are a bid on each face, by face - 1, and then the calls.
LIAR, SECOND_CALL, PASS = 6, 7, 8
CHOICES = 9
_DOUBLES_BELOW = 0.1


class Face(IntEnum):
    """Which face to bid on. Ties share the bid, and so do all faces if none fits."""

    HELD = 0
    LACKED = 1
    FAVOURITE = 2
    ONES = 3
    FOLLOW = 4  # the standing bid's
    LOWEST = 5  # that of the next rank
    LIKELIEST = 6
    ANY = 7
    OWN = 8  # that of its own last bid, or else the one held most
    SWITCH = 9  # the one held most, other than the standing bid's


class Size(IntEnum):
    """What the quantity is reckoned from. It is never under the least that is legal."""

    LEAST = 0
    AVERAGE = 1  # the table's average count
    EXPECTED = 2  # its own dice, plus the average of the rest
    HELD = 3  # its own dice


class Doubt(IntEnum):
    """When to call Liar!"""

    EXCESS = 0  # the bid is more than `line` above its own dice plus the average of the rest
    ODDS = 1  # the bid's chance is under `line`
    BLIND = 2  # the bid is more than `line` above the table's average
    WEIGHED = 3  # the call is likelier to win than its best raise is to hold, by `line`
    LATE = 4  # more than `line` bids have been made
    NEVER = 5
    ALWAYS = 6


def weigh(position: Ints, odds: Ints, trick: Traits, shares: MutableSequence[float]) -> None:
    """Write the chance of each of the `CHOICES` into `shares`."""
    for choice in range(CHOICES):
        shares[choice] = 0.0
    opening = position[f.MADE] == 0
    first = trick.opens if opening else trick.raises
    second = trick.also_opens if opening else trick.also_raises
    mix = trick.open_mix if opening else trick.raise_mix
    _spread(position, odds, trick, first, (1 - trick.noise) * (1 - mix), shares)
    _spread(position, odds, trick, second, (1 - trick.noise) * mix, shares)
    _spread(position, odds, trick, Face.ANY.value, trick.noise, shares)
    if opening:
        return
    may_raise = max(shares[0], shares[1], shares[2], shares[3], shares[4], shares[5]) > 0
    calling = _doubt(position, odds, trick) if may_raise or position[f.ASKED] else 1.0
    quantity, suit = _standing(position)
    holds = _chance(position, odds, trick, quantity, suit)
    exactly = holds - _chance(position, odds, trick, quantity + 1, suit)
    exact = 1.0 if position[f.EXACT] and exactly > trick.exact_above else 0.0
    double = calling if position[f.DOUBLE] and trick.careful and holds < _DOUBLES_BELOW else 0.0
    for choice in range(6):
        shares[choice] *= (1 - exact) * (1 - calling)
    shares[SECOND_CALL], shares[LIAR] = exact + double, (1 - exact) * calling - double
    shares[PASS] = (1 - exact) * (1 - calling) * position[f.ASKED]


def suit_for(position: Ints, odds: Ints, trick: Traits, face: int) -> int:
    """The suit in which it would bid a face: zhai, if that makes the least bid likelier."""
    usual, zhai = position[f.LEAST + face - 1] + 0, position[f.LEAST + face + ZHAI - 1] + 0
    if not (usual and zhai):
        return face + ZHAI * (zhai > 0)
    wild = _chance(position, odds, trick, usual, face)
    return face + ZHAI * (_chance(position, odds, trick, zhai, face + ZHAI) > wild)


def quantity_of(position: Ints, trick: Traits, suit: int) -> int:
    """The quantity that it would bid in a suit, or 0 if it would not bid in that one."""
    least, total = position[f.LEAST + suit - 1] + 0, f.total_dice(position)
    if not least:
        return 0
    held, hidden = f.held_of(position, suit), _hidden(position)
    size = trick.raise_size if position[f.MADE] else trick.open_size
    aim = trick.raise_extra if position[f.MADE] else trick.open_extra
    if size == Size.LEAST:
        aim += least
    elif size == Size.AVERAGE:
        aim += total * f.sides_of(position, suit) / 6
    else:
        aim += held + (size == Size.EXPECTED) * hidden * f.sides_of(position, suit) / 6
    most = held + hidden if trick.careful else total
    return max(least, min(floor(aim + 1e-9), most)) if least <= most else 0


def _standing(position: Ints) -> tuple[int, int]:
    bid = f.standing_bid(position) + 0
    return f.quantity_of(bid), f.suit_of(bid)


def _hidden(position: Ints) -> int:
    return f.total_dice(position) - position[f.COUNTS + position[f.MOVER]]


def _credit(position: Ints, trick: Traits, suit: int) -> float:
    """The dice that it takes on trust from the others who have bid a suit's face."""
    credit, counted = 0.0, 1 << position[f.MOVER]
    for turn in range(position[f.MADE]):
        player = 1 << turn % position[f.SEATS]
        if position[f.BIDS + turn] % 8 == (suit - 1) % 6 + 1 and not counted & player:
            counted |= player
            credit += trick.trust
    return credit


def _chance(position: Ints, odds: Ints, trick: Traits, quantity: int, suit: int) -> float:
    hidden, sides = _hidden(position), f.sides_of(position, suit)
    wanted = quantity - f.held_of(position, suit)
    if wanted <= 0 or wanted > hidden:
        return 1.0 * (wanted <= 0)
    credit = _credit(position, trick, suit)
    whole = floor(credit)
    low = f.at_least(odds, wanted - whole, hidden, sides)
    high = f.at_least(odds, wanted - whole - 1, hidden, sides)
    return (low + (credit - whole) * (high - low)) / f.UNIT


def _liking(position: Ints, odds: Ints, trick: Traits, rule: int, face: int) -> float:
    """How well a face fits a rule. Nothing fits worse than a face that it would not bid."""
    suit = suit_for(position, odds, trick, face)
    quantity = quantity_of(position, trick, suit)
    if not quantity:
        return -1000.0
    held, standing = f.held_of(position, suit), f.standing_bid(position) % 8
    chance = _chance(position, odds, trick, quantity, suit)
    if chance < trick.nerve:
        return chance - 500.0
    if rule == Face.LIKELIEST:
        return chance + held / 1000
    if rule == Face.LOWEST:
        least, ones = position[f.LEAST + suit - 1], position[f.ONES]
        if face == 1 and ones >= f.WILD_HIGH:
            return -least * (2 if ones == f.WILD_DOUBLE else 1) - 7 / 8
        return -least - face / 8
    if rule == Face.OWN and position[f.MADE] >= position[f.SEATS]:
        return 1.0 * (face == position[f.BIDS + position[f.MADE] - position[f.SEATS]] % 8)
    if rule == Face.HELD or rule == Face.OWN:
        return 1.0 * held
    if rule == Face.LACKED:
        # Wild 1s would always be the face that it has fewest of.
        return -held - 10.0 * (f.sides_of(position, face) < f.sides_of(position, 2))
    if rule == Face.SWITCH:
        return held - 10.0 * (face == standing)
    if rule == Face.FOLLOW:
        return 1.0 * (face == standing)
    if rule == Face.FAVOURITE:
        return 1.0 * (face == trick.favourite)
    return 1.0 * (rule == Face.ONES and face == 1)


def _spread(
    position: Ints,
    odds: Ints,
    trick: Traits,
    rule: int,
    share: float,
    shares: MutableSequence[float],
) -> None:
    """Divide a share among the faces that fit a rule best."""
    if not share:
        return
    best, tied, ties = -999.0, 0, 0
    for face in range(6):
        liking = _liking(position, odds, trick, rule, face + 1)
        if liking > best:
            best, tied, ties = liking, 0, 0
        if liking == best:
            tied, ties = tied | 1 << face, ties + 1
    for face in range(6):
        if tied >> face & 1:
            shares[face] += share / ties


def _doubt(position: Ints, odds: Ints, trick: Traits) -> float:
    """The chance that it calls Liar!"""
    quantity, suit = _standing(position)
    wanted, hidden = quantity - f.held_of(position, suit), _hidden(position)
    if trick.careful and (wanted <= 0 or wanted > hidden):
        return 1.0 * (wanted > 0)
    if trick.calls >= Doubt.NEVER:
        return 1.0 * (trick.calls == Doubt.ALWAYS)
    total, sides = f.total_dice(position), f.sides_of(position, suit)
    line, credit = trick.line + trick.slope * (total - 6) / 4, _credit(position, trick, suit)
    if trick.calls == Doubt.EXCESS:
        over = wanted - credit - hidden * sides / 6 - line
    elif trick.calls == Doubt.BLIND:
        over = quantity - credit - total * sides / 6 - line
    elif trick.calls == Doubt.LATE:
        over = position[f.MADE] - line
    else:
        # A third of a chance is about as much as a die.
        line, holds = (line + 2 * trick.line) / 3, _chance(position, odds, trick, quantity, suit)
        over = 3 * (line - holds)
        if trick.calls == Doubt.WEIGHED:
            over = 3 * (1 - holds - _best_raise(position, odds, trick) - line)
    if not trick.blur:
        return 1.0 * (over > 1e-9)
    return min(max(0.5 + over / (2 * trick.blur), 0.0), 1.0)


def _best_raise(position: Ints, odds: Ints, trick: Traits) -> float:
    best = 0.7 * position[f.ASKED]
    for suit in range(1, 7 + ZHAI):
        least = position[f.LEAST + suit - 1]
        if least:
            best = max(best, _chance(position, odds, trick, least, suit))
    return best
