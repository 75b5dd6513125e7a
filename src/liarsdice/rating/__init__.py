"""The player's rating, worked out from results."""

from liarsdice.rating.glicko import SCALE, Rating
from liarsdice.rating.player import START, history, margin
from liarsdice.rating.regulars import RATINGS

__all__ = ["RATINGS", "SCALE", "START", "Rating", "history", "margin"]
