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
from liarsdice.bots.master import features as f
from liarsdice.review import critic
from liarsdice.review.features import FIRST_ZHAI_STEP, STEPS, WIDTH
from liarsdice.rules import MAX_DICE, MAX_SEATS, ZHAI
from tools.training.bulk import game
from tools.training.bulk.compiled import Array, compiled
from tools.training.bulk.export import model_of, network_bytes
from tools.training.bulk.learner import descend, optimisers_for
from tools.training.bulk.line_ups import Mix
from tools.training.bulk.model import VERDICTS, Model, Shape, rows_of
from tools.training.review.chances import after_calls, after_losses
from tools.training.review.describing import BIDS, described, rated_moves
from tools.training.review.pool import PlayerPool
from tools.training.review.seating import Matches, learners_moves

SHAPE = Shape(WIDTH, 128, 192, critic.FACE_OUTPUTS, VERDICTS)
_TRIALS, _RATE, _BATCH, _KEPT = 5, 3e-3, 1024, 24
_SHARPNESS, _LEAST_LIKING = 9.0, -3.5
_GAINS = (-4, 5)
"""In stakes. Further out, a stake is too small for the gain to mean much."""
# By row, and again for zhai. The standing bid's face comes first.
_COUNT_WEIGHTS = torch.tensor([0.6, *[0.25] * 5] * 2)[:, None]
_ANSWER_WEIGHT, _RETURN_WEIGHT = 0.3, 0.04
_YOUR_TRIALS = 0.3
"""How often the match goes on with the first move tried."""
_MOST_HIDDEN = (MAX_SEATS - 1) * MAX_DICE
# About a suit: its sides less one, the hidden dice, and the hits among them needed and found.
# A suit that the rules lack has no hidden dice, and so nothing to learn from.
_SUIT_COLUMNS = _SIDES, _HIDDEN, _NEEDED, _HITS = 0, 1, 2, 3
_SUITS = 6 + ZHAI
_PASS = BIDS + 2


class Examples(NamedTuple):
    """Positions, one to a row, and how they turned out. All but the first three are by trial."""

    features: Array
    suits: Array  # by row and again for zhai, and `_SUIT_COLUMNS`
    has_second: Array  # whether there is a call beside Liar!
    tried: Array  # an index into the rated moves; -1 where there was nothing left to try
    margin: Array  # as far as the price depends on it
    answer: Array  # the call that was made on it, as a move; 0 if there was none
    returned: Array
    gain: Array


