"""What the player's results add up to, and the calendar of past dailies."""

from liarsdice.ui.feature import Feature, Route

FEATURE = Feature(
    {
        "stats": Route("screen.open_stats"),
        "calendar": Route("calendar.open_calendar"),
    }
)
