"""What a line of bidding teaches the network and its critic, for every cup at once.

A call's worth is exact, given the other player's range. The critic estimates each bid's worth to
both players, and the rest of the line corrects it for the bid drawn.
"""

from typing import NamedTuple

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.bots.master.heads_up import NEEDS, TRAITS, need_of
from liarsdice.rules import MAX_DICE, ZHAI
from tools.training.bulk.compiled import Array, compiled, lean
from tools.training.master.heads_up import cups as c
from tools.training.master.heads_up.cups import LANES, MOVES, Answers, Cups
from tools.training.master.heads_up.lines import COUNTER, NETWORK, Turns, chance_of

# The answers: the network's logits and its magnet's, and a bid's worth to its maker and the other.
POLICY, MAGNET, MINE, THEIRS = range(4)

_TRACE = 0.8  # how much of a later surprise is passed back along the line
# The share of a loss that goes by the dice alone, so that a cup which strays learns what to do.
_STRAY, _CRITIC_STRAY = 0.3, 0.5


class _Scratch(NamedTuple):
    """Room to work on one turn. The last axis is the lane, and a last row is spare."""

    scores: Array  # by answer and offer; with the calls' worth among `MINE`
    traits: Array  # by answer and trait
    policy: Array
    trait_slopes: Array
    spare: Array


@compiled
def find_slopes(
    turns: Turns,
    cups: Cups,
    answers: tuple[Answers, ...],
    out: tuple[Answers, ...],
    entropies: Array,
    pull: float,
    gain_floor: float,
) -> None:
    """Add the loss's slope at each answer to `out`, from the end of each line to its start."""
    count = len(answers[POLICY].scores)
    # By turn: what the bid drawn there was worth to each cup of its maker, and of the other.
    # An opening has no turn before it, and writes to the extra row.
    results = np.zeros((count + 1, 2, LANES), np.float32)
    scratch = _Scratch(
        np.zeros((THEIRS, MOVES + 1, LANES), np.float32),
        np.zeros((len(answers), TRAITS, LANES), np.float32),
        np.zeros((MOVES + 1, LANES), np.float32),
        np.zeros((TRAITS, LANES), np.float32),
        np.zeros((3, LANES), np.float32),
    )
    for at in range(count - 1, -1, -1):
        table, offers = turns.table[at], turns.offers[at]
        for kind in range(len(answers)):
            player = (table[f.MOVER] + (kind == THEIRS)) % 2
            holds, lanes = cups.holds[c.kind_of(table, player)], c.lanes_of(cups, table, player)
            scores, traits = answers[kind].scores[at], scratch.traits[kind]
            c.find_traits(table, holds, lanes, answers[kind].parts[at], traits)
            if kind != THEIRS:
                c.score_offers(table, offers, holds, lanes, scores, traits, scratch.scores[kind])
        surprise, worth = results[at], results[turns.before[at]]
        if turns.taken[at] < f.LIAR:
            for side, kind in enumerate((MINE, THEIRS)):
                _correct_critic(
                    turns, at, cups, scratch, kind, answers[kind], surprise[side], out[kind]
                )
        _worth_to_other(turns, at, cups, scratch, answers[THEIRS], surprise[1], worth[0])
        _worth_to_mover(turns, at, cups, scratch, surprise[0], worth[1])
        lanes = c.lanes_of(cups, table, table[f.MOVER])
        _find_gains(offers, lanes, scratch, entropies[at], pull, gain_floor)
        _improve_policy(turns, at, cups, scratch, answers[POLICY], out[POLICY])


@lean
def _weigh_cups(turns: Turns, at: int, side: int, cups: Cups, stray: float, out: Array) -> None:
    """How much each cup counts in a loss."""
    dice = turns.table[at, f.COUNTS + (turns.table[at, f.MOVER] + side) % 2]
    ranges, rolled = turns.ranges[at, side], cups.chance[dice]
    by_dice, by_bids = np.float32(stray), np.float32(1 - stray)
    for lane in range(cups.lanes[dice]):
        reach = ranges[NETWORK, lane] + ranges[COUNTER, lane]
        out[lane] = by_bids * reach + by_dice * rolled[lane]


