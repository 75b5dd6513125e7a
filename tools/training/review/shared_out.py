"""Making equal players' chances add up to one, which played rounds teach only roughly."""

import random

import torch

from liarsdice.review.equity import opening_inputs
from liarsdice.review.features import FLAG
from liarsdice.review.opponents import KINDS, MASTER
from liarsdice.rules import MAX_SEATS, MIN_SEATS
from tools.training.bulk.learner import descend
from tools.training.bulk.line_ups import Mix
from tools.training.review.chances import SIZES
from tools.training.review.three_layers import load_small, small_bytes

_TABLES, _STEPS, _BATCH, _RATE = 30_000, 3000, 1024, 3e-4


def shared_out(weights: bytes, mix: Mix) -> bytes:
    """The equity network, moved at tables of Masters and held where it is at the others."""
    network, draw = load_small(weights, SIZES, FLAG), random.Random(0)
    house = [rules for family in mix.families for rules in family.games()]
    inputs, targets = [], []
    for _ in range(_TABLES):
        rules = draw.choice(list(mix.shares) if draw.random() < 0.8 else house)
        seats = draw.randint(MIN_SEATS, MAX_SEATS)
        most = rules.lives or rules.starting_counts(seats)[0]
        stock = tuple(draw.randint(1, most) for _ in range(seats))
        some = [MASTER] if draw.random() < 0.4 else draw.sample(KINDS[2:], draw.randint(1, 3))
        against = tuple(draw.choices(some, k=seats - 1))
        rows = [
            opening_inputs(rules, stock[n:] + stock[:n], against, -n % seats) for n in range(seats)
        ]
        inputs.append(torch.tensor(rows) / FLAG)
        chances = network(inputs[-1]).detach().sigmoid()
        targets.append(chances / chances.sum() if some == [MASTER] else chances)
    seen, wanted = torch.cat(inputs), torch.cat(targets)
    optimiser = torch.optim.Adam(network.parameters())
    for step in range(_STEPS):
        batch = torch.randint(len(seen), (_BATCH,))
        torch.autograd.backward((network(seen[batch]).sigmoid() - wanted[batch]).square().mean())
        descend((optimiser,), _RATE * (1 - step / _STEPS))
    return small_bytes(network, FLAG)
