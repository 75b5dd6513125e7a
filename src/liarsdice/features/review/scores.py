"""Skill and luck, and what they mean: `review/scores.html`."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.games import Result
from liarsdice.review import Review
from liarsdice.review.game import LUCK_A_DIE
from liarsdice.ui.assistance import assistance
from liarsdice.ui.naming import signed
from liarsdice.ui.table.narration import stake_of
from liarsdice.ui.words import Say, say

_SKILL_BANDS = (55, 70, 85)
_LUCK_BAND = 15


class ScoresFields(TypedDict):
    skill: int | Say
    luck: str
    band: Say
    assisted: Say | None
    about_luck: Say
    unchecked: bool


def scores_fields(review: Review, result: Result) -> ScoresFields:
    """Stored scores come first: an earlier review may have made those that the result shows."""
    scores = result.scores or review
    band = sum(scores.skill >= edge for edge in _SKILL_BANDS)
    return {
        "skill": scores.skill if review.decisions else say.ui.reasons_no_figure(),
        "luck": signed(scores.luck),
        "band": say.review.band(band=band) if review.decisions else say.review.no_choice(),
        "assisted": assistance(result),
        "about_luck": say.review.about_luck(
            luck="good"
            if scores.luck >= _LUCK_BAND
            else "bad"
            if -scores.luck >= _LUCK_BAND
            else "even",
            stake=stake_of(result.rules),
            n=round(abs(scores.luck) / LUCK_A_DIE),
        ),
        "unchecked": not review.checked,
    }