@lean
def _correct_critic(
    turns: Turns,
    at: int,
    cups: Cups,
    scratch: _Scratch,
    kind: int,
    guess: Answers,
    result: Array,
    out: Answers,
) -> None:
    """Take the critic's estimate off `result`, the drawn bid's worth, and learn from the rest."""
    table, taken, side = turns.table[at], turns.taken[at], kind - MINE
    player, bid = (table[f.MOVER] + side) % 2, turns.offers[at, taken] + 0
    quantity, suit = f.quantity_of(bid), f.suit_of(bid)
    holds, lanes = cups.holds[c.kind_of(table, player)], c.lanes_of(cups, table, player)
    estimate, slope, six, traits = (
        scratch.spare[0],
        scratch.spare[1],
        scratch.spare[2],
        scratch.traits[kind],
    )
    c.fill(estimate, lanes, 0)
    c.add_score(estimate, lanes, guess.scores[at, taken], quantity, holds[suit - 1], traits, six)
    _weigh_cups(turns, at, side, cups, _CRITIC_STRAY, slope)
    for lane in range(lanes):
        result[lane] -= estimate[lane]
        slope[lane] *= -result[lane]
    c.score_slope(slope, lanes, quantity, holds[suit - 1], traits, out.scores[at, taken], six)
    c.add_trait_slopes(slope, lanes, guess.scores[at, taken], scratch.trait_slopes)
    c.part_slopes(table, holds, lanes, traits, scratch.trait_slopes, out.parts[at])


@lean
def _call_worth(turns: Turns, at: int, call: int, wanted: int, other_holds: Array) -> float:
    """A call's worth to the caller, summed over the chances of what the other cup holds."""
    worth, prices = 0.0, turns.prices[turns.line[at], turns.table[at, f.MOVER], call - f.LIAR]
    for more in range(6):
        worth += other_holds[more] * prices[min(max(more - wanted, -MAX_DICE), MAX_DICE) + MAX_DICE]
    return worth


@lean
def _worth_to_other(
    turns: Turns,
    at: int,
    cups: Cups,
    scratch: _Scratch,
    guess: Answers,
    surprise: Array,
    out: Array,
) -> None:
    """What the turn is worth to each cup of the player who waits."""
    table, offers, moves = turns.table[at], turns.offers[at], turns.moves[at]
    player, by_held, by_trait = 1 - table[f.MOVER], scratch.spare[0], scratch.spare[1]
    holds, lanes = cups.holds[c.kind_of(table, player)], c.lanes_of(cups, table, player)
    c.fill(out, lanes, 0)
    c.fill(by_trait, TRAITS, 0)
    for suit in range(1, 7 + ZHAI * table[f.HAS_ZHAI]):
        c.fill(by_held, 6, 0)
        for offer in range(MOVES):
            if not offers[offer] or c.suit_of(table, offers, offer) != suit:
                continue
            quantity, chance = c.quantity_of(table, offers, offer), chance_of(moves, offer)
            for held in range(6):
                if offer < f.LIAR:
                    by_held[held] += chance * guess.scores[at, offer, need_of(quantity, held)]
                else:
                    by_held[held] -= _call_worth(turns, at, offer, quantity - held, moves[offer])
            for trait in range(TRAITS if offer < f.LIAR else 0):
                by_trait[trait] += chance * guess.scores[at, offer, NEEDS + trait]
        c.add_mix(out, lanes, by_held, holds[suit - 1])
    c.add_mix(out, lanes, by_trait, scratch.traits[THEIRS])
    taken = turns.taken[at]
    if taken < f.LIAR:
        trace = np.float32(_TRACE * min(chance_of(moves, taken) / turns.odds[at], 1.0))
        for lane in range(lanes):
            out[lane] += trace * surprise[lane]


