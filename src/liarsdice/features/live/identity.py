"""The name and the portrait under which the player sits at live tables."""

from collections.abc import Iterable

from liarsdice.games import Player, name_key
from liarsdice.ui.cast import ANIMALS
from liarsdice.ui.context import Context
from liarsdice.ui.identity import player_name

PORTRAIT = "portrait"
"""A setting."""


def identity(context: Context) -> tuple[str, str]:
    """The portrait is one of `ANIMALS`, or empty for the name's first letter."""
    portrait = context.store.setting(PORTRAIT) or ""
    return player_name(context), portrait if portrait in ANIMALS else ""


def has_namesake(context: Context, others: Iterable[Player]) -> bool:
    """Whether one of them may be the player, who has opened the link in a second browser."""
    mine = name_key(player_name(context))
    return bool(mine) and any(name_key(player.name) == mine for player in others)
