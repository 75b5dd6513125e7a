"""Playing one round at each of many tables, and keeping what the learner can learn from.

A round's reward is its change in the chance to win the match, scaled so that losing a die is
-1/2 and another player's losing one is about +1/2.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np

from liarsdice.arena import Policy
from liarsdice.bots.master import features as f
from liarsdice.bots.master import world
from liarsdice.rules import MAX_SEATS
from tools.training.bulk import game, model
from tools.training.bulk.compiled import ODDS, Array, compiled, lean
from tools.training.bulk.counters import counter_move
from tools.training.bulk.equity import chance_after, stakes

# A seat's label says who plays it: the learner, one of the rivals, or one of the counters.
LEARNER, FIRST_RIVAL, FIRST_COUNTER = 0, 1, 8

Rival: TypeAlias = Callable[[Array], Array]
"""Takes tables, and gives the move at each."""

Offers: TypeAlias = Callable[[Array, Array], None]
"""A compiled function like `game.list_offers`, which may leave some out."""

EXPLORE = 0.01
_TRACE = 0.8
_WIDEST = 6.0
"""Past this reward, the stake is too small to mean much."""


class Decisions(NamedTuple):
    """The learner's decisions, one to a row."""

    features: Array
    seat: Array  # MAX_SEATS * table + player
    policy: Array  # by offer; 0 where there is none
    worth: Array  # by offer, given the hidden dice: exact for calls, estimated for the rest
    verdict: Array  # by bid on offer, then for the standing bid
    taken: Array
    odds: Array  # the chance of taking it, exploration included
    result: Array  # what it turned out to be worth


class Rollout:
    """Tables, and room for a round of decisions at each."""

    def __init__(
        self,
        tables: Array,
        counters: Array,
        offers: Offers = game.list_offers,
        width: int = f.WIDTH,
    ) -> None:
        self.tables, self.counters, self._offers = tables, counters, offers
        self.calls = np.zeros(len(tables), np.int16)
        """The call that ended each table's round."""
        room = 24 * len(tables)
        self._kept = Decisions(
            np.zeros((room, f.ROWS * width), np.uint8),
            np.zeros(room, np.int32),
            np.zeros((room, f.OFFERS), np.float32),
            np.zeros((room, f.OFFERS), np.float32),
            np.zeros((room, f.LIAR + 1), np.int8),
            np.zeros(room, np.int32),
            np.zeros(room, np.float32),
            np.zeros(room, np.float32),
        )

    def play_round(
        self, learner: model.Model, rivals: Sequence[Rival], chances: Array
    ) -> Decisions:
        """Roll, and play every table up to its call. The next round reuses the arrays."""
        tables, calls, used = self.tables, self.calls, 0
        scale = _start(tables, calls, chances)
        while (waiting := _advance(tables, calls, self.counters)).max() >= 0:
            for label, rival in enumerate(rivals, FIRST_RIVAL):
                if len(which := np.flatnonzero(waiting == label)):
                    _apply(tables, calls, which, rival(tables[which]))
            if len(which := np.flatnonzero(waiting == LEARNER)):
                new = Decisions(*(column[used : used + len(which)] for column in self._kept))
                if len(new.seat) < len(which):
                    raise OverflowError("the rounds ran too long to keep every decision")
                describe_tables(tables, which, new.features)
                outputs = learner.outputs(new.features)
                moves = _decide(tables, which, *outputs, chances, scale, new, self._offers)
                _apply(tables, calls, which, moves)
                used += len(which)
        decisions = Decisions(*(column[:used] for column in self._kept))
        _look_back(tables, calls, chances, scale, decisions)
        return decisions


def network_rival(
    network: model.Model, floor: float = 0.0, offers: Offers = game.list_offers
) -> Rival:
    """A rival that draws from a network, but no move under `floor` times the likeliest's chance."""

    def moves(tables: Array) -> Array:
        features = np.empty((len(tables), f.ROWS * network.width), np.uint8)
        describe_tables(tables, np.arange(len(tables)), features)
        return _draw_moves(tables, *network.outputs(features), floor, offers)

    return moves


def policy_rival(policy: Policy, random: np.random.Generator) -> Rival:
    """A rival that asks a real computer player."""
    ask = lru_cache(1 << 20)(policy)

    def moves(tables: Array) -> Array:
        chosen = []
        for table, share in zip(tables, random.random(len(tables)), strict=True):
            weights = ask(game.view_of(table))
            ticket = share * sum(weights.values())
            for action, weight in weights.items():
                if (ticket := ticket - weight) < 0:
                    chosen.append(game.move_of(action))
                    break
        return np.array(chosen)

    return moves


@lean
def read_policy(faces: Array, table: Array, at: int, legal: Array, policy: Array) -> None:
    """Turn the outputs for position `at` into chances, over the offers that are `legal`."""
    for row in range(6):
        for step in range(f.STEPS):
            policy[row * f.STEPS + step] = faces[row, at, step]
    for call in range(model.CALLS):
        policy[f.LIAR + call] = table[at, call]
    top, total = np.float32(-1e9), np.float32(0)
    for offer in range(f.OFFERS):
        top = max(top, policy[offer]) if legal[offer] else top
    for offer in range(f.OFFERS):
        policy[offer] = np.exp(max(policy[offer] - top, np.float32(-30))) if legal[offer] else 0
        total += policy[offer]
    for offer in range(f.OFFERS):
        policy[offer] /= total


