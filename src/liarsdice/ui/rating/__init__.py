"""The player's rating on the page: a panel for the ladder, and a line for a duel's result."""

from liarsdice.ui.rating.panel import RatingFields, rating_change, rating_fields

__all__ = ["RatingFields", "rating_change", "rating_fields"]
