"""The box in which the player gives their name. It is kept as it is typed."""

from typing import TypedDict

from liarsdice.games import MAX_NAME_LENGTH, visible_name
from liarsdice.ui.context import Context
from liarsdice.ui.identity import player_name, set_player_name


class NameFields(TypedDict):
    name: str
    max_name: int


class NameBox:
    def __init__(self, context: Context) -> None:
        self._context, self._typed = context, ""

    def type(self, typed: str) -> None:
        self._typed = typed
        set_player_name(self._context, typed)

    def fields(self) -> NameFields:
        name = player_name(self._context)
        # Showing the cleaned name would swallow the space between two words as it is typed.
        shown = self._typed if visible_name(self._typed) == name else name
        return {"name": shown, "max_name": MAX_NAME_LENGTH}
