"""Solving a duel by counterfactual regret minimisation (CFR+), over all hands at once."""

import numpy as np

from liarsdice.rules import Bid, Call, View, ranked_bids
from tools.training.bulk.compiled import Array, compiled, lean
from tools.training.master.duel import LANES, Duel, Graph


def solve(duel: Duel, iterations: int, tremble: float = 0.0) -> Array:
    """The average policy.

    Each player expects a share, `tremble`, of the moves to be an honest odds counter's. So where
    perfect play leaves a free choice, the policy takes the one that punishes ordinary play.
    """
    regret, total, policy = np.zeros((3, len(duel.actions), LANES), np.float32)
    values = np.zeros((len(duel.nodes), LANES, LANES), np.float32)
    slips = tremble * _plain_policy(duel)
    for player in (0, 1):
        _match(duel.graph, player, regret, slips, tremble, policy, total, 0.0)
    for iteration in range(1, iterations + 1):
        for player in (0, 1):
            _add_regret(duel.graph, player, policy, values, regret, iteration)
            weight = (iteration / iterations) ** 2
            _match(duel.graph, player, regret, slips, tremble, policy, total, weight)
    return normalised(duel, total + 1e-30)


def quantised(duel: Duel, policy: Array, grain: int) -> Array:
    """A policy as whole weights, of which each hand's greatest is `grain`."""
    first = duel.graph.first
    best = np.repeat(np.maximum.reduceat(policy, first[:-1]), np.diff(first), 0)
    weights: Array = np.rint(policy / best * grain).astype(np.int64)
    return weights


def normalised(duel: Duel, weights: Array) -> Array:
    """Weights as a policy."""
    first = duel.graph.first
    shares: Array = weights / np.repeat(np.add.reduceat(weights, first[:-1]), np.diff(first), 0)
    return shares.astype(np.float32)


def _plain_policy(duel: Duel) -> Array:
    """An odds counter who likes likely bids and small steps, and does anything now and then."""
    opening, graph = duel.opening, duel.graph
    bids = ranked_bids(opening.ones, opening.total)
    chance = np.zeros((2, len(bids), LANES), np.float32)
    for player, hands in enumerate(duel.hands):
        for lane, hand in enumerate(hands):
            view = View(opening.rules, opening.counts, hand=hand)
            chance[player, :, lane] = [float(view.chance(bid)) for bid in bids]
    mover, standing = (np.repeat(column, np.diff(graph.first)) for column in graph[:2])
    raised = graph.rank[np.maximum(graph.target, 0)]
    bidding = np.array([[isinstance(action, Bid)] for action in duel.actions])
    doubting = np.array([[action is Call.LIAR] for action in duel.actions])
    appeal = bidding * chance[mover, raised] ** 3 * 0.85 ** np.abs(raised - standing)[:, None]
    return normalised(duel, appeal + doubting * (1 - chance[mover, standing]) ** 3 + 0.001)


@lean
def _spread(graph: Graph, node: int, moving: bool, policy: Array, reach: Array) -> None:
    for edge in range(graph.first[node], graph.first[node + 1]):
        target = graph.target[edge]
        if target >= 0 and moving:
            for hand in range(LANES):
                reach[target, hand] += reach[node, hand] * policy[edge, hand]
        elif target >= 0:
            for hand in range(LANES):
                reach[target, hand] += reach[node, hand]


@compiled
def own_reach(graph: Graph, player: int, policy: Array) -> Array:
    """By node and hand, the chance of `player`'s own moves, summed over the ways to get there."""
    reach = np.zeros((len(graph.mover), LANES), np.float32)
    reach[0] = graph.prior[player]
    for node in range(len(reach)):
        _spread(graph, node, graph.mover[node] == player, policy, reach)
    return reach


@compiled
def _add_regret(
    graph: Graph, player: int, policy: Array, values: Array, regret: Array, iteration: int
) -> None:
    """Work back from the calls, through values[node, the other's hand, `player`'s hand]."""
    reach = own_reach(graph, 1 - player, policy)
    gains = np.zeros((graph.payoff.shape[2] + 2, LANES), np.float32)
    fade = np.float32(iteration**1.5 / (iteration**1.5 + 1))
    _work_back(graph, player, policy, values, regret, reach, gains, fade)


@lean
def _work_back(
    graph: Graph,
    player: int,
    policy: Array,
    values: Array,
    regret: Array,
    reach: Array,
    gains: Array,
    fade: float,
) -> None:
    others = 0
    for share in graph.prior[1 - player]:
        others += share > 0
    for node in range(len(reach) - 1, -1, -1):
        here, first, last = values[node], graph.first[node], graph.first[node + 1]
        here.fill(0)
        gains[-1].fill(0)
        for edge in range(first, last):
            target, gain = graph.target[edge], gains[edge - first]
            there = values[max(target, 0)]
            if target < 0:
                there = graph.payoff[-1 - target, 1 - player, graph.rank[node]]
            if graph.mover[node] != player:
                for other in range(others):
                    share = policy[edge, other] if target >= 0 else -policy[edge, other]
                    for hand in range(LANES):
                        here[other, hand] += share * there[other, hand]
                continue
            gain.fill(0)
            for other in range(others):
                share = reach[node, other]
                for hand in range(LANES):
                    here[other, hand] += policy[edge, hand] * there[other, hand]
                    gain[hand] += share * there[other, hand]
            for hand in range(LANES):
                gains[-1, hand] += policy[edge, hand] * gain[hand]
        if graph.mover[node] == player:
            for edge in range(first, last):
                for hand in range(LANES):
                    gained = gains[edge - first, hand] - gains[-1, hand]
                    regret[edge, hand] = max(fade * regret[edge, hand] + gained, 0)


@compiled
def _match(
    graph: Graph,
    player: int,
    regret: Array,
    slips: Array,
    tremble: float,
    policy: Array,
    total: Array,
    weight: float,
) -> None:
    """Play in proportion to regret, and add what was meant to the running `total`."""
    reach = np.zeros((len(graph.mover), LANES), np.float32)
    reach[0], whole = weight, np.zeros(LANES, np.float32)
    tiny, kept = np.float32(1e-20), np.float32(1 - tremble)
    for node in range(len(reach)):
        edges, moving = range(graph.first[node], graph.first[node + 1]), graph.mover[node] == player
        if moving:
            whole[:] = 0
            for edge in edges:
                for hand in range(LANES):
                    whole[hand] += regret[edge, hand] + tiny
            for edge in edges:
                for hand in range(LANES):
                    meant = (regret[edge, hand] + tiny) / whole[hand]
                    policy[edge, hand] = kept * meant + slips[edge, hand]
                    total[edge, hand] += reach[node, hand] * meant
        _spread(graph, node, moving, policy, reach)
