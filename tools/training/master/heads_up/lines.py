"""Drawing lines of bidding, with no dice rolled.

Each player has a range: the chance of every cup given their bids so far, by Bayes' rule. A range
covers two kinds of player, the network and an odds counter.
"""

from typing import NamedTuple

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.bots.master.duel_columns import WIDTH
from liarsdice.bots.master.heads_up import FEATURES, TRAITS, describe_duel
from liarsdice.rules import MAX_DICE
from tools.training.bulk import game
from tools.training.bulk.compiled import ODDS, Array, compiled, lean
from tools.training.bulk.equity import chance_after, stakes
from tools.training.master.heads_up import cups as c
from tools.training.master.heads_up.cups import LANES, MOVES, Answers, Cups
from tools.training.master.heads_up.honest import honest_logits

NETWORK, COUNTER = range(2)
_FURTHER, _MOST = 0.55, 3.0
"""How much a second die or life counts beside the first, and the most that a round can be worth.

Counting it in full would let an opponent win most rounds, though for smaller stakes.
"""
RANGE_COLUMNS = 32
"""The columns that the critic has beyond the network's: what the ranges say."""
_IS_COUNTER = WIDTH  # in the table's row, for the mover and then the other player
_HOLDS_AT_LEAST = WIDTH  # in a face's row, 0 to 5 dice, for the mover and then the other player
_BY_OFFER = _HOLDS_AT_LEAST + 2 * 6
# For each offer: the chance that the mover takes it, and what they then hold of its face.
_OFFER_COLUMNS = _CHANCE, _MEAN_HELD, _NEARLY_HELD, _NONE_HELD = 0, 1, 2, 3


class Noise(NamedTuple):
    """How players stray from the network's policy."""

    tremble: float  # the share of random moves that a range allows for, so no bid rules out a cup
    # A move made to explore picks a bid by its chance to hold, counted up to `safe`, plus `rash`.
    safe: float
    rash: float


class Turns(NamedTuple):
    """The turns of many lines, one to a row. Each comes after the turn before it in its line."""

    table: Array
    line: Array
    before: Array  # the line's turn before this one, or -1
    ranges: Array  # by the mover and the other player, kind and lane; each player's adds up to 1
    offers: Array
    features: Array  # by row and column, with the critic's last
    moves: Array  # by offer and dice held of its suit: the chance that the mover has it and does it
    other_holds: Array  # by dice held of the standing bid's suit: the chance that the other has it
    prices: Array  # by line, caller, call and the margin plus `MAX_DICE`: its worth to the caller
    taken: Array
    odds: Array  # the chance of drawing that offer, exploration included


def make_room(count: int) -> Turns:
    """Arrays for so many turns."""
    return Turns(
        np.zeros((count, game.ROW), np.int16),
        np.zeros(count, np.int32),
        np.zeros(count, np.int32),
        np.zeros((count, 2, 2, LANES), np.float32),
        np.zeros((count, f.OFFERS), np.int16),
        np.zeros((count, f.ROWS, WIDTH + RANGE_COLUMNS), np.uint8),
        np.zeros((count, MOVES, 6), np.float32),
        np.zeros((count, 6), np.float32),
        np.zeros((count, 2, 2, 2 * MAX_DICE + 1), np.float32),
        np.zeros(count, np.int32),
        np.zeros(count, np.float32),
    )


@compiled
def open_lines(turns: Turns, tables: Array, cups: Cups, counters: Array, chances: Array) -> None:
    """Begin a line at each table. `counters` is the chance that a player there is one."""
    for at in range(len(tables)):
        turns.table[at], turns.line[at], turns.before[at] = tables[at], at, -1
        game.open_round(turns.table[at])
        for player in range(2):
            _price_calls(turns.table[at], player, chances, turns.prices[at, player])
            chance = cups.chance[tables[at, f.COUNTS + player]]
            for lane in range(LANES):
                turns.ranges[at, player, NETWORK, lane] = (1 - counters[at]) * chance[lane]
                turns.ranges[at, player, COUNTER, lane] = counters[at] * chance[lane]


@lean
def _price_calls(table: Array, caller: int, chances: Array, out: Array) -> None:
    """Winning the round by one die or life is worth 1/2."""
    middle, stake = stakes(table, chances, caller)
    for call in range(2):
        for margin in range(-MAX_DICE, MAX_DICE + 1):
            opener = game.pay(table, game.LIAR + call, margin, caller, 1 - caller)
            worth = (chance_after(table, chances, opener, caller) - middle) / stake
            out[call, margin + MAX_DICE] = np.sign(worth) * (
                0.5 + _FURTHER * (min(abs(worth), _MOST) - 0.5)
            )


@compiled
def describe_duels(tables: Array) -> Array:
    """The network's features at each table."""
    features = np.zeros((len(tables), FEATURES), np.uint8)
    for at in range(len(tables)):
        describe_duel(tables[at], ODDS, features[at])
    return features


