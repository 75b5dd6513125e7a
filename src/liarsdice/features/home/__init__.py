"""The menu."""

from liarsdice.ui.feature import Feature, Route

FEATURE = Feature({"": Route("screen.open_menu", personal=True)}, first=True)
