"""Just a cup: the player's own dice at a real table."""

from liarsdice.ui.feature import Feature, Route

FEATURE = Feature({"cup": Route("screen.open_cup")})
