"""Odds counters, compiled, each with traits of its own.

People mostly bid what they hold. Self-play alone forgets how to profit from that.
"""

import numpy as np

from liarsdice.bots.master import features as f
from tools.training.bulk import game
from tools.training.bulk.compiled import ODDS, Array, lean

TRUST, DOUBT, WEIGHS, BLUFF, NOISE, LOYAL, OPEN_HIGH, RAISE_HIGH, COMFORT, EXACT_AT = range(10)


def draw_counters(random: np.random.Generator, count: int) -> Array:
    """A row of traits for each of `count` players."""

    def some(share: float, low: float, high: float) -> Array:
        return (random.random(count) < share) * random.uniform(low, high, count)

    drawn = {
        TRUST: some(0.65, 0.3, 1.1),  # extra dice credited to each player who bid a face
        DOUBT: random.triangular(0.2, 0.42, 0.6, count),  # calls a bid less likely than this
        WEIGHS: some(0.6, 0.5, 1.0),  # how far the best raise's chance moves that line
        BLUFF: some(0.7, 0.0, 0.3),
        NOISE: 0.01 + some(0.6, 0.0, 0.12),
        LOYAL: some(0.5, 0.0, 0.1),  # liking for a face, for each die held
        OPEN_HIGH: some(0.75, 0.7, 1.5),  # how often it bids as high as is comfortable
        RAISE_HIGH: some(0.5, 0.0, 1.0),
        COMFORT: random.uniform(0.5, 0.85, count),
        EXACT_AT: random.uniform(0.0, 0.25, count) * (random.random(count) < 0.6),
    }
    return np.stack([drawn[trait] for trait in sorted(drawn)], 1)


@lean
def _chance(table: Array, traits: Array, quantity: int, face: int) -> float:
    seats, mover = table[f.SEATS], table[f.MOVER]
    credit, backers = 0.0, 1 << mover
    for turn in range(table[f.MADE]):
        if table[f.BIDS + turn] % 8 == face and not backers >> turn % seats & 1:
            backers |= 1 << turn % seats
            credit += traits[TRUST]
    hidden, sides = f.total_dice(table) - table[f.COUNTS + mover], f.sides_of(table, face)
    wanted, known = quantity - f.held_of(table, face), int(credit)
    low = f.at_least(ODDS, wanted - known, hidden - known, sides)
    high = f.at_least(ODDS, wanted - known - 1, max(hidden - known - 1, 0), sides)
    if wanted > hidden:
        return 0.0
    return (low + (credit - known) * (high - low)) / f.UNIT


@lean
def counter_move(table: Array, traits: Array) -> int:
    """The move of a mover with these traits."""
    bluffing = np.random.random() < traits[BLUFF]
    best_face, best_score, best_chance = 0, -1.0, 0.0
    for face in range(1, 7):
        if table[f.LEAST + face - 1]:
            chance = _chance(table, traits, table[f.LEAST + face - 1], face)
            liking = traits[LOYAL] if table[f.MADE] else 0.1
            score = chance + liking * (f.held_of(table, face) - (face == 1))
            score += np.random.random() * (1.0 if bluffing else 2 * traits[NOISE])
            best_chance = max(best_chance, chance)
            if score > best_score:
                best_face, best_score = face, score

    if table[f.MADE]:
        quantity, face = divmod(f.standing_bid(table), 8)
        holds = _chance(table, traits, quantity, face)
        exact = holds - _chance(table, traits, quantity + 1, face)
        line = traits[DOUBT] + traits[WEIGHS] * (0.5 - best_chance) * (not table[f.ASKED])
        line += traits[NOISE] * np.random.normal() - 0.15 * table[f.ASKED]
        keen = table[f.EXACT] != 0 and traits[EXACT_AT] > 0
        if keen and exact + traits[EXACT_AT] > max(1 - holds, best_chance) + 0.05:
            return game.EXACT
        if holds < min(line, 0.99) or not (best_face or table[f.ASKED]):
            return game.LIAR
        if table[f.ASKED]:
            return game.PASS

    quantity = table[f.LEAST + best_face - 1] + 0
    if np.random.random() < traits[RAISE_HIGH if table[f.MADE] else OPEN_HIGH]:
        while _chance(table, traits, quantity + 1 - bluffing, best_face) >= traits[COMFORT]:
            quantity += 1
    return 8 * min(quantity, f.total_dice(table)) + best_face
