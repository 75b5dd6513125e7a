"""Arithmetic on every cup of some size at once. Each cup has a lane in a row of floats."""

from collections import Counter
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.bots.master.heads_up import NEEDS, TRAITS, need_of
from liarsdice.rules import FACES, MAX_DICE, Ones
from tools.training.bulk.compiled import Array, lean
from tools.training.bulk.rule_tables import SUITS

LANES = 256
MOVES = f.PASS  # with two players, nobody is offered a pass


class Cups(NamedTuple):
    """The cups of each size."""

    lanes: Array  # by dice: how many are in use, rounded up to whole vectors
    chance: Array  # by dice and lane
    holds: Array  # by `kind_of`, suit - 1, dice held and lane: 1 or 0


class Answers(NamedTuple):
    """A network's outputs at many turns, or the slopes at them."""

    scores: Array  # by turn, offer and output
    parts: Array  # by turn, row, trait and dice held


def _every_cup() -> Cups:
    chance = np.zeros((MAX_DICE + 1, LANES), np.float32)
    holds = np.zeros((2, MAX_DICE + 1, SUITS, 6, LANES), np.float32)
    for dice in range(1, MAX_DICE + 1):
        for lane, cup in enumerate(combinations_with_replacement(FACES, dice)):
            rolls = factorial(dice) // prod(map(factorial, Counter(cup).values()))
            chance[dice, lane] = rolls / 6**dice
            for kind, ones in enumerate((Ones.PLAIN, Ones.ZHAI)):
                for suit in ones.suits:
                    holds[kind, dice, suit - 1, ones.count(cup, suit), lane] = 1
    return Cups(
        -(-np.count_nonzero(chance, 1) // 16) * 16, chance, holds.reshape(-1, SUITS, 6, LANES)
    )


CUPS = _every_cup()


@lean
def lanes_of(cups: Cups, table: Array, player: int) -> int:
    """The lanes that a player's cups take."""
    return int(cups.lanes[table[f.COUNTS + player]])


@lean
def kind_of(table: Array, player: int) -> int:
    """Which of the sets of cups a player's is from: by their dice, and whether 1s are wild."""
    return int(table[f.COUNTS + player] + (MAX_DICE + 1) * (table[f.ONES] != f.PLAIN))


@lean
def suit_of(table: Array, offers: Array, offer: int) -> int:
    """The suit that an offer bids, or answers."""
    return f.suit_of(offers[offer] + 0 if offer < f.LIAR else f.standing_bid(table))


@lean
def quantity_of(table: Array, offers: Array, offer: int) -> int:
    """The quantity that an offer bids, or answers."""
    return f.quantity_of(offers[offer] + 0 if offer < f.LIAR else f.standing_bid(table))


@lean
def add_mix(out: Array, lanes: int, weights: Array, rows: Array) -> None:
    """Add six weighted rows to `out`: one for each number of dice held, or for each trait."""
    a, b, c, d, e, g = weights[0], weights[1], weights[2], weights[3], weights[4], weights[5]
    for lane in range(lanes):
        first = a * rows[0, lane] + b * rows[1, lane] + c * rows[2, lane]
        out[lane] += first + d * rows[3, lane] + e * rows[4, lane] + g * rows[5, lane]


@lean
def dots(values: Array, lanes: int, rows: Array, out: Array) -> None:
    """The dot product of `values` with each of six rows."""
    a = b = c = d = e = g = np.float32(0)
    for lane in range(lanes):
        value = values[lane]
        a, b, c = a + value * rows[0, lane], b + value * rows[1, lane], c + value * rows[2, lane]
        d, e, g = d + value * rows[3, lane], e + value * rows[4, lane], g + value * rows[5, lane]
    out[0], out[1], out[2], out[3], out[4], out[5] = a, b, c, d, e, g


@lean
def fill(out: Array, lanes: int, value: float) -> None:
    """Set every lane. Numba's own slice assignment is far slower."""
    for lane in range(lanes):
        out[lane] = value


@lean
def find_traits(table: Array, holds: Array, lanes: int, parts: Array, traits: Array) -> None:
    """Each cup's traits, from a network's `parts` by row, trait and dice held."""
    for trait in range(TRAITS):
        out = traits[trait]
        fill(out, lanes, 0)
        for row in range(6):
            add_mix(out, lanes, parts[row, trait], holds[f.face_of(table, row) - 1])
        for lane in range(lanes):
            out[lane] = max(out[lane], np.float32(0))


@lean
def add_score(
    out: Array, lanes: int, outputs: Array, quantity: int, holds: Array, traits: Array, six: Array
) -> None:
    """Add what one offer's `outputs` come to for each cup. `holds` is for the offer's suit."""
    for held in range(6):
        six[held] = outputs[need_of(quantity, held)]
    add_mix(out, lanes, six, holds)
    add_mix(out, lanes, outputs[NEEDS:], traits)


@lean
def score_offers(
    table: Array, offers: Array, holds: Array, lanes: int, scores: Array, traits: Array, out: Array
) -> None:
    """What `scores` come to, by legal offer and lane. The last row of `out` is spare."""
    for offer in range(MOVES):
        if offers[offer]:
            suit, quantity = suit_of(table, offers, offer), quantity_of(table, offers, offer)
            fill(out[offer], lanes, 0)
            add_score(out[offer], lanes, scores[offer], quantity, holds[suit - 1], traits, out[-1])


@lean
def score_slope(
    slope: Array, lanes: int, quantity: int, holds: Array, traits: Array, out: Array, six: Array
) -> None:
    """From the slope at each cup's score for one offer, the slope at that offer's outputs."""
    dots(slope, lanes, holds, six)
    for held in range(6):
        out[need_of(quantity, held)] += six[held]
    dots(slope, lanes, traits, out[NEEDS:])


@lean
def add_trait_slopes(slope: Array, lanes: int, outputs: Array, trait_slopes: Array) -> None:
    """Pass the slope at each cup's score for one offer on to the cup's traits."""
    for trait in range(TRAITS):
        weight, out = outputs[NEEDS + trait], trait_slopes[trait]
        for lane in range(lanes):
            out[lane] += weight * slope[lane]


@lean
def part_slopes(
    table: Array, holds: Array, lanes: int, traits: Array, trait_slopes: Array, out: Array
) -> None:
    """From the slope at each cup's traits, that at their parts. It clears the former."""
    for trait in range(TRAITS):
        slope = trait_slopes[trait]
        for lane in range(lanes):
            slope[lane] *= traits[trait, lane] > 0
        for row in range(6):
            dots(slope, lanes, holds[f.face_of(table, row) - 1], out[row, trait])
        fill(slope, lanes, 0)


@lean
def softmax(offers: Array, lanes: int, logits: Array, out: Array) -> None:
    """Each cup's chance of each legal offer. The last row of `out` is spare."""
    spare = out[-1]
    fill(spare, lanes, -1e9)
    for offer in range(MOVES):
        if offers[offer]:
            for lane in range(lanes):
                spare[lane] = max(spare[lane], logits[offer, lane])
    for offer in range(MOVES):
        if offers[offer]:
            for lane in range(lanes):
                out[offer, lane] = _exp(logits[offer, lane] - spare[lane])
    normalise(offers, lanes, out)


@lean
def normalise(offers: Array, lanes: int, weights: Array) -> None:
    """Scale each cup's weights for the legal offers to add up to 1. The last row is spare."""
    spare = weights[-1]
    fill(spare, lanes, 0)
    for offer in range(MOVES):
        if offers[offer]:
            for lane in range(lanes):
                spare[lane] += weights[offer, lane]
    for lane in range(lanes):
        spare[lane] = np.float32(1) / spare[lane]
    for offer in range(MOVES):
        if offers[offer]:
            for lane in range(lanes):
                weights[offer, lane] *= spare[lane]


@lean
def _exp(power: np.float32) -> np.float32:
    """For powers up to 0. Unlike the library's, it compiles to vector instructions."""
    step = max(power, np.float32(-24)) * np.float32(1 / 256)
    grown = np.float32(1) + step * (np.float32(1) + step * np.float32(0.5))
    for _ in range(8):
        grown *= grown
    return grown
