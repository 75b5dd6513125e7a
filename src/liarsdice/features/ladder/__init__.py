"""The ladder of regulars, and the player's rating on it."""

from liarsdice.ui.feature import Feature, Route

FEATURE = Feature({"ladder": Route("route.open_ladder")})
