"""Skill, luck and better moves, from what a player could know. See docs/review.md."""

from liarsdice.review.game import review
from liarsdice.review.grades import grade, recommend
from liarsdice.review.reasons import Analysis, Explanation, explain
from liarsdice.review.report import Decision, Review
from liarsdice.review.values import assess

__all__ = [
    "Analysis",
    "Decision",
    "Explanation",
    "Review",
    "assess",
    "explain",
    "grade",
    "recommend",
    "review",
]
