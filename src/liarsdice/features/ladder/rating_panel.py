"""The rating and how sure it is, in words."""

from collections.abc import Sequence
from typing import TypedDict

from liarsdice.features.ladder.rating_graph import GraphFields, graph_fields
from liarsdice.rating import Rating, margin
from liarsdice.ui.words import Say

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
    stage = "guess" if reach > _GUESS else "settling" if reach > _SETTLED else "settled"
    rated: RatedFields = {
        "figure": figure,
        "standing": Say(f"rating.{stage}", n=duels),
        "likely": Say(
            "rating.likely", low=round(figure - reach, -1), high=round(figure + reach, -1)
        ),
        "about_start": Say("rating.about-start", start=round(ratings[0].value)),
        "graph": graph_fields(ratings),
    }
    return {"rated": rated}


def rating_change(ratings: Sequence[Rating]) -> Say:
    """What the last duel of a `history` did."""
    figure = round(ratings[-1].value)
    if len(ratings[1:]) <= 1:
        return Say("rating.first", rating=figure)
    change = figure - round(ratings[-2].value)
    key = "rating.rose" if change > 0 else "rating.fell" if change else "rating.same"
    return Say(key, change=abs(change), rating=figure)
