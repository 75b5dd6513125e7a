"""A stored game at the table, and its result: the daily, free play, a challenge or a duel."""

from liarsdice.ui.feature import Feature, Route

FEATURE = Feature(
    {
        "daily": Route("screen.open_daily"),
        "practice": Route("screen.open_practice"),
        "play": Route("screen.open_free"),
        "game": Route("screen.open_stored", personal=True),
    },
    first=True,
)
