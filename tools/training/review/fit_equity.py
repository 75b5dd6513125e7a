"""Fitting the chance to win from the stocks, by temporal differences over Master's matches."""

import numpy as np
import torch

from liarsdice.arena import progress
from liarsdice.review.features import FLAG
from liarsdice.review.opponents import MASTER, SOUND
from tools.training.bulk.compiled import Array
from tools.training.bulk.learner import descend
from tools.training.bulk.line_ups import Mix
from tools.training.bulk.muon import Muon
from tools.training.review.chances import SIZES, chances, settle
from tools.training.review.describing import openings
from tools.training.review.pool import PlayerPool
from tools.training.review.seating import SHARES, Matches
from tools.training.review.three_layers import load_small, small_bytes, small_network

_SHARES = SHARES | {SOUND: 0.0, MASTER: 0.22}
"""Over a whole match, a sound player is taken for Master."""
_RATE, _BATCH = 5e-3, 4096
_TRACE = 0.7
"""How much of a round's target comes from further on than the next round."""
_GRAIN = FLAG // 10
"""Every input is a multiple of this, so a byte can keep it."""


def fit_equity(
    pool: PlayerPool, mix: Mix, rounds: int, count: int, passes: int, start: bytes = b""
) -> bytes:
    """Learn from `rounds` rounds at each of `count` tables. Returns the weights to ship."""
    inputs, settled = _play(pool, mix, rounds, count)
    network = load_small(start, SIZES, FLAG) if start else small_network(SIZES)
    first, first_bias, second, *rest = network.parameters()
    optimisers = (
        Muon([first, second]),
        torch.optim.Adam([first_bias, *rest], betas=(0.9, 0.99), fused=True),
    )
    under_way = np.flatnonzero(settled[:-1] < 0)
    for done in progress(range(passes), passes):
        targets, later = np.zeros_like(settled), None
        for at in reversed(range(1, rounds)):
            now = chances(network, inputs[at].astype(np.int16) * _GRAIN, settled[at])
            # The first pass has no estimates to lean on, so it goes by who won.
            trace = (settled[at] < 0) * (_TRACE if done else 1.0)
            later = targets[at - 1] = now if later is None else now + trace * (later - now)
        batches = np.array_split(pool.random.permutation(under_way), len(under_way) // _BATCH + 1)
        for step, batch in enumerate(batches):
            seen = torch.from_numpy(inputs.reshape(-1, SIZES[0])[batch]) * (_GRAIN / FLAG)
            wanted = torch.from_numpy(targets.reshape(-1, 1)[batch])
            loss = torch.nn.functional.binary_cross_entropy_with_logits(network(seen), wanted)
            torch.autograd.backward(loss)
            descend(optimisers, _RATE * (1 - (done + step / len(batches)) / passes))
    return small_bytes(network, FLAG)


def _play(pool: PlayerPool, mix: Mix, rounds: int, count: int) -> tuple[Array, Array]:
    """By round and table, what `openings` gives after that round."""
    matches = Matches(pool, count, _SHARES, mix)
    inputs = np.zeros((rounds, count, SIZES[0]), np.uint8)
    settled = np.zeros((rounds, count), np.float32)
    for at in progress(range(rounds), rounds):
        calls = pool.finish_round(matches.tables)
        described, settled[at] = openings(matches.tables, settle(matches.tables, calls))
        inputs[at] = described // _GRAIN
        matches.settle(calls)
    return inputs, settled
