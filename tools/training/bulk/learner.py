"""Improving a network from its decisions, by policy gradient with an entropy bonus.

The gradient runs over every offer, not just the one taken. Once the cups are lifted, each call's
worth is known exactly, and each bid's is estimated given whether it was true.
"""

import copy
from typing import TypeAlias

import numpy as np
import torch

from liarsdice.bots.master import features as f
from tools.training.bulk import model
from tools.training.bulk.compiled import Array, compiled, lean
from tools.training.bulk.muon import Muon
from tools.training.bulk.rollout import Decisions, read_policy

Optimisers: TypeAlias = tuple[torch.optim.Optimizer, ...]

_STAY_CLOSE = 0.05  # the penalty for leaving the policy that played the round
_MAGNET_PULL, _MAGNET_DRIFT = 0.1, 0.06
_TRUST_RESULT = 0.6  # how far a taken bid's own result corrects its estimate
_WORTH_WEIGHT, _BELIEF_WEIGHT = 0.5, 0.01


class Learner:
    """A network and its optimisers."""

    _magnet: model.Model | None = None
    _drift = _MAGNET_DRIFT

    def __init__(self, batch: int, network: model.Model) -> None:
        self.network, self._batch = network, batch
        self.optimisers = optimisers_for(self.network)

    def add_magnet(self, share: float = _MAGNET_DRIFT) -> None:
        """From now on, stay close to a copy that drifts a `share` of the way after each pass.

        Without it, self-play circles round a balanced policy and never settles on one.
        """
        self._magnet, self._drift = copy.deepcopy(self.network), share

    def learn(
        self, decisions: Decisions, random: np.random.Generator, rate: float, entropy: Array
    ) -> None:
        """Pass over the decisions once. `entropy` is the bonus's weight for each."""
        count, pull = len(decisions.seat), _STAY_CLOSE
        if self._magnet:
            pull = _MAGNET_PULL
            _replace_policies(*self._magnet.outputs(decisions.features), decisions.policy)
        batches = max(round(count / self._batch), 1)
        order = np.resize(random.permutation(count), (batches, self._batch))
        for chosen in np.sort(order):
            outputs = self.network(torch.from_numpy(_rows(decisions.features, chosen)))
            faces, table = (output.detach().numpy() for output in outputs)
            slopes = _slopes(faces, table, decisions, chosen, entropy, pull)
            torch.autograd.backward(outputs, [torch.from_numpy(slope) for slope in slopes])
            descend(self.optimisers, rate)
        if self._magnet:
            drift(self._magnet, self.network, self._drift)


def optimisers_for(network: model.Model) -> Optimisers:
    """Muon for the inner layers, and Adam for the rest."""
    inner, rest = [], []
    for name, values in network.named_parameters():
        (rest if values.dim() == 1 or "_out" in name else inner).append(values)
    return Muon(inner), torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True)


def descend(optimisers: Optimisers, rate: float) -> None:
    """Take a step down the gradient, and clear it."""
    for optimiser in optimisers:
        optimiser.param_groups[0]["lr"] = rate
        optimiser.step()
        optimiser.zero_grad()


def drift(magnet: model.Model, network: model.Model, share: float) -> None:
    """Move a magnet a share of the way to its network."""
    for slow, quick in zip(magnet.parameters(), network.parameters(), strict=True):
        slow.data.lerp_(quick.data, share)


@compiled
def _replace_policies(faces: Array, table: Array, policies: Array) -> None:
    for at in range(len(policies)):
        read_policy(faces, table, at, policies[at].copy(), policies[at])


@compiled
def _rows(features: Array, chosen: Array) -> Array:
    width = features.shape[1] // f.ROWS
    rows = np.empty((f.ROWS, len(chosen), width), np.uint8)
    for index, at in enumerate(chosen):
        for row in range(f.ROWS):
            source, target = features[at, row * width :], rows[row, index]
            for column in range(width):
                target[column] = source[column]
    return rows


@lean
def _belief_slope(outputs: Array, slopes: Array, first: int, verdict: int, weight: float) -> None:
    exact = np.exp(min(outputs[first + 1] - outputs[first], np.float32(30)))
    spare = np.exp(min(outputs[first + 2] - outputs[first], np.float32(30)))
    share = weight / (1 + exact + spare)
    slopes[first], slopes[first + 1], slopes[first + 2] = share, share * exact, share * spare
    slopes[first + verdict] -= weight


@compiled
def _slopes(
    faces: Array, table: Array, kept: Decisions, chosen: Array, entropy: Array, pull: float
) -> tuple[Array, Array]:
    """The loss's slope at each of the network's outputs."""
    face_slopes, table_slopes = np.zeros_like(faces), np.zeros_like(table)
    policy, gain = np.zeros(f.OFFERS, np.float32), np.zeros(f.OFFERS, np.float32)
    for index, at in enumerate(chosen):
        old, verdict, taken = kept.policy[at], kept.verdict[at], kept.taken[at]
        read_policy(faces, table, index, old, policy)
        mean = 0.0
        for offer in range(f.OFFERS):
            if old[offer]:
                gain[offer] = kept.worth[at, offer] - entropy[at] * np.log(policy[offer])
                gain[offer] -= pull * np.log(policy[offer] / old[offer])
                if offer == taken:
                    surprise = kept.result[at] - kept.worth[at, offer]
                    gain[offer] += _TRUST_RESULT * surprise / max(kept.odds[at], policy[offer] / 2)
                mean += policy[offer] * gain[offer]

        for offer in range(f.LIAR):
            if old[offer]:
                row, step = divmod(offer, f.STEPS)
                outputs, slopes = faces[row, index], face_slopes[row, index]
                slopes[step] = policy[offer] * (mean - gain[offer])
                first = model.BELIEF + step * model.VERDICTS
                _belief_slope(outputs, slopes, first, verdict[offer], _BELIEF_WEIGHT)
                if offer == taken:
                    column = model.WORTH + step * model.VERDICTS + verdict[offer]
                    slopes[column] = _WORTH_WEIGHT * (outputs[column] - kept.result[at])

        outputs, slopes = table[index], table_slopes[index]
        for offer in range(f.LIAR, f.OFFERS):
            slopes[offer - f.LIAR] = policy[offer] * (mean - gain[offer])
        if old[f.LIAR] or old[f.PASS]:
            first = model.STANDING_BELIEF
            _belief_slope(outputs, slopes, first, verdict[f.LIAR], 4 * _BELIEF_WEIGHT)
        if taken == f.PASS:
            column = model.PASS_WORTH + verdict[f.LIAR]
            slopes[column] = _WORTH_WEIGHT * (outputs[column] - kept.result[at])
    return face_slopes, table_slopes
