"""One network that imitates the players who are too slow for millions of rounds."""

from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path

import numpy as np

from liarsdice.bots import bot
from liarsdice.review.features import STEPS, WIDTH
from liarsdice.review.opponents import KINDS
from liarsdice.rules import View
from tools.training.bulk import game
from tools.training.bulk.compiled import Array, compiled
from tools.training.bulk.export import model_of
from tools.training.bulk.model import CALLS, Model, Shape
from tools.training.review.describing import BIDS, described, named_at, rated_moves

IMITATED = ("hard-1", "finch-1", "mabel-1", "otto-1", "ines-1", "bram-1")
COPIED = ("easy-1", "medium-1")
"""These are imitated only where they have no compiled copy."""
SHAPE = Shape(WIDTH, 96, 128, STEPS, CALLS)
FOLDER = Path(__file__).parent
_RAREST = 4.0
"""No real player makes a move whose logit is this far under their favourite's."""


def imitated_moves(tables: Array, kinds: Array) -> Array:
    """The network's move for a mover of each kind."""
    faces, table = _network(named_at("stand-ins", tables)).outputs(described(tables, kinds))
    return _draw(rated_moves(tables), faces, table)


def real_policy(table: Array, kind: int) -> dict[int, int]:
    """The real player's weight for each move."""
    return _policy(game.view_of(table), kind)


@lru_cache(1 << 14)
def _policy(view: View, kind: int) -> dict[int, int]:
    return {game.move_of(action): w for action, w in bot(KINDS[kind]).policy(view).items()}


def drawn(policy: dict[int, int], ticket: float) -> int:
    """The move that a ticket from 0 to 1 falls on."""
    edges = list(accumulate(policy.values()))
    return next(move for move, edge in zip(policy, edges, strict=True) if ticket * edges[-1] < edge)


@cache
def _network(name: str) -> Model:
    return model_of((FOLDER / f"{name}.bin").read_bytes(), SHAPE)


@compiled
def _draw(moves: Array, faces: Array, table: Array) -> Array:
    chosen, logits = np.zeros(len(moves), np.int16), np.zeros(moves.shape[1], np.float32)
    for at in range(len(moves)):
        for n, move in enumerate(moves[at]):
            logit = faces[n // STEPS, at, n % STEPS] if n < BIDS else table[at, n - BIDS]
            logits[n] = logit if move else -1e4
        least = logits.max() - _RAREST
        for n, logit in enumerate(logits):
            logits[n] = logit + np.random.gumbel(0.0, 1.0) if logit > least else -1e4
        chosen[at] = moves[at, logits.argmax()]
    return chosen
