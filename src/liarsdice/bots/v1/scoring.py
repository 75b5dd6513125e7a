"""Scoring actions by their factors: figures about each, times tuned coefficients."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from liarsdice.bots.v1.choices import weigh
from liarsdice.bots.v1.odds import SURE
from liarsdice.rules import Action, View

Factors: TypeAlias = dict[str, int]
"""Figures about one action, by name, in thousandths."""

Coefficients: TypeAlias = Mapping[str, Sequence[int]]
"""What each factor is worth at each of `STAGES`, in thousandths of a die."""

STAGES = ("wild table", "wild duel", "wild endgame", "plain table", "plain duel", "plain endgame")
HALVING = 16
ENDGAME_DICE = 4


def stage_of(view: View) -> int:
    """The index in `STAGES`. A table has three seats or more; an endgame is a small duel."""
    size = 0 if len(view.counts) > 2 else 1 if view.total > ENDGAME_DICE else 2
    return size if view.ones.counts_as(1, 2) else size + 3


def weigh_factors(
    factors: Mapping[Action, Factors],
    coefficients: Coefficients,
    stage: int,
    halving: int = HALVING,
) -> dict[Action, int]:
    """Weights for actions with these factors."""
    scores = {}
    for action, seen in factors.items():
        score = 0
        for factor, size in seen.items():
            score += coefficients[factor][stage] * size
        scores[action] = score // SURE
    return weigh(scores, halving)
