"""Stepping through a finished game."""

from liarsdice.ui.feature import Feature, Route

FEATURE = Feature({"history": Route("public.screen.open_replay", personal=True)})
