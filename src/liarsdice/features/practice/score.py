"""What the end of a set of five shows, whichever kind it is."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.features.practice.series import Series, StepFields
from liarsdice.ui.words import Say, say


class StepLinkFields(StepFields):
    address: str


class ScoreFields(TypedDict):
    """For `practice/score.html`."""

    score: Say
    links: list[StepLinkFields]


def score_fields(series: Series) -> ScoreFields:
    """The score, and a way back to each explanation."""
    right = sum(answer.right for answer in series.answers())
    return {
        "score": say.practice.score(right=right, size=series.size),
        "links": [{**step, "address": series.address(n)} for n, step in enumerate(series.steps())],
    }
