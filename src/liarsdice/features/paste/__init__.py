"""Opening a link or a chat that has been pasted, or chosen as a file."""

from liarsdice.ui.feature import Feature, Route

FEATURE = Feature({"open": Route("screen.open_paste", personal=True)})
