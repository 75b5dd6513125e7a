"""The analysis board: any position, set up by taps or text."""

from liarsdice.ui.feature import Feature, Route

FEATURE = Feature({"analyse": Route("route.open_board", raw=True)})