@lean
def _worth_to_mover(
    turns: Turns, at: int, cups: Cups, scratch: _Scratch, surprise: Array, out: Array
) -> None:
    """What the turn is worth to each of the mover's cups. It completes each offer's worth."""
    table, offers, worth, policy = (
        turns.table[at],
        turns.offers[at],
        scratch.scores[MINE],
        scratch.policy,
    )
    holds = cups.holds[c.kind_of(table, table[f.MOVER]), c.suit_of(table, offers, f.LIAR) - 1]
    lanes, quantity = c.lanes_of(cups, table, table[f.MOVER]), c.quantity_of(table, offers, f.LIAR)
    for call in range(f.LIAR, MOVES):
        for held in range(6):
            worth[-1, held] = _call_worth(turns, at, call, quantity - held, turns.other_holds[at])
        c.fill(worth[call], lanes, 0)
        c.add_mix(worth[call], lanes, worth[-1], holds)
    c.softmax(offers, lanes, scratch.scores[POLICY], policy)
    c.fill(out, lanes, 0)
    for offer in range(MOVES):
        if offers[offer]:
            for lane in range(lanes):
                out[lane] += policy[offer, lane] * worth[offer, lane]
    taken = turns.taken[at]
    if taken < f.LIAR:
        rarity, trace = np.float32(1 / turns.odds[at]), np.float32(_TRACE)
        for lane in range(lanes):
            out[lane] += trace * min(policy[taken, lane] * rarity, np.float32(1)) * surprise[lane]
            worth[taken, lane] += surprise[lane]


@lean
def _find_gains(
    offers: Array, lanes: int, scratch: _Scratch, entropy: float, pull: float, gain_floor: float
) -> None:
    """Turn each offer's worth into its gain, and its chance into its share of the attention.

    The share goes by the chance's square root, and `gain_floor` is added for any move that gains.
    Otherwise a bluff that was once given up never comes back, and is never guarded against.
    """
    logits, magnets, gain = scratch.scores[POLICY], scratch.scores[MAGNET], scratch.scores[MINE]
    to_even, to_magnet, share = np.float32(entropy), np.float32(pull), scratch.policy
    for offer in range(MOVES):
        if offers[offer]:
            for lane in range(lanes):
                logit = logits[offer, lane]
                gain[offer, lane] -= to_even * logit + to_magnet * (logit - magnets[offer, lane])
            for lane in range(lanes):
                share[offer, lane] = np.sqrt(share[offer, lane])
    _centre(offers, lanes, share, gain)
    extra = np.float32(gain_floor)
    for offer in range(MOVES):
        if offers[offer]:
            for lane in range(lanes):
                share[offer, lane] += extra if gain[offer, lane] > 0 else np.float32(0)
    _centre(offers, lanes, share, gain)


@lean
def _centre(offers: Array, lanes: int, share: Array, gain: Array) -> None:
    """Make each cup's shares add up to 1, and its gains average 0."""
    c.normalise(offers, lanes, share)
    mean = gain[-1]
    c.fill(mean, lanes, 0)
    for offer in range(MOVES):
        if offers[offer]:
            for lane in range(lanes):
                mean[lane] += share[offer, lane] * gain[offer, lane]
    for offer in range(MOVES):
        if offers[offer]:
            for lane in range(lanes):
                gain[offer, lane] -= mean[lane]


@lean
def _improve_policy(
    turns: Turns, at: int, cups: Cups, scratch: _Scratch, own: Answers, out: Answers
) -> None:
    """Raise each offer's logit by its gain."""
    table, offers, traits = turns.table[at], turns.offers[at], scratch.traits[POLICY]
    mover, gain, share = table[f.MOVER], scratch.scores[MINE], scratch.policy
    holds, lanes = cups.holds[c.kind_of(table, mover)], c.lanes_of(cups, table, mover)
    weight, six = scratch.spare[0], scratch.spare[1]
    _weigh_cups(turns, at, 0, cups, _STRAY, weight)
    for offer in range(MOVES):
        if offers[offer]:
            slope, by_held = share[offer], holds[c.suit_of(table, offers, offer) - 1]
            for lane in range(lanes):
                slope[lane] *= -weight[lane] * gain[offer, lane]
            quantity = c.quantity_of(table, offers, offer)
            c.score_slope(slope, lanes, quantity, by_held, traits, out.scores[at, offer], six)
            c.add_trait_slopes(slope, lanes, own.scores[at, offer], scratch.trait_slopes)
    c.part_slopes(table, holds, lanes, traits, scratch.trait_slopes, out.parts[at])
