"""Fitting the critic to rounds played out against every kind of opponent.

At each turn of `YOU`, a few moves are tried on copies of the table, with Master in that seat from
then on. The copies share their hidden dice, so the gaps between moves are less noisy. The moves
tried lean to those that the critic rates highest, since an error there would become advice.
"""

from collections import deque
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from liarsdice.arena import progress
from liarsdice.bots.master import crowd_columns
from liarsdice.bots.master import features as f
from liarsdice.review import critic
from liarsdice.review.features import STEPS, WIDTH
from liarsdice.rules import MAX_DICE, MAX_SEATS
from tools.training.bulk import game
from tools.training.bulk.compiled import Array, compiled
from tools.training.bulk.export import network_bytes
from tools.training.bulk.learner import descend, optimisers_for
from tools.training.bulk.model import VERDICTS, Model, Shape, rows_of
from tools.training.review.chances import after_calls, after_losses
from tools.training.review.describing import BIDS, described, rated_moves
from tools.training.review.pool import PlayerPool
from tools.training.review.seating import Matches, learners_moves

SHAPE = Shape(WIDTH, 128, 192, critic.FACE_OUTPUTS, VERDICTS)
_TRIALS, _RATE, _BATCH, _KEPT = 5, 3e-3, 1024, 24
_SHARPNESS, _LEAST_LIKING = 9.0, -3.5
_GAINS = (-2, 5)
"""In stakes. Further out, a stake is too small for the gain to mean much."""
_COUNT_WEIGHTS = torch.tensor([0.6, *[0.25] * 5])[:, None]  # the standing bid's face comes first
_ANSWER_WEIGHT, _RETURN_WEIGHT = 0.3, 0.04
_YOUR_TRIALS = 0.3
"""How often the match goes on with the first move tried."""
_MOST_HIDDEN = (MAX_SEATS - 1) * MAX_DICE
# About a face: its sides less one, the hidden dice, and the hits among them needed and found.
_FACE_COLUMNS = _SIDES, _HIDDEN, _NEEDED, _HITS = 0, 1, 2, 3
_PASS = BIDS + 2
_NO_EXACT = f.TABLE_ROW * WIDTH + crowd_columns.EXACT_FLAGS + f.NO_EXACT


class Examples(NamedTuple):
    """Positions, one to a row, and how they turned out. All but the first two are by trial."""

    features: Array
    faces: Array  # by row, and `_FACE_COLUMNS`
    tried: Array  # an index into the rated moves; -1 where there was nothing left to try
    verdict: Array
    answer: Array  # the call that was made on it, as a move; 0 if there was none
    returned: Array
    gain: Array