@lean
def _draw(policy: Array, explore: float) -> tuple[int, float]:
    legal = 0
    for offer in range(f.OFFERS):
        legal += policy[offer] > 0
    ticket, taken, odds = np.random.random(), 0, 0.0
    for offer in range(f.OFFERS):
        if policy[offer] > 0 and ticket >= 0:
            taken, odds = offer, (1 - explore) * policy[offer] + explore / legal
            ticket -= odds
    return taken, odds


@compiled
def _draw_moves(
    tables: Array, faces: Array, table: Array, floor: float, list_offers: Offers
) -> Array:
    offers, policy = np.zeros(f.OFFERS, np.int16), np.zeros(f.OFFERS, np.float32)
    moves = np.zeros(len(tables), np.int16)
    for at in range(len(tables)):
        list_offers(tables[at], offers)
        read_policy(faces, table, at, offers, policy)
        if floor:
            policy *= policy >= floor * policy.max()
            policy /= policy.sum()
        moves[at] = offers[_draw(policy, 0.0)[0]]
    return moves


@compiled
def _start(tables: Array, calls: Array, chances: Array) -> Array:
    scale = np.ones((len(tables), MAX_SEATS, 2), np.float32)
    for at, table in enumerate(tables):
        game.roll(table)
        calls[at] = 0
        for player in range(table[f.SEATS]):
            if table[game.WHO + player] == LEARNER:
                scale[at, player, 0], scale[at, player, 1] = stakes(table, chances, player)
    return scale


@compiled
def _advance(tables: Array, calls: Array, counters: Array) -> Array:
    """Let the counters move. Return the label that each table then waits for, or -1."""
    waiting = np.full(len(tables), -1, np.int16)
    for at in range(len(tables)):
        while not calls[at] and waiting[at] < 0:
            label = tables[at, game.WHO + tables[at, f.MOVER]]
            if label < FIRST_COUNTER:
                waiting[at] = label
            else:
                calls[at] = _make(
                    tables[at], counter_move(tables[at], counters[label - FIRST_COUNTER])
                )
    return waiting


@lean
def _make(table: Array, move: int) -> int:
    if move in (game.LIAR, game.SECOND):
        return move
    game.play(table, move)
    return 0


@lean
def _apply(tables: Array, calls: Array, which: Array, moves: Array) -> None:
    for index, at in enumerate(which):
        calls[at] = _make(tables[at], np.int64(moves[index]))


@lean
def describe_tables(tables: Array, which: Array, features: Array) -> None:
    """Write the features of some of the tables, one to a row."""
    for index, at in enumerate(which):
        features[index] = 0
        f.describe(tables[at], ODDS, features[index])
        if features.shape[1] > f.FEATURES:
            world.describe_world(tables[at], ODDS, features[index])


@lean
def _reward(table: Array, call: int, chances: Array, player: int, scale: Array) -> float:
    chance = chance_after(table, chances, game.settle(table, call), player)
    return min(max((chance - scale[player, 0]) / scale[player, 1], -_WIDEST), _WIDEST)


@compiled
def _decide(
    tables: Array,
    which: Array,
    faces: Array,
    outputs: Array,
    chances: Array,
    scale: Array,
    new: Decisions,
    list_offers: Offers,
) -> Array:
    offers, moves = np.zeros(f.OFFERS, np.int16), np.zeros(len(which), np.int16)
    for index, at in enumerate(which):
        table, worth, verdict = tables[at], new.worth[index], new.verdict[index]
        list_offers(table, offers)
        read_policy(faces, outputs, index, offers, new.policy[index])
        worth[:] = 0
        verdict[f.LIAR] = np.sign(game.margin_of(table, f.standing_bid(table))) + 1
        for row in range(6):
            for step in range(f.STEPS):
                offer = row * f.STEPS + step
                verdict[offer] = np.sign(game.margin_of(table, offers[offer])) + 1
                column = model.WORTH + step * model.VERDICTS + verdict[offer]
                worth[offer] = faces[row, index, column]
        for offer in (f.LIAR, f.SECOND_CALL):
            if offers[offer]:
                worth[offer] = _reward(table, offers[offer], chances, table[f.MOVER], scale[at])
        worth[f.PASS] = outputs[index, model.PASS_WORTH + verdict[f.LIAR]]
        new.taken[index], new.odds[index] = _draw(new.policy[index], EXPLORE)
        new.seat[index] = MAX_SEATS * at + table[f.MOVER]
        moves[index] = offers[new.taken[index]]
    return moves


@compiled
def _look_back(tables: Array, calls: Array, chances: Array, scale: Array, kept: Decisions) -> None:
    """Work out each decision's result, with the luck of the seat's later draws taken out."""
    later = np.zeros(MAX_SEATS * len(tables), np.float32)
    for at, table in enumerate(tables):
        for player in range(table[f.SEATS]):
            if table[game.WHO + player] == LEARNER:
                reward = _reward(table, calls[at], chances, player, scale[at])
                later[MAX_SEATS * at + player] = reward
    for index in range(len(kept.seat) - 1, -1, -1):
        seat, taken = kept.seat[index], kept.taken[index]
        kept.result[index] = later[seat]
        trace = _TRACE * min(1.0, kept.policy[index, taken] / kept.odds[index])
        later[seat] = trace * (later[seat] - kept.worth[index, taken])
        for offer in range(f.OFFERS):
            later[seat] += kept.policy[index, offer] * kept.worth[index, offer]
