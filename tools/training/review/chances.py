"""The equity network in floating point, for many tables at once."""

from functools import cache

import numpy as np
import torch
from torch import nn

from liarsdice.bots.master import features as f
from liarsdice.review import equity
from liarsdice.review.data import read
from liarsdice.review.features import EQUITY_INPUTS, FLAG
from liarsdice.rules import MAX_SEATS
from tools.training.bulk import game
from tools.training.bulk.compiled import Array, compiled
from tools.training.review.describing import named_at, openings
from tools.training.review.three_layers import load_small

SIZES = (EQUITY_INPUTS, 96, 48, 1)


def chances(network: nn.Sequential, inputs: Array, settled: Array) -> Array:
    """The chance that `YOU` win, from what `openings` gives."""
    with torch.no_grad():
        estimated = network(torch.from_numpy(inputs) / FLAG)[:, 0].sigmoid().numpy()
    return np.where(settled < 0, estimated, settled)


def after_calls(tables: Array, calls: Array) -> Array:
    """The chance that `YOU` win, once each table's call is settled."""
    return chances(_shipped(named_at("equity", tables)), *openings(tables, settle(tables, calls)))


def after_losses(tables: Array) -> tuple[Array, Array]:
    """With `YOU` to move: the chance if you lose a die, and the stake."""
    after, seats = np.zeros((MAX_SEATS, len(tables)), np.float32), tables[:, f.SEATS]
    network = _shipped(named_at("equity", tables))
    for ahead, found in enumerate(after):
        some = tables[seats > ahead]
        found[seats > ahead] = chances(network, *openings(some, _charge(some, ahead)))
    stake = np.maximum(after[1:].sum(0) / (seats - 1) - after[0], equity.LEAST_STAKE)
    return after[0], stake.astype(np.float32)


@compiled
def settle(tables: Array, calls: Array) -> Array:
    """Fill in `game.AFTER` at each table, and give the players who are due to open."""
    return np.array([game.settle(tables[at], calls[at]) for at in range(len(tables))])


@compiled
def _charge(tables: Array, ahead: int) -> Array:
    return np.array([game.charge(t, (t[f.MOVER] + ahead) % t[f.SEATS]) for t in tables])


@cache
def _shipped(name: str) -> nn.Sequential:
    return load_small(read(name), SIZES, FLAG)
