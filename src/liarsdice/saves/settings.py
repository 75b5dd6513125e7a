"""Short texts by name, all under one key."""

from __future__ import annotations

from liarsdice.saves.fields import read_text, write_text
from liarsdice.saves.shelf import Shelf

SETTINGS = "settings"


def read_settings(shelf: Shelf) -> dict[str, str]:
    """Every setting that has been made."""
    return dict(shelf.read(SETTINGS, _read))


def write_setting(shelf: Shelf, name: str, value: str) -> None:
    """Make or change one setting."""
    start = f"{write_text(name)}/"
    body = start + write_text(value)
    shelf.edit(SETTINGS, name, lambda old: [*(b for b in old if not b.startswith(start)), body])


def merge_settings(ours: Shelf, theirs: Shelf) -> None:
    """Take over the settings that have not been made here."""
    bodies = ours.bodies(SETTINGS)
    made = {body.partition("/")[0] for body in bodies}
    new = [body for body in theirs.bodies(SETTINGS) if body.partition("/")[0] not in made]
    ours.put(SETTINGS, bodies + new)


def _read(body: str) -> tuple[str, str]:
    name, value = body.split("/")
    return read_text(name), read_text(value)
