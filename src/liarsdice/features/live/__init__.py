"""Live tables, where friends play on their own phones."""

from liarsdice.ui.feature import Feature, Route

FEATURE = Feature(
    {"live": Route("door.open_live")},
    collections=("public.rooms.ROOMS", "sent.SENT"),
)
