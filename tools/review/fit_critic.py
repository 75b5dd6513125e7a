"""Fitting the critic. It starts from Master's weights, and learns from rounds played out.

At every position of many matches, a few offers are each tried on a copy of the table, with Master
in the mover's seat from then on. The copies share their hidden dice, so the gaps are less noisy.
"""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from liarsdice.arena import progress
from liarsdice.bots.master import features as f
from liarsdice.review import critic, equity
from liarsdice.rules import MAX_DICE, MAX_SEATS, PRESETS
from tools.master import game, league
from tools.master.compiled import Array, compiled
from tools.master.equity import FAMILIES, chance_after, stakes
from tools.master.export import network_bytes
from tools.master.learner import Learner
from tools.master.model import VERDICTS, Model
from tools.master.rollout import describe_tables
from tools.review.fit_equity import LIVE, blank_chances
from tools.review.pool import MASTER, MEDIUM, PlayerPool, deal_again, make, results, roll

_TRIALS = 4
_RATE, _BATCHES = 2e-3, 4
_BELIEF_WEIGHTS = torch.tensor([0.5, *[0.2] * 5])[:, None]  # the standing bid's face comes first
_ODD_BIDS = 0.02  # people make odd bids, and the critic must not read too much into one
_AMONG_MEDIUMS = 0.3
_MOST_HIDDEN = (MAX_SEATS - 1) * MAX_DICE
# About a face: its sides less one, the hidden dice, and the hits among them needed and found.
_FACE_COLUMNS = _SIDES, _HIDDEN, _NEEDED, _HITS = 0, 1, 2, 3


class Examples(NamedTuple):
    """Positions, one to a row, and how they turned out."""

    features: Array
    faces: Array  # by row, and `_FACE_COLUMNS`
    output: Array  # by trial: the output that predicts it, counting the faces' and then the table's
    bonus: Array  # by trial; NaN where there was nothing left to try
    among_mediums: Array


def shipped_chances() -> Array:
    """The shipped equity, as the table that compiled code reads."""
    chances = blank_chances()
    for family, name in enumerate(FAMILIES):
        for state, counts in LIVE.items():
            chances[family, state, : len(counts)] = equity.opening_chances(PRESETS[name], counts)
    return chances


def fit_critic(pool: PlayerPool, moves: int, count: int) -> bytes:
    """Learn from `moves` moves at each of `count` tables. Returns the weights to ship."""
    learner, chances, random = Learner(count), shipped_chances(), pool.random
    learner.network.load_state_dict(pool.network.state_dict())
    with torch.no_grad():
        for head in (learner.network.face_out, learner.network.table_out):
            head.weight[:] = head.bias[:] = 0
    fresh = league.draw_tables(random, 4 * count)
    seat_as_assumed(pool, fresh)
    tables, priors = fresh[:count].copy(), _priors()
    roll(tables)
    for done in progress(range(moves), moves):
        examples, odd_bids = _try_offers(pool, tables, chances)
        for part in np.split(np.arange(count), _BATCHES):
            loss = _loss(learner.network, priors, *(torch.from_numpy(c[part]) for c in examples))
            torch.autograd.backward(loss)
            for optimiser in learner.optimisers:
                optimiser.param_groups[0]["lr"] = _RATE * min((done + 1) / 20, 1 - done / moves)
                optimiser.step()
                optimiser.zero_grad()
        is_medium = tables[np.arange(count), game.WHO + tables[:, f.MOVER]] == MEDIUM
        is_odd = (random.random(count) < _ODD_BIDS) & (odd_bids > 0) & ~is_medium
        calls = np.zeros(count, np.int16)
        make(tables, calls, np.arange(count), np.where(is_odd, odd_bids, pool.moves(tables)))
        deal_again(tables, calls)
        over = tables[:, f.SEATS] == 1
        restarted = random.choice(fresh, over.sum())
        roll(restarted)
        tables[over] = restarted
    return network_bytes(learner.network, critic.FACE_OUTPUTS, VERDICTS)


def seat_as_assumed(pool: PlayerPool, tables: Array) -> None:
    """Seat Master in about half of all places, and Medium in most of those at some tables."""
    random, labels = pool.random, tables[:, game.WHO : game.WHO + MAX_SEATS]
    pool.seat(tables, random.choice([0, 0.5, 1], (len(tables), 1), p=[0.2, 0.3, 0.5]))
    dailies = np.flatnonzero(random.random(len(tables)) < _AMONG_MEDIUMS)
    labels[dailies] = MEDIUM
    # Any kind of player may be the one who sits among them.
    reviewed = np.where(random.random(len(dailies)) < 0.5, MASTER, MEDIUM)
    labels[dailies, random.integers(tables[dailies, f.SEATS])] = reviewed


