"""The player's rating, worked out from results. The page fetches it among the extras."""

from liarsdice.rating.glicko import SCALE, Rating
from liarsdice.rating.player import START, history, margin
from liarsdice.rating.regulars import RATINGS

__all__ = ["RATINGS", "SCALE", "START", "Rating", "history", "margin"]
