"""Each player's chance to win the match, from the stocks and the opener, among equals.

A small network learns it from how self-play rounds end. Compiled code reads it from a table,
`chances[family, state, player]`, where a state is the stocks from the opener as base-6 digits.
"""

from itertools import product

import numpy as np
import torch
from torch import Tensor, nn

from liarsdice.bots.master import features as f
from liarsdice.rules import MAX_DICE, MAX_SEATS, MIN_SEATS
from tools.training.bulk import game
from tools.training.bulk.compiled import Array, lean

FAMILIES = _PLAIN, _ONES_DOUBLE, _SPOT_ON, _CALZA, _DIFFERENCE, _DOUBLE, _LIVES = range(7)
"""What most changes the worth of a die or a life."""
STATES = 6**MAX_SEATS
_DIGITS = 6 ** torch.arange(MAX_SEATS)
_LEAST_STAKE = 0.005


class Equity(nn.Module):
    """The network, as a correction to "more dice, more chance"."""

    def __init__(self) -> None:
        super().__init__()
        last = nn.Linear(64, MAX_SEATS)
        nn.init.zeros_(last.weight)
        nn.init.zeros_(last.bias)
        inputs = 7 * MAX_SEATS + len(FAMILIES)
        self.layers = nn.Sequential(nn.Linear(inputs, 64), nn.SiLU(), nn.Linear(64, 64), nn.SiLU())
        self.layers.append(last)
        self.power = nn.Parameter(torch.full((len(FAMILIES), 1), 1.6))

    def forward(self, family: Tensor, state: Tensor) -> Tensor:
        """Each player's logit."""
        counts = state[:, None] // _DIGITS % 6
        inputs = [
            torch.eye(6)[counts].flatten(1),
            counts / MAX_DICE,
            torch.eye(len(FAMILIES))[family],
        ]
        logits = self.layers(torch.cat(inputs, 1)) + self.power[family] * counts.clamp(1).log()
        return torch.where(counts > 0, logits, -1e4)

    @torch.no_grad()
    def table(self) -> Array:
        """The chances in every state."""
        chances = torch.zeros(len(FAMILIES), STATES, MAX_SEATS)
        chances[:, 1:6, 0] = 1
        for family in range(len(FAMILIES)):
            logits = self(torch.full_like(_LIVE, family), _LIVE)
            chances[family, _LIVE] = logits.softmax(1)
        return chances.numpy()


def state_of(counts: tuple[int, ...]) -> int:
    """The state for the live seats' dice, listed from the opener."""
    return sum(count * 6**player for player, count in enumerate(counts))


_LIVE = torch.from_numpy(
    np.array(
        [
            state_of(counts)
            for seats in range(MIN_SEATS, MAX_SEATS + 1)
            for counts in product(range(1, MAX_DICE + 1), repeat=seats)
        ]
    )
)


@lean
def family_of(table: Array) -> int:
    """Which of `FAMILIES` a table's rules are nearest to."""
    if table[f.DIFFERENCE] or table[f.DOUBLE]:
        return _DOUBLE if table[f.DOUBLE] else _DIFFERENCE
    ones, exact = game.of_rules(table, f.ONES), game.of_rules(table, f.EXACT)
    if exact != f.NO_EXACT:
        return _SPOT_ON if exact == f.SPOT_ON else _CALZA
    if table[f.LIVES]:
        return _LIVES
    return _ONES_DOUBLE if ones == f.WILD_DOUBLE else _PLAIN


@lean
def chance_after(table: Array, chances: Array, opener: int, player: int) -> float:
    """A player's chance once the round has ended as `game.AFTER` says."""
    seats, state, digit, kept, place = table[f.SEATS], 0, 1, 0, -1
    for turn in range(opener, opener + seats):
        other = turn - seats if turn >= seats else turn
        if table[game.AFTER + other]:
            place = kept if other == player else place
            state += digit * table[game.AFTER + other]
            digit, kept = 6 * digit, kept + 1
    return chances[family_of(table), state, place] if place >= 0 else 0.0


@lean
def stakes(table: Array, chances: Array, player: int) -> tuple[float, float]:
    """The midpoint of, and the gap between, losing a die and another player's losing one."""
    won = lost = 0.0
    for loser in range(table[f.SEATS]):
        chance = chance_after(table, chances, game.charge(table, loser), player)
        if loser == player:
            lost = chance
        else:
            won += chance / (table[f.SEATS] - 1)
    return (won + lost) / 2, max(won - lost, _LEAST_STAKE)
