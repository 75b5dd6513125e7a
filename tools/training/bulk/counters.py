"""Odds counters, compiled, each with traits of its own.

People mostly bid what they hold. Self-play alone forgets how to profit from that.
"""

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.rules import ZHAI
from tools.training.bulk import game
from tools.training.bulk.compiled import ODDS, Array, lean

TRUST, DOUBT, WEIGHS, BLUFF, NOISE, LOYAL, OPEN_HIGH, RAISE_HIGH, COMFORT, SECOND_AT = range(10)
ZHAI_LIKING = 10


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
        SECOND_AT: random.uniform(0.0, 0.25, count) * (random.random(count) < 0.6),
        ZHAI_LIKING: some(0.4, -0.6, 0.15),
    }
    return np.stack([drawn[trait] for trait in sorted(drawn)], 1)


@lean
def _chance(table: Array, traits: Array, quantity: int, suit: int) -> float:
    seats, mover = table[f.SEATS], table[f.MOVER]
    credit, backers = 0.0, 1 << mover
    for turn in range(table[f.MADE]):
        if table[f.BIDS + turn] % 8 == (suit - 1) % 6 + 1 and not backers >> turn % seats & 1:
            backers |= 1 << turn % seats
            credit += traits[TRUST]
    hidden, sides = f.total_dice(table) - table[f.COUNTS + mover], f.sides_of(table, suit)
    wanted, known = quantity - f.held_of(table, suit), int(credit)
    low = f.at_least(ODDS, wanted - known, hidden - known, sides)
    high = f.at_least(ODDS, wanted - known - 1, max(hidden - known - 1, 0), sides)
    if wanted > hidden:
        return 0.0
    return (low + (credit - known) * (high - low)) / f.UNIT


@lean
def counter_move(table: Array, traits: Array) -> int:
    """The move of a mover with these traits."""
    bluffing = np.random.random() < traits[BLUFF]
    hopeless = 0.1 if table[f.HAS_ZHAI] else -1.0  # Some least raises there are absurd.
    best_suit, best_score, best_chance = 0, -1.0, 0.0
    for suit in range(1, 7 + ZHAI):
        if table[f.LEAST + suit - 1]:
            chance = _chance(table, traits, table[f.LEAST + suit - 1], suit)
            liking = traits[LOYAL] if table[f.MADE] else 0.1
            score = chance + liking * (f.held_of(table, suit) - (suit == 1))
            score += traits[ZHAI_LIKING] * (
                suit > ZHAI and f.suit_of(f.standing_bid(table)) <= ZHAI
            )
            score += np.random.random() * (
                1.0 if bluffing and chance > hopeless else 2 * traits[NOISE]
            )
            best_chance = max(best_chance, chance)
            if score > best_score:
                best_suit, best_score = suit, score

    if table[f.MADE]:
        quantity, suit = f.quantity_of(f.standing_bid(table)), f.suit_of(f.standing_bid(table))
        holds = _chance(table, traits, quantity, suit)
        exact = holds - _chance(table, traits, quantity + 1, suit)
        line = traits[DOUBT] + traits[WEIGHS] * (0.5 - best_chance) * (not table[f.ASKED])
        line += traits[NOISE] * np.random.normal() - 0.15 * table[f.ASKED]
        keen = table[f.EXACT] != 0 and traits[SECOND_AT] > 0
        if keen and exact + traits[SECOND_AT] > max(1 - holds, best_chance) + 0.05:
            return game.SECOND
        doubts = holds < min(line, 0.99) or not (best_suit or table[f.ASKED])
        if doubts and game.may_call(table, game.LIAR):
            sure = table[f.DOUBLE] != 0 and holds < 1.5 * traits[SECOND_AT]
            return game.SECOND if sure else game.LIAR
        if table[f.ASKED]:
            return game.PASS

    quantity = table[f.LEAST + best_suit - 1] + 0
    if np.random.random() < traits[RAISE_HIGH if table[f.MADE] else OPEN_HIGH]:
        while _chance(table, traits, quantity + 1 - bluffing, best_suit) >= traits[COMFORT]:
            quantity += 1
    return f.bid_of(min(quantity, f.total_dice(table)), best_suit)
