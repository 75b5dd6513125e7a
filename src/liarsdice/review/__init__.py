"""Skill, luck and better moves, from what a player could know. See docs/review.md."""

from liarsdice.review.game import review
from liarsdice.review.reasons import Analysis, Explanation
from liarsdice.review.report import Decision, Review
from liarsdice.review.values import Valuation

BUNDLE = "coach"

__all__ = [
    "Analysis",
    "Decision",
    "Explanation",
    "Review",
    "Valuation",
    "review",
]
