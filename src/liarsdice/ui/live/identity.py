"""The name and the portrait under which the player sits at live tables."""

from liarsdice.games import clean_name
from liarsdice.ui.context import Context
from liarsdice.ui.table.cast import ANIMALS

NAME, PORTRAIT = "name", "portrait"
"""Settings."""


def identity(context: Context) -> tuple[str, str]:
    """The portrait is one of `ANIMALS`, or empty for the name's first letter."""
    portrait = context.store.setting(PORTRAIT) or ""
    return clean_name(context.store.setting(NAME) or ""), portrait if portrait in ANIMALS else ""
