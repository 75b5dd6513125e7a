"""Setting up a game on one device: house rules, and who sits in each seat."""

from liarsdice.ui.feature import Feature, Route

FEATURE = Feature({"table": Route("screen.open_setup")})
