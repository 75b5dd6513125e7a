"""Scoring actions by their signs: what a level notices about each, and what that is worth."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from liarsdice.bots.v1.choices import weigh
from liarsdice.bots.v1.odds import SURE
from liarsdice.rules import Action, View

Signs: TypeAlias = dict[str, int]
"""What is noticed about one action, by name, in thousandths."""

Worth: TypeAlias = Mapping[str, Sequence[int]]
"""What each sign is worth at each of `STAGES`, in thousandths of a die."""

STAGES = ("wild table", "wild duel", "wild endgame", "plain table", "plain duel", "plain endgame")
HALVING = 16
_ENDGAME_DICE = 4


def stage_of(view: View) -> int:
    """The index in `STAGES`. A table has three seats or more; an endgame is a small duel."""
    size = 0 if len(view.counts) > 2 else 1 if view.total > _ENDGAME_DICE else 2
    return size if view.ones.counts_as(1, 2) else size + 3


def judge(
    signs: Mapping[Action, Signs], worth: Worth, stage: int, halving: int = HALVING
) -> dict[Action, int]:
    """Weights for actions with these signs."""
    scores = {}
    for action, seen in signs.items():
        score = 0
        for sign, size in seen.items():
            score += worth[sign][stage] * size
        scores[action] = score // SURE
    return weigh(scores, halving)