def _try_offers(pool: PlayerPool, tables: Array, chances: Array) -> tuple[Examples, Array]:
    """Play out a few offers at each table, leaning to those that Master likes; and name one."""
    count = len(tables)
    features = np.empty((count, f.FEATURES), np.uint8)
    describe_tables(tables, np.arange(count), features)
    offers, faces, outputs, called, stake = _survey(tables, chances)
    rows, table = (output[..., :count, :] for output in pool.network.outputs(features))
    bids = rows[..., : f.STEPS].swapaxes(0, 1).reshape(count, -1)
    liking = np.where(offers > 0, np.hstack([bids, table[:, : f.OFFERS - f.LIAR]]), -np.inf)
    liking = np.maximum(0.3 * (liking - liking.max(1, initial=-99, keepdims=True)), -2.5)
    lots = np.where(offers > 0, liking + pool.random.gumbel(size=offers.shape), -np.inf)
    tried = np.argsort(-lots)[:, :_TRIALS]

    moves = np.take_along_axis(offers, tried, 1)
    at, trial = np.nonzero(moves)
    copies, movers = tables[at], tables[at, f.MOVER]
    copies[np.arange(len(at)), game.WHO + movers] = MASTER
    ended = results(copies, pool.finish_round(copies, moves[at, trial]), movers, chances)
    bonus = np.full(moves.shape, np.nan, np.float32)
    bonus[at, trial] = (ended - called[at, tried[at, trial]]) / stake[at]
    seats = np.arange(MAX_SEATS)
    others = (seats < tables[:, f.SEATS, None]) & (seats != tables[:, f.MOVER, None])
    mediums = np.all(tables[:, game.WHO : game.WHO + MAX_SEATS] == MEDIUM, 1, where=others)
    output = np.take_along_axis(outputs, tried, 1)
    return Examples(features, faces, output, bonus, mediums), moves[:, -1]


@compiled
def _survey(tables: Array, chances: Array) -> tuple[Array, ...]:
    """The offers that do not end the round, what is true of each, and its worth if called."""
    count = len(tables)
    offers, outputs = np.zeros((count, f.OFFERS), np.int16), np.zeros((count, f.OFFERS), np.int64)
    called, stake = np.zeros((count, f.OFFERS), np.float32), np.zeros(count, np.float32)
    faces = np.zeros((count, 6, len(_FACE_COLUMNS)), np.int64)
    for at, table in enumerate(tables):
        me, claimed = table[f.MOVER] + 0, f.standing_bid(table) // 8
        game.list_offers(table, offers[at])
        offers[at, f.LIAR] = offers[at, f.EXACT_CALL] = 0
        stake[at] = stakes(table, chances, me)[1]
        lost = chance_after(table, chances, game.charge(table, me), me)
        doubted = chance_after(table, chances, game.charge(table, (me + 1) % table[f.SEATS]), me)
        called[at, f.PASS] = lost
        for row in range(6):
            face = f.face_of(table, row)
            found, held = game.count_of(table, face), f.held_of(table, face)
            faces[at, row, _SIDES] = f.sides_of(table, face) - 1
            faces[at, row, _HIDDEN] = f.total_dice(table) - table[f.COUNTS + me]
            faces[at, row, _NEEDED] = claimed - held if claimed and not row else _MOST_HIDDEN + 1
            faces[at, row, _HITS] = found - held
            if not row:
                outputs[at, f.PASS] = 6 * critic.TILTS + np.sign(found - claimed) + 1
            for offer in range(row * f.STEPS, (row + 1) * f.STEPS):
                verdict = np.sign(found - offers[at, offer] // 8) + 1
                outputs[at, offer] = VERDICTS * offer + verdict
                called[at, offer] = doubted if verdict else lost
    return offers, faces, outputs, called, stake


def _priors() -> Tensor:
    """The logarithm of `critic.prior`'s rolls, and its distances, by sides - 1, dice and hits."""
    priors = torch.zeros(2, 2, _MOST_HIDDEN + 1, _MOST_HIDDEN + 1)
    priors[0] = -60
    for sides in (1, 2):
        for hidden in range(_MOST_HIDDEN + 1):
            rolls, far = torch.tensor(critic.prior(hidden, sides)).T
            priors[:, sides - 1, hidden, : hidden + 1] = torch.stack([rolls.log(), far])
    return priors


def _loss(network: Model, priors: Tensor, *examples: Tensor) -> Tensor:
    features, faces, output, found, among_mediums = examples
    count = len(features)
    rows, table = network(features.reshape(count, f.ROWS, f.WIDTH).swapaxes(0, 1).contiguous())
    bids = rows[..., : critic.TILTS].swapaxes(0, 1).reshape(count, -1)
    guess = torch.cat([bids, table[:, :VERDICTS]], 1).gather(1, output)
    misses = (guess - found.nan_to_num()) * ~found.isnan()

    general, of_medium = rows[..., critic.TILTS : critic.FACE_OUTPUTS].split(critic.TILT_OUTPUTS, 2)
    surprise = _surprise(priors, faces, general)
    surprise = surprise + _surprise(priors, faces, of_medium) * among_mediums / _AMONG_MEDIUMS
    return (misses.square().sum() + (surprise * _BELIEF_WEIGHTS).sum()) / count


def _surprise(priors: Tensor, faces: Tensor, tilts: Tensor) -> Tensor:
    """By row and position: how unlikely the tilted odds make the count that was there."""
    sides, hidden, needed, hits = faces.permute(2, 1, 0)
    base, far = priors[:, sides, hidden]
    slope, curve, reached, passed = tilts.split(1, 2)
    logits = base + far * (slope + far * curve / 4)
    over = torch.arange(_MOST_HIDDEN + 1) - needed[0, :, None]
    logits[0] += reached[0] * (over >= 0) + passed[0] * (over > 0)
    return -logits.log_softmax(2).gather(2, hits[..., None])[..., 0]
