"""The review of one seat's game, beside its replay."""

from liarsdice.ui.feature import Feature, Route

FEATURE = Feature({"review": Route("public.opening.open_review", personal=True)})
