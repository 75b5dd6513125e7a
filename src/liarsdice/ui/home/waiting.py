"""The games that wait for the player: who each is with, and how far it has got."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypedDict

from liarsdice.games import ListedTable, Save
from liarsdice.ui.context import Context
from liarsdice.ui.naming import game_title
from liarsdice.ui.words import Say


class WaitingFields(TypedDict):
    slot: str
    label: Say
    progress: Say
    portrait: str | None
    icon: str
    my_turn: bool
    discard: Say | None


def waiting_fields(context: Context, saves: dict[str, Save]) -> Iterator[WaitingFields]:
    """Those that other people are waiting on come first. Each is made only when asked for."""
    tables = [table for table in context.store.tables.all() if not table.summary.over]
    tables.sort(key=lambda table: not table.summary.my_turn)
    yield from map(_live_table, tables)
    yield from (_game(context, slot, save) for slot, save in saves.items())


def _live_table(table: ListedTable) -> WaitingFields:
    """As this device last saw it, since the menu connects to nothing."""
    names, number = table.summary.names, table.summary.round_number
    title = Say("menu.live-with", names=names) if names else Say("live.title")
    return {
        "slot": table.invite,
        "label": title,
        "progress": Say("log.round", number=number) if number else Say("menu.not-started"),
        "portrait": None,
        "icon": "phones",
        "my_turn": table.summary.my_turn,
        "discard": Say("menu.discard", game=title),
    }


def _game(context: Context, slot: str, save: Save) -> WaitingFields:
    title, cast = game_title(save.game), context.cast(save.game.players)
    return {
        "slot": slot,
        "label": title,
        "progress": Say("menu.round-with", number=save.shown.reveals + 1, names=cast.company()),
        "portrait": next(iter(cast.characters.values()), None) if cast.solo else None,
        "icon": "friends",
        "my_turn": False,
        # A daily's first attempt counts, so it cannot be thrown away.
        "discard": None if save.game.kind.first_attempt else Say("menu.discard", game=title),
    }
