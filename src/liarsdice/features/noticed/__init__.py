"""What the learners have noticed about the player: at the table, and on a page of its own."""

from liarsdice.ui.feature import Feature, Route

FEATURE = Feature(
    {"noticed": Route("screen.open_noticed")},
    collections=("stored.ERASED",),
)