def fit_critic(pool: PlayerPool, turns: int, count: int, checkpoint: Path | None = None) -> bytes:
    """Learn from `turns` turns at each of `count` tables. Returns the weights to ship."""
    network, priors, random, begun = Model(SHAPE), _priors(), pool.random, 0
    optimisers = optimisers_for(network)
    if checkpoint and checkpoint.exists():
        begun, weights = torch.load(checkpoint)
        network.load_state_dict(weights)
    matches, kept = Matches(pool, count), deque[Examples](maxlen=_KEPT)
    for done, tables in progress(
        enumerate(islice(matches.your_turns(), turns - begun), begun), turns
    ):
        examples, first_tried = _try_moves(pool, network, priors, tables)
        kept.append(examples)
        # Each example is learnt from about twice, once while it is new.
        for source in (examples, kept[random.integers(len(kept))]):
            for part in np.array_split(random.permutation(count), max(count // _BATCH, 1)):
                torch.autograd.backward(
                    _loss(network, priors, Examples(*(c[part] for c in source)))
                )
                descend(optimisers, _RATE * min((done - begun + 1) / 4, 1 - done / turns))
        own = (random.random(count) < _YOUR_TRIALS) & (first_tried > 0)
        matches.play(np.arange(count), np.where(own, first_tried, learners_moves(pool, tables)))
        if checkpoint:
            torch.save((done + 1, network.state_dict()), checkpoint)
    return network_bytes(network, critic.FACE_OUTPUTS, VERDICTS, bits=12)


def _try_moves(
    pool: PlayerPool, network: Model, priors: Tensor, tables: Array
) -> tuple[Examples, Array]:
    """Play out a few bids, or the pass, at each table; and name the first, unless all are bad."""
    features, moves = described(tables), rated_moves(tables)
    moves[:, BIDS:_PASS] = 0
    faces, needed, verdicts = _survey(tables, moves)
    lost, stake = after_losses(tables)
    parts = np.array_split(np.arange(len(tables)), max(len(tables) // _BATCH, 1))
    worth = np.zeros(moves.shape, np.float32)
    for part in parts:
        worth[part, :BIDS] = _rough_worth(
            network, priors, features[part], faces[part], needed[part]
        )
    worth[moves == 0] = -9
    liking = np.maximum(_SHARPNESS * (worth - worth.max(1, keepdims=True)), _LEAST_LIKING)
    tried = np.argsort(-np.where(moves > 0, liking + pool.random.gumbel(size=moves.shape), -np.inf))
    tried = tried[:, :_TRIALS]
    first = np.take_along_axis(moves, tried, 1)

    at, trial = np.nonzero(first)
    copies = tables[at]
    calls = pool.finish_round(copies, first[at, trial])
    later = copies[:, f.MADE] - tables[at, f.MADE]
    answer, returned, gain = np.zeros((3, *first.shape), np.float32)
    answer[at, trial] = calls * (later == 1) * (first[at, trial] != game.PASS)
    returned[at, trial] = later - copies[:, f.ASKED] >= copies[:, f.SEATS]
    gain[at, trial] = np.clip((after_calls(copies, calls) - lost[at]) / stake[at], *_GAINS)
    verdict, tried = np.take_along_axis(verdicts, tried, 1), np.where(first > 0, tried, -1)
    examples = Examples(features, faces, tried, verdict, answer, returned, gain)
    return examples, first[:, 0] * (worth.max(1) > 0.4)


@compiled
def _survey(tables: Array, moves: Array) -> tuple[Array, Array, Array]:
    """`_FACE_COLUMNS` for each face; the hits that each bid needs; and each move's verdict."""
    faces = np.zeros((len(tables), 6, len(_FACE_COLUMNS)), np.int64)
    needed, verdicts = np.zeros((len(tables), 6, STEPS), np.int64), np.zeros(moves.shape, np.int64)
    for at, table in enumerate(tables):
        claimed = f.standing_bid(table) // 8
        for row in range(6):
            face = f.face_of(table, row)
            found, held = game.count_of(table, face), f.held_of(table, face)
            faces[at, row, _SIDES] = f.sides_of(table, face) - 1
            faces[at, row, _HIDDEN] = f.total_dice(table) - table[f.COUNTS + table[f.MOVER]]
            faces[at, row, _NEEDED] = claimed - held if claimed and not row else _MOST_HIDDEN + 1
            faces[at, row, _HITS] = found - held
            if not row:
                verdicts[at, _PASS] = np.sign(found - claimed) + 1
            for step in range(STEPS):
                quantity = moves[at, row * STEPS + step] // 8
                needed[at, row, step] = quantity - held
                verdicts[at, row * STEPS + step] = np.sign(found - quantity) + 1
    return faces, needed, verdicts


@torch.no_grad()
def _rough_worth(
    network: Model, priors: Tensor, features: Array, faces: Array, needed: Array
) -> Array:
    """Each rated bid's worth in stakes, taking every call for Liar! and every die as equal."""
    rows = network(rows_of(features))[0][:, : len(features)]
    odds = _count_logits(priors, torch.from_numpy(faces), rows).softmax(2)
    tails = torch.nn.functional.pad(odds.flip(2).cumsum(2).flip(2), (0, 1))
    wanted = torch.from_numpy(needed).swapaxes(0, 1)
    holds, spare = (tails.gather(2, (wanted + n).clamp(0, _MOST_HIDDEN + 1)) for n in (0, 1))
    sequels = rows[..., : critic.TILTS].unflatten(2, (STEPS, VERDICTS, critic.SEQUEL_OUTPUTS))
    raised, gain = (-sequels[..., 0].contiguous()).sigmoid(), sequels[..., 3]
    high, exact, more = (raised * gain).unbind(3)
    exact, more = exact + 1 - raised[..., 1], more + 1 - raised[..., 2]
    worth = (1 - holds) * high + (holds - spare) * exact + spare * more
    return worth.swapaxes(0, 1).flatten(1).numpy()


def _priors() -> Tensor:
    """The logarithm of `critic.prior`'s rolls, and its distances, by sides - 1, dice and hits."""
    priors = torch.zeros(2, 2, _MOST_HIDDEN + 1, _MOST_HIDDEN + 1)
    priors[0] = -60
    for sides in (1, 2):
        for hidden in range(_MOST_HIDDEN + 1):
            rolls, far = torch.tensor(critic.prior(hidden, sides)).T
            priors[:, sides - 1, hidden, : hidden + 1] = torch.stack([rolls.log(), far])
    return priors


def _count_logits(priors: Tensor, faces: Tensor, rows: Tensor) -> Tensor:
    """By row, position and hits: the tilted odds of `critic._at_least`."""
    sides, hidden, needed, _ = faces.permute(2, 1, 0)
    base, far = priors[:, sides, hidden]
    slope, curve, reached, passed, few = rows[..., critic.TILTS :].split([1] * 4 + [6], 2)
    few = torch.nn.functional.pad(few, (0, _MOST_HIDDEN + 1 - critic.FEW_HITS))
    logits: Tensor = base + far * (slope + far * curve / 4) + few
    over = torch.arange(_MOST_HIDDEN + 1) - needed[0, :, None]
    logits[0] += reached[0] * (over >= 0) + passed[0] * (over > 0)
    return logits


def _loss(network: Model, priors: Tensor, examples: Examples) -> Tensor:
    count = len(examples.features)
    rows, table = (output[..., :count, :] for output in network(rows_of(examples.features)))
    faces, tried, verdict, answer, returned, gain = map(torch.from_numpy, examples[1:])
    odds = _count_logits(priors, faces, rows).log_softmax(2)
    loss = -(odds.gather(2, faces[..., _HITS].T[..., None])[..., 0] * _COUNT_WEIGHTS).sum()

    at, trial = torch.nonzero(tried == _PASS).T
    loss += (table[at, verdict[at, trial]] - gain[at, trial]).square().sum()

    bids = at, _ = torch.nonzero((tried >= 0) & (tried < BIDS), as_tuple=True)
    first = tried[bids] % STEPS * critic.BID_OUTPUTS + verdict[bids] * critic.SEQUEL_OUTPUTS
    columns = first[:, None] + torch.arange(critic.SEQUEL_OUTPUTS)
    liar, exact, back, guess = rows[tried[bids][:, None] // STEPS, at[:, None], columns].T
    # Rules with no exact call must not spend the network on learning that it never comes.
    allowed = torch.from_numpy(examples.features[:, _NO_EXACT] == 0)[at]
    answers = torch.stack([torch.zeros_like(liar), liar, exact.where(allowed, -1e4)], 1)
    loss += _ANSWER_WEIGHT * cross_entropy(answers, answer[bids].long(), reduction="sum")
    raised = (answer[bids] == 0).float()
    loss += _RETURN_WEIGHT * binary_cross_entropy_with_logits(
        back, returned[bids], raised, reduction="sum"
    )
    return (loss + ((guess - gain[bids]).square() * raised).sum()) / count
