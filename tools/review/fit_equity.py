"""Fitting the chance to win from the dice counts, by temporal differences over Masters' rounds."""

from itertools import product

import numpy as np
import torch
from torch import nn

from liarsdice.arena import progress
from liarsdice.bots.master.network import HEADER
from liarsdice.review.equity import FAMILIES, FINE, describe
from liarsdice.rules import MAX_DICE, MAX_SEATS, MIN_SEATS
from tools.master import league
from tools.master.compiled import Array
from tools.master.equity import STATES, state_of
from tools.master.export import shift_for
from tools.review.pool import PlayerPool, roll

_UNITS, _RATE, _BATCHES, _STAGE = 64, 3e-3, 4, 8
_COUNTS = [
    counts
    for seats in range(MIN_SEATS, MAX_SEATS + 1)
    for counts in product(range(1, MAX_DICE + 1), repeat=seats)
]
LIVE = {state_of(counts): counts for counts in _COUNTS}
"""The counts, from the opener, in each state of a match that is not over."""


def blank_chances() -> Array:
    """A table of chances, by family, state and player, that knows only who has won."""
    chances = np.zeros((FAMILIES, STATES, MAX_SEATS), np.float32)
    chances[:, 1 : MAX_DICE + 1, 0] = 1
    return chances


def fit_equity(pool: PlayerPool, rounds: int, count: int) -> bytes:
    """Learn from `rounds` rounds at each of `count` tables. Returns the weights to ship."""
    states = list(LIVE)
    row_of = np.zeros(STATES, np.int64)
    row_of[states] = range(len(states))
    inputs = torch.tensor([[describe(n, counts) for counts in _COUNTS] for n in range(FAMILIES)])
    inputs = inputs / FINE
    squares = torch.tensor([[*c, *[0] * (MAX_SEATS - len(c))] for c in _COUNTS]) ** 2
    prior = squares.log().clamp(min=-1e4)
    layers = [nn.Linear(*size) for size in ((inputs.shape[2], _UNITS), (_UNITS, _UNITS))]
    layers.append(nn.Linear(_UNITS, MAX_SEATS))
    network = nn.Sequential(layers[0], nn.ReLU(), layers[1], nn.ReLU(), layers[2])
    optimiser = torch.optim.AdamW(network.parameters())

    fresh = league.draw_tables(pool.random, count)
    pool.seat(fresh, 1.0)
    tables, chances = fresh.copy(), blank_chances()
    for done in progress(range(rounds), rounds):
        if done % _STAGE == 0:
            chances[:, states] = (network(inputs) + prior).softmax(2).detach().numpy()
        roll(tables)
        family, state, after = league.move_on(tables, pool.finish_round(tables), fresh, chances)
        optimiser.param_groups[0]["lr"] = _RATE * min(1, 1.5 * (1 - done / rounds))
        for part in np.array_split(np.arange(count), _BATCHES):
            rows = row_of[state[part]]
            logits = network(inputs[family[part], rows]) + prior[rows]
            torch.autograd.backward(nn.functional.cross_entropy(logits, torch.tensor(after[part])))
            optimiser.step()
            optimiser.zero_grad()
    return b"".join(layer_bytes(layer, FINE) for layer in layers)


def layer_bytes(layer: nn.Linear, one: int) -> bytes:
    """A layer as `Layer` reads it, for inputs and outputs in which `one` stands for 1.0."""
    weight, bias = layer.weight.detach(), layer.bias.detach()
    shift = shift_for(weight.numpy())
    biases = ((bias * one + 0.5) * 2**shift).round().numpy().astype("<i4")
    weights = ((weight.T * 2**shift).round() + 128).numpy().astype(np.uint8)
    return HEADER.pack(*weights.shape, shift, 1) + biases.tobytes() + weights.tobytes()
