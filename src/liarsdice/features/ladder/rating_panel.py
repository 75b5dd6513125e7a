"""The rating and how sure it is, in words."""

from collections.abc import Sequence
from typing import TypedDict

from liarsdice.features.ladder.rating_graph import GraphFields, graph_fields
from liarsdice.rating import Rating, margin
from liarsdice.ui.words import Say, say

_GUESS, _SETTLED = 250, 130
"""The margins above which a rating is a first guess, and at which it has settled."""


class RatedFields(TypedDict):
    figure: int
    standing: Say
    likely: Say
    about_start: Say
    graph: GraphFields


class RatingFields(TypedDict):
    rated: RatedFields | None


def rating_fields(ratings: Sequence[Rating]) -> RatingFields:
    """For `ladder/rating.html`, from a `history`."""
    duels, figure, reach = len(ratings) - 1, round(ratings[-1].value), margin(ratings[-1])
    if not duels:
        return {"rated": None}
    rated: RatedFields = {
        "figure": figure,
        "standing": say.ladder.rating_stage(
            stage="guess" if reach > _GUESS else "settling" if reach > _SETTLED else "settled",
            n=duels,
        ),
        "likely": say.ladder.rating_likely(
            low=round(figure - reach, -1), high=round(figure + reach, -1)
        ),
        "about_start": say.ladder.rating_about_start(start=round(ratings[0].value)),
        "graph": graph_fields(ratings),
    }
    return {"rated": rated}


def rating_change(ratings: Sequence[Rating]) -> Say:
    """What the last duel of a `history` did."""
    figure = round(ratings[-1].value)
    if len(ratings[1:]) <= 1:
        return say.ladder.rating_first(rating=figure)
    change = figure - round(ratings[-2].value)
    if not change:
        return say.ladder.rating_same(rating=figure)
    moved = say.ladder.rating_rose if change > 0 else say.ladder.rating_fell
    return moved(change=abs(change), rating=figure)
