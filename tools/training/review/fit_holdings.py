"""Fitting the small network that says what each opponent holds."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
import torch
from torch import Tensor

from liarsdice.review import holdings
from liarsdice.rules import FACES, MAX_DICE, Ones
from tools.training.bulk import game
from tools.training.bulk.compiled import Array
from tools.training.bulk.line_ups import Mix
from tools.training.review.describing import kind_at
from tools.training.review.pool import PlayerPool
from tools.training.review.seating import Matches, learners_moves
from tools.training.review.three_layers import small_bytes, small_network

_UNITS, _BATCH, _RATE = (48, 24, 3), 512, 6e-3
_MOST_HANDS = len(holdings.possible_hands(Ones.PLAIN, MAX_DICE))


def fit_holdings(pool: PlayerPool, mix: Mix, cups: int, passes: int) -> bytes:
    """Learn from the hands behind so many players' bids. Returns the weights to ship."""
    examples = zip(*islice(_cups(pool, mix, min(cups, 4096)), cups), strict=True)
    features, sizes, hands = (torch.from_numpy(np.array(column)) for column in examples)
    held, ways = _hands()
    terms = torch.stack([held, held * held / 4, (held > 0).float()], 3).flatten(2)
    network = small_network((features.shape[-1], *_UNITS))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03)
    batches = [b for _ in range(passes) for b in torch.randperm(cups).split(_BATCH)]
    for done, batch in enumerate(batches):
        optimiser.param_groups[0]["lr"] = _RATE * (1 - done / len(batches))
        tilts = terms[sizes[batch]] @ network(features[batch]).flatten(1)[..., None]
        logits = ways[sizes[batch]] + tilts[..., 0]
        torch.autograd.backward(torch.nn.functional.cross_entropy(logits, hands[batch]))
        optimiser.step()
        optimiser.zero_grad()
    return small_bytes(network, holdings.SCALE)


def _cups(pool: PlayerPool, mix: Mix, count: int) -> Iterator[tuple[Array, int, int]]:
    """An opponent who has bid at each table: their features, their kind of cup, and their hand."""
    matches = Matches(pool, count, mix=mix)
    for tables in matches.your_turns():
        for table, lot in zip(tables, pool.random.random(count), strict=True):
            now = game.view_of(table)
            bidders = [p for p in range(min(len(now.bids), len(now.counts))) if p != now.mover]
            if bidders:
                player = bidders[int(lot * len(bidders))]
                shown, kind = table[game.DICE + 6 * player :][:6], kind_at(table, player)
                hand, dice = tuple(np.repeat(FACES, shown).tolist()), now.counts[player]
                hands = [possible for possible, _, _ in holdings.possible_hands(now.ones, dice)]
                features = np.array([holdings.describe(now, player, kind, f) for f in FACES], "f4")
                size = MAX_DICE * (now.ones is not Ones.PLAIN) + dice - 1
                yield features, size, hands.index(hand)
        matches.play(np.arange(count), learners_moves(pool, tables))


def _hands() -> tuple[Tensor, Tensor]:
    """By kind of cup and hand: the dice towards each face, and the logarithm of its rolls."""
    held = torch.zeros(2 * MAX_DICE, _MOST_HANDS, len(FACES))
    ways = torch.full((2 * MAX_DICE, _MOST_HANDS), -1e4)
    for kind in range(2 * MAX_DICE):
        ones = Ones.WILD if kind >= MAX_DICE else Ones.PLAIN
        _, rolls, counts = zip(*holdings.possible_hands(ones, kind % MAX_DICE + 1), strict=True)
        held[kind, : len(rolls)], ways[kind, : len(rolls)] = (
            torch.tensor(counts),
            torch.tensor(rolls).log(),
        )
    return held, ways
