"""Fitting the stand-ins to what the real players would do."""

import numpy as np
import torch

from liarsdice.arena import progress
from liarsdice.bots.master import features as f
from liarsdice.review.opponents import SOUND
from tools.training.bulk import game
from tools.training.bulk.compiled import Array
from tools.training.bulk.export import model_of, network_bytes
from tools.training.bulk.learner import descend, optimisers_for
from tools.training.bulk.line_ups import CLASSIC_MIX, Mix
from tools.training.bulk.model import CALLS, Model, rows_of
from tools.training.review.describing import MOVES, STEPS, described, label_of, movers, rated_moves
from tools.training.review.pool import PlayerPool, slow_kinds
from tools.training.review.seating import Matches, with_odd_bids
from tools.training.review.stand_ins import COPIED, IMITATED, SHAPE, drawn, real_policy

_SHARES = dict.fromkeys([SOUND, *IMITATED], 1.0) | {"hard-1": 6.0}
_TABLES, _BATCH, _RATE = 512, 512, 4e-3
_ODD = 0.3
"""How often the other players make an odd bid, since the critic tries many."""


def fit_stand_ins(
    pool: PlayerPool, mix: Mix, positions: int, passes: int, start: bytes = b""
) -> bytes:
    """Learn from so many of the real players' decisions. Returns the weights."""
    features, legal, wanted = _examples(pool, mix, positions)
    network = model_of(start, SHAPE) if start else Model(SHAPE)
    optimisers = optimisers_for(network)
    order = np.concatenate([pool.random.permutation(len(legal)) for _ in range(passes)])
    batches = order[: len(order) // _BATCH * _BATCH].reshape(-1, _BATCH)
    for done, batch in enumerate(progress(batches, len(batches))):
        faces, table = network(rows_of(features[batch]))
        logits = torch.cat([faces.swapaxes(0, 1).flatten(1), table], 1)
        logits = logits.masked_fill(torch.from_numpy(~legal[batch]), -1e4)
        loss = torch.nn.functional.cross_entropy(logits, torch.from_numpy(wanted[batch]))
        torch.autograd.backward(loss)
        descend(optimisers, _RATE * min((done + 1) / 20, 1 - done / len(batches)))
    return network_bytes(network, STEPS, CALLS, bits=10)


def _examples(pool: PlayerPool, mix: Mix, positions: int) -> list[Array]:
    shares = _SHARES if mix is CLASSIC_MIX else _SHARES | dict.fromkeys(COPIED, 8.0)
    matches, slow = Matches(pool, _TABLES, shares, mix), [label_of(n) for n in shares if n != SOUND]
    found: list[tuple[Array, Array, Array]] = []
    while sum(len(legal) for _, legal, _ in found) < positions:
        tables = matches.tables
        asked, moves = np.isin(movers(tables), slow), np.zeros(_TABLES, np.int16)
        others, now, kinds = tables[~asked], tables[asked], slow_kinds(tables[asked])
        moves[~asked] = with_odd_bids(pool, others, pool.moves(others), _ODD)
        policies, rated = list(map(real_policy, now, kinds)), rated_moves(now)
        moves[asked] = list(map(drawn, policies, pool.random.random(len(now))))
        wanted = np.array(list(map(_spread, policies, rated.tolist())), np.float32)
        found.append((described(now, kinds), rated > 0, wanted.reshape(-1, MOVES)))
        matches.play(np.arange(_TABLES), moves)
    return [np.concatenate(column) for column in zip(*found, strict=True)]


def _spread(policy: dict[int, int], rated: list[int]) -> list[float]:
    """A policy over the rated moves. Any other bid counts as the nearest in its suit."""
    chances, whole = [0.0] * MOVES, sum(policy.values())
    for move, weight in policy.items():
        if move not in rated:
            alike = (m for m in rated if m > game.PASS and f.suit_of(m) == f.suit_of(move))
            move = min(alike, key=lambda m: abs(m - move))
        chances[rated.index(move)] += weight / whole
    return chances
