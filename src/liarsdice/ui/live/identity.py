"""The name and the portrait under which the player sits at live tables."""

from liarsdice.ui.context import Context
from liarsdice.ui.identity import player_name
from liarsdice.ui.table.cast import ANIMALS

PORTRAIT = "portrait"
"""A setting."""


def identity(context: Context) -> tuple[str, str]:
    """The portrait is one of `ANIMALS`, or empty for the name's first letter."""
    portrait = context.store.setting(PORTRAIT) or ""
    return player_name(context), portrait if portrait in ANIMALS else ""
