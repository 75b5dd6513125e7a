"""One round between two players with a die or two each, as a graph, and its exact best response.

A node is whose turn it is and the last few bids. A policy is an array, `[edge, hand]`, of the
chance that the node's mover takes an edge. A round is worth +1 or -1.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from itertools import product
from typing import NamedTuple

import numpy as np

from liarsdice.rules import FACES, Action, Bid, Call, Round, Rules, View, ranked_bids, ranks
from tools.training.bulk.compiled import Array, compiled, lean

LANES = 24
"""Room for the 21 hands of two dice, rounded up to whole vector registers."""
LIAR, EXACT = -1, -2


class Graph(NamedTuple):
    """The arrays that compiled code walks. Node 0 is the opening, and edges only lead onward."""

    mover: Array  # by node
    rank: Array  # by node: the standing bid's
    first: Array  # by node: its first edge; the next node's is one past its last
    target: Array  # by edge: a node, LIAR or EXACT
    prior: Array  # [player, hand]
    payoff: Array  # [-1 - call, caller, rank, caller's hand, other hand], to the caller


class Duel:
    """The game for some rules and dice counts, among players who recall `memory` bids."""

    def __init__(self, rules: Rules, counts: tuple[int, ...], memory: int) -> None:
        self.opening, self.memory = Round(rules, counts), memory
        rolls = [Counter(tuple(sorted(r)) for r in product(FACES, repeat=n)) for n in counts]
        self.hands = [sorted(hands) for hands in rolls]
        prior = np.zeros((2, LANES), np.float32)
        for player, hands in enumerate(self.hands):
            prior[player, : len(hands)] = [rolls[player][h] / 6 ** len(h) for h in hands]

        bids = ranked_bids(self.opening.ones, self.opening.total)
        rank = ranks(self.opening.ones, self.opening.total)
        legal = {bid: Round(rules, counts, (bid,)).legal_actions() for bid in bids}
        found: dict[Bid, dict[tuple[int, tuple[Bid, ...]], None]] = {bid: {} for bid in bids}
        self.nodes: list[tuple[int, tuple[Bid, ...]]] = []
        self.actions: list[Action] = []
        first, targets = [0], []
        for layer in [{(0, ()): None}, *found.values()]:
            for mover, recalled in layer:
                self.nodes.append((mover, recalled))
                for action in legal[recalled[-1]] if recalled else self.opening.legal_actions():
                    self.actions.append(action)
                    targets.append((1 - mover, (*recalled, action)[-memory:]))
                    if isinstance(action, Bid):
                        found[action][1 - mover, (*recalled, action)[-memory:]] = None
                first.append(len(targets))
        index: dict[object, int] = {node: at for at, node in enumerate(self.nodes)}
        self.graph = Graph(
            np.array([mover for mover, _ in self.nodes]),
            np.array([rank[recalled[-1]] if recalled else -1 for _, recalled in self.nodes]),
            np.array(first),
            np.array([index.get(t, LIAR if t[1][-1] is Call.LIAR else EXACT) for t in targets]),
            prior,
            self._payoffs(bids),
        )

    def _payoffs(self, bids: tuple[Bid, ...]) -> Array:
        payoff, ones = np.zeros((2, 2, len(bids), LANES, LANES), np.float32), self.opening.ones
        for caller, (rank, bid) in product((0, 1), enumerate(bids)):
            mine, theirs = (
                [sum(ones.counts_as(die, bid.face) for die in hand) for hand in self.hands[player]]
                for player in (caller, 1 - caller)
            )
            count = np.add.outer(mine, theirs)
            right = np.stack([count < bid.quantity, count == bid.quantity])
            payoff[:, caller, rank, : len(mine), : len(theirs)] = 2 * right - 1
        return payoff

    def edges(self, node: int) -> range:
        """The edges that leave a node."""
        return range(self.graph.first[node], self.graph.first[node + 1])

    def policy_of(self, ask: Callable[[View], Mapping[Action, int]]) -> Array:
        """Tabulate a player that recalls no more than `memory` bids, wherever its play can lead."""
        policy = np.zeros((len(self.actions), LANES), np.float32)
        rules, counts = self.opening.rules, self.opening.counts
        for player, hands in enumerate(self.hands):
            for lane, hand in enumerate(hands):
                histories: dict[int, tuple[Bid, ...]] = {0: ()}
                pending = [0]
                while pending:
                    bids = histories[node := pending.pop()]
                    edges = list(self.edges(node))
                    if len(bids) % 2 == player:
                        weights = ask(View(rules, counts, bids, hand=hand))
                        edges = [edge for edge in edges if self.actions[edge] in weights]
                        for edge in edges:
                            policy[edge, lane] = weights[self.actions[edge]] / sum(weights.values())
                    for edge in edges:
                        action, target = self.actions[edge], int(self.graph.target[edge])
                        if isinstance(action, Bid) and target not in histories:
                            histories[target] = (*bids, action)
                            pending.append(target)
        return policy

    def best_responses(self, policy: Array) -> tuple[float, float]:
        """What a perfect player, who forgets nothing, wins from `policy` in each seat."""
        return _best_response(self.graph, policy, 0), _best_response(self.graph, policy, 1)

    def exploitability(self, policy: Array) -> float:
        """A perfect opponent's gain, averaged over both seats."""
        return sum(self.best_responses(policy)) / 2


@compiled
def _best_response(graph: Graph, policy: Array, seat: int) -> float:
    depths = graph.payoff.shape[2] + 2
    reach, values = np.zeros((depths, LANES)), np.zeros((depths, LANES))
    reach[0] = graph.prior[1 - seat]
    _respond(graph, policy, seat, np.int64(0), np.int64(0), reach, values)
    return float((values[0] * graph.prior[seat]).sum())


@lean
def _respond(
    graph: Graph, policy: Array, seat: int, node: int, depth: int, reach: Array, values: Array
) -> None:
    """Set `values[depth]`, by the responder's hand, given `reach[depth]`, by the other's."""
    mover = graph.mover[node]
    values[depth] = -2.0 if mover == seat else 0.0
    for edge in range(graph.first[node], graph.first[node + 1]):
        alive, target = False, graph.target[edge]
        for hand in range(LANES):
            share = 1.0 if mover == seat else policy[edge, hand]
            reach[depth + 1, hand] = reach[depth, hand] * share
            alive |= reach[depth + 1, hand] > 0
        if not alive:
            continue
        if target >= 0:
            _respond(graph, policy, seat, target, depth + 1, reach, values)
        else:
            # Either call pays by the total count alone, so the caller's payoff serves both.
            payoff = graph.payoff[-1 - target, 1 - seat, graph.rank[node]]
            values[depth + 1] = 0.0
            for hand in range(LANES):
                weight = reach[depth + 1, hand] if mover == seat else -reach[depth + 1, hand]
                if weight:
                    for own in range(LANES):
                        values[depth + 1, own] += weight * payoff[hand, own]
        for own in range(LANES):
            here, there = values[depth, own], values[depth + 1, own]
            values[depth, own] = max(here, there) if mover == seat else here + there