@compiled
def extend_lines(
    turns: Turns,
    first: int,
    cups: Cups,
    policy: Answers,
    counters: Array,
    exploration: Array,
    noise: Noise,
) -> int:
    """Draw a move at the latest turns, from `first` on. Returns the turns now in use.

    `exploration` is by line and player: the share of moves drawn with no regard to the policy.
    """
    scores, parts = policy
    used = first + len(scores)
    logits = np.zeros((MOVES + 1, LANES), np.float32)
    policies = np.zeros((2, MOVES + 1, LANES), np.float32)
    traits, joint = np.zeros((TRAITS, LANES), np.float32), np.zeros(LANES, np.float32)
    for at in range(first, first + len(scores)):
        table, offers, line = turns.table[at], turns.offers[at], turns.line[at]
        mover = table[f.MOVER] + 0
        holds, lanes = cups.holds[c.kind_of(table, mover)], c.lanes_of(cups, table, mover)
        game.list_offers(table, offers)
        c.find_traits(table, holds, lanes, parts[at - first], traits)
        c.score_offers(table, offers, holds, lanes, scores[at - first], traits, logits)
        c.softmax(offers, lanes, logits, policies[NETWORK])
        honest_logits(table, offers, holds, lanes, counters[line], logits)
        c.softmax(offers, lanes, logits, policies[COUNTER])

        # From here on, a policy holds the chance of each cup and offer together.
        tremble = np.float32(noise.tremble / np.count_nonzero(offers))
        keep = np.float32(1 - noise.tremble)
        own, counter = turns.ranges[at, 0, NETWORK], turns.ranges[at, 0, COUNTER]
        turns.moves[at] = 0
        for offer in range(MOVES):
            if offers[offer]:
                one, other = policies[NETWORK, offer], policies[COUNTER, offer]
                for lane in range(lanes):
                    one[lane] = own[lane] * (keep * one[lane] + tremble)
                    other[lane] *= counter[lane]
                    joint[lane] = one[lane] + other[lane]
                suit = c.suit_of(table, offers, offer)
                c.dots(joint, lanes, holds[suit - 1], turns.moves[at, offer])
        _describe_ranges(turns, at, cups, joint, traits[0])
        taken = _draw(turns, at, exploration[line, mover], noise, joint)
        if taken < f.LIAR:
            if used == len(turns.line):
                raise OverflowError("the lines ran too long to keep every turn")
            _follow(turns, at, used, policies[:, taken], lanes)
            used += 1
    return used


@lean
def chance_of(moves: Array, offer: int) -> np.float32:
    """The chance that the mover takes an offer, to someone who cannot see their cup."""
    chance = np.float32(0)
    for held in range(6):
        chance += moves[offer, held]
    return chance


@lean
def _describe_ranges(turns: Turns, at: int, cups: Cups, joint: Array, six: Array) -> None:
    """The critic's columns: what each player is likely to hold, and to hold after each offer."""
    table, out, moves = turns.table[at], turns.features[at], turns.moves[at]
    for side in range(2):
        player, ranges = (table[f.MOVER] + side) % 2, turns.ranges[at, side]
        holds, lanes = cups.holds[c.kind_of(table, player)], c.lanes_of(cups, table, player)
        counters = np.float32(0)
        for lane in range(lanes):
            joint[lane] = ranges[NETWORK, lane] + ranges[COUNTER, lane]
            counters += ranges[COUNTER, lane]
        out[f.TABLE_ROW, _IS_COUNTER + side] = f.UNIT * counters
        for row in range(6):
            c.dots(joint, lanes, holds[f.face_of(table, row) - 1], six)
            tail = 0.0
            for held in range(5, -1, -1):
                tail += six[held]
                out[row, _HOLDS_AT_LEAST + 6 * side + held] = 254 * tail if held else 0
        if side and table[f.MADE]:
            standing = holds[f.suit_of(f.standing_bid(table)) - 1]
            c.dots(joint, lanes, standing, turns.other_holds[at])
    for offer in range(MOVES):
        chance, mean, holding = chance_of(moves, offer) + 1e-20, 0.0, 0.0
        quantity = c.quantity_of(table, turns.offers[at], offer)
        for held in range(6):
            mean += held * moves[offer, held] / chance
            holding += (held >= quantity - 1) * moves[offer, held] / chance
        row, column = offer // f.STEPS, _BY_OFFER + len(_OFFER_COLUMNS) * (offer % f.STEPS)
        out[row, column + _CHANCE] = 254 * np.sqrt(chance)
        out[row, column + _MEAN_HELD] = 50 * mean
        out[row, column + _NEARLY_HELD] = f.UNIT * holding
        out[row, column + _NONE_HELD] = f.UNIT * moves[offer, 0] / chance


@lean
def _draw(turns: Turns, at: int, explore: float, noise: Noise, weights: Array) -> int:
    """The offer that a line goes on with: by the mover's range, or to explore."""
    table, offers, total = turns.table[at], turns.offers[at], 1e-9
    for offer in range(f.LIAR):
        quantity, suit = c.quantity_of(table, offers, offer), c.suit_of(table, offers, offer)
        holds = f.at_least(ODDS, quantity, f.total_dice(table), f.sides_of(table, suit))
        weights[offer] = min(holds / f.UNIT, noise.safe) + noise.rash if offers[offer] else 0
        total += weights[offer]
    # Where even exploring finds little to bid, the line had better end.
    explore *= min(total / noise.safe, 1.0)
    ticket = np.random.random()
    for offer in range(f.LIAR):
        odds = (1 - explore) * chance_of(turns.moves[at], offer) + explore * weights[offer] / total
        ticket -= odds
        if ticket < 0:
            turns.taken[at], turns.odds[at] = offer, odds
            return offer
    turns.taken[at] = f.LIAR
    return f.LIAR


@lean
def _follow(turns: Turns, at: int, after: int, joint: Array, lanes: int) -> None:
    """Write the turn that comes of the bid drawn at `at`."""
    for column in range(game.ROW):
        turns.table[after, column] = turns.table[at, column]
    game.play(turns.table[after], np.int64(turns.offers[at, turns.taken[at]]))
    turns.line[after], turns.before[after] = turns.line[at], at
    scale = np.float32(1) / chance_of(turns.moves[at], turns.taken[at])
    for kind in range(2):
        for lane in range(LANES):
            turns.ranges[after, 0, kind, lane] = turns.ranges[at, 1, kind, lane]
        for lane in range(lanes):
            turns.ranges[after, 1, kind, lane] = scale * joint[kind, lane]
