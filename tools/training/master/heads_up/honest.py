"""Odds counters of many kinds, each as a policy for every cup at once.

People mostly bid what they hold. Self-play alone has no reason to profit from that.
"""

import numpy as np

from liarsdice.bots.master import features as f
from tools.training.bulk.compiled import ODDS, Array, lean
from tools.training.master.heads_up.cups import MOVES, add_mix, fill, quantity_of, suit_of

TRUST, DOUBT, EXACT_AT, LOYAL, COMFORT, HASTE, KEEN = range(7)


def draw_duel_counters(random: np.random.Generator, count: int) -> Array:
    """A row of traits for each of `count` players."""

    def some(share: float, low: float, high: float) -> Array:
        return (random.random(count) < share) * random.uniform(low, high, count)

    drawn = {
        TRUST: some(0.75, 0.3, 1.4),  # extra dice credited to a player who bid a face
        DOUBT: random.uniform(-0.15, 0.15, count),  # added to a call's chance
        EXACT_AT: random.uniform(-0.15, 0.2, count),
        LOYAL: some(0.7, 0.0, 0.12),  # liking for a face, for each die held
        COMFORT: random.uniform(0.55, 0.95, count),  # a safer bid than this is no better
        HASTE: random.uniform(-0.05, 0.06, count),  # liking for each step above the least bid
        KEEN: np.exp(random.uniform(np.log(12), np.log(40), count)),  # logits for a sure thing
    }
    return np.stack([drawn[trait] for trait in sorted(drawn)], 1)


@lean
def _chance(table: Array, wanted: int, suit: int, credit: float) -> float:
    hidden, sides = table[f.COUNTS + 1 - table[f.MOVER]], f.sides_of(table, suit)
    if wanted > hidden:
        return 0.0
    known = min(int(credit), hidden - 1)
    low = f.at_least(ODDS, wanted - known, hidden - known, sides)
    high = f.at_least(ODDS, wanted - known - 1, hidden - known - 1, sides)
    return (low + min(credit - known, 1.0) * (high - low)) / f.UNIT


@lean
def honest_logits(
    table: Array, offers: Array, holds: Array, lanes: int, traits: Array, out: Array
) -> None:
    """The mover's logits, by legal offer and lane. The last row of `out` is spare."""
    backed, dice, six = 0, table[f.COUNTS + table[f.MOVER]], out[-1]
    for turn in range(1 - table[f.MOVER], table[f.MADE], 2):
        backed |= 1 << table[f.BIDS + turn] % 8
    for offer in range(MOVES):
        if not offers[offer]:
            continue
        suit, quantity = suit_of(table, offers, offer), quantity_of(table, offers, offer)
        credit = traits[TRUST] * (backed >> (suit - 1) % 6 + 1 & 1)
        for held in range(6):
            chance = _chance(table, quantity - held, suit, credit)
            if offer == f.LIAR or (offer == f.SECOND_CALL and table[f.DOUBLE]):
                score = 1 - chance + traits[DOUBT] + (chance == 0) - (chance == 1)
                score += (offer == f.SECOND_CALL) * (0.15 + traits[EXACT_AT] - chance)
            elif offer == f.SECOND_CALL:
                score = chance - _chance(table, quantity + 1 - held, suit, credit)
                score += traits[EXACT_AT]
            else:
                score = min(chance, traits[COMFORT]) + traits[HASTE] * (offer % f.STEPS)
                score += traits[LOYAL] * (held - dice * f.sides_of(table, suit) / 6)
            six[held] = traits[KEEN] * score
        fill(out[offer], lanes, 0)
        add_mix(out[offer], lanes, six, holds[suit - 1])
