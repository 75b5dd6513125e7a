"""The player's game beside a friend's on the same dice."""

from liarsdice.ui.feature import Feature, Route

FEATURE = Feature({"compare": Route("public.screen.open_compare", personal=True)})