def fit_critic(
    pool: PlayerPool,
    mix: Mix,
    turns: int,
    count: int,
    start: bytes = b"",
    checkpoint: Path | None = None,
) -> bytes:
    """Learn from `turns` turns at each of `count` tables. Returns the weights to ship."""
    network = model_of(start, SHAPE) if start else Model(SHAPE)
    priors, random, begun = _priors(), pool.random, 0
    optimisers = optimisers_for(network)
    if checkpoint and checkpoint.exists():
        begun, weights = torch.load(checkpoint)
        network.load_state_dict(weights)
    matches, kept = Matches(pool, count, mix=mix), deque[Examples](maxlen=_KEPT)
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
    suits, needed, margins = _survey(tables, moves)
    lost, stake = after_losses(tables)
    parts = np.array_split(np.arange(len(tables)), max(len(tables) // _BATCH, 1))
    worth = np.zeros(moves.shape, np.float32)
    for part in parts:
        worth[part, :BIDS] = _rough_worth(
            network, priors, tables[part], features[part], suits[part], needed[part]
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
    margin, tried = np.take_along_axis(margins, tried, 1), np.where(first > 0, tried, -1)
    examples = Examples(features, suits, _has_second(tables), tried, margin, answer, returned, gain)
    return examples, first[:, 0] * (worth.max(1) > 0.4)


def _has_second(tables: Array) -> Array:
    return (tables[:, f.EXACT] | tables[:, f.DOUBLE]).astype(bool)


@compiled
def _survey(tables: Array, moves: Array) -> tuple[Array, Array, Array]:
    """`_SUIT_COLUMNS` for each suit; the hits that each bid needs; and each move's margin."""
    suits = np.zeros((len(tables), _SUITS, len(_SUIT_COLUMNS)), np.int64)
    needed, margins = np.zeros((len(tables), BIDS), np.int64), np.zeros(moves.shape, np.int64)
    for at, table in enumerate(tables):
        standing, widest = f.standing_bid(table), MAX_DICE if table[f.DIFFERENCE] else 1
        for row in range(_SUITS if table[f.HAS_ZHAI] else 6):
            suit = f.face_of(table, row) + row // 6 * ZHAI
            held, about = f.held_of(table, suit), suits[at, row]
            about[_SIDES], about[_HITS] = (
                f.sides_of(table, suit) - 1,
                game.count_of(table, suit) - held,
            )
            about[_HIDDEN] = f.total_dice(table) - table[f.COUNTS + table[f.MOVER]]
            stands = suit == f.suit_of(standing)
            about[_NEEDED] = f.quantity_of(standing) - held if stands else _MOST_HIDDEN + 1
        for n, bid in enumerate(moves[at, :BIDS]):
            if bid:
                needed[at, n] = f.quantity_of(bid) - f.held_of(table, f.suit_of(bid))
                margins[at, n] = min(max(game.margin_of(table, bid), -widest), widest)
        margins[at, _PASS] = np.sign(game.margin_of(table, standing))
    return suits, needed, margins


@torch.no_grad()
def _rough_worth(
    network: Model, priors: Tensor, tables: Array, features: Array, suits: Array, needed: Array
) -> Array:
    """Each rated bid's worth in stakes, taking every call for Liar! and every die as equal."""
    rows = network(rows_of(features))[0][:, : len(features)]
    odds = _count_logits(priors, torch.from_numpy(suits), rows).softmax(2)
    tails = torch.nn.functional.pad(odds.flip(2).cumsum(2).flip(2), (0, 1))
    tails = torch.cat(tails.split(6), 2)  # Each face's, and then its zhai's.
    zhai = tables[:, f.HAS_ZHAI, None] * (np.arange(STEPS) >= FIRST_ZHAI_STEP)
    first = torch.from_numpy(zhai.astype(np.int64) * (_MOST_HIDDEN + 2))
    wanted = torch.from_numpy(needed).unflatten(1, (6, STEPS)).swapaxes(0, 1)
    near, holds, spare, far = (
        tails.gather(2, first + (wanted + n).clamp(0, _MOST_HIDDEN + 1)) for n in range(-1, 3)
    )
    sequels = rows[..., : critic.TILTS].unflatten(2, (STEPS, VERDICTS, critic.SEQUEL_OUTPUTS))
    doubles = torch.from_numpy(tables[:, f.DOUBLE, None, None] > 0)
    called = sequels[..., 0].logaddexp(sequels[..., 1].where(doubles, -1e4)).sigmoid()
    high, exact, more = ((1 - called) * sequels[..., 3]).unbind(3)
    exact, more = exact + called[..., 1], more + called[..., 2]
    worth = (1 - holds) * high + (holds - spare) * exact + spare * more
    second_die = far * called[..., 2] - (1 - near) * called[..., 0]
    worth += torch.from_numpy(tables[:, f.DIFFERENCE, None]) * second_die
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


def _count_logits(priors: Tensor, suits: Tensor, rows: Tensor) -> Tensor:
    """By suit, position and hits: the tilted odds of `critic._at_least`."""
    sides, hidden, needed, _ = suits.permute(2, 1, 0)
    base, far = priors[:, sides, hidden]
    tilts = torch.cat(rows[..., critic.TILTS : critic.SLOPES].split(critic.TILT_OUTPUTS, 2))
    slope, curve, reached, passed, few = tilts.split([1] * 4 + [critic.FEW_HITS], 2)
    few = torch.nn.functional.pad(few, (0, _MOST_HIDDEN + 1 - critic.FEW_HITS))
    logits: Tensor = base + far * (slope + far * curve / 4) + few
    over = torch.arange(_MOST_HIDDEN + 1) - needed[::6, :, None]
    logits[::6] += reached[::6] * (over >= 0) + passed[::6] * (over > 0)
    return logits


def _loss(network: Model, priors: Tensor, examples: Examples) -> Tensor:
    count = len(examples.features)
    rows, table = (output[..., :count, :] for output in network(rows_of(examples.features)))
    suits, has_second, tried, margin, answer, returned, gain = map(torch.from_numpy, examples[1:])
    odds, verdict = _count_logits(priors, suits, rows).log_softmax(2), margin.sign() + 1
    loss = -(odds.gather(2, suits[..., _HITS].T[..., None])[..., 0] * _COUNT_WEIGHTS).sum()

    at, trial = torch.nonzero(tried == _PASS).T
    loss += (table[at, verdict[at, trial]] - gain[at, trial]).square().sum()

    bids = at, _ = torch.nonzero((tried >= 0) & (tried < BIDS), as_tuple=True)
    first = tried[bids] % STEPS * critic.BID_OUTPUTS + verdict[bids] * critic.SEQUEL_OUTPUTS
    columns = first[:, None] + torch.arange(critic.SEQUEL_OUTPUTS)
    columns = torch.cat([columns, critic.SLOPES + tried[bids][:, None] % STEPS], 1)
    liar, second, back, guess, slope = rows[tried[bids][:, None] // STEPS, at[:, None], columns].T
    liar = liar + slope * (margin.sign() - margin)[bids]
    # Rules with no second call must not spend the network on learning that it never comes.
    answers = torch.stack([torch.zeros_like(liar), liar, second.where(has_second[at], -1e4)], 1)
    loss += _ANSWER_WEIGHT * cross_entropy(answers, answer[bids].long(), reduction="sum")
    raised = (answer[bids] == 0).float()
    loss += _RETURN_WEIGHT * binary_cross_entropy_with_logits(
        back, returned[bids], raised, reduction="sum"
    )
    return (loss + ((guess - gain[bids]).square() * raised).sum()) / count
