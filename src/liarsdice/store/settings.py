"""Short texts by name, all under one key."""

from __future__ import annotations

from liarsdice.formats.entries import read_setting, write_setting
from liarsdice.store.line_store import LineStore

SETTINGS = "settings"


def read_settings(lines: LineStore) -> dict[str, str]:
    """Every setting that has been made."""
    return dict(lines.read(SETTINGS, read_setting))


def put_setting(lines: LineStore, name: str, value: str) -> None:
    """Make or change one setting."""
    start, body = write_setting(name, ""), write_setting(name, value)
    lines.edit(SETTINGS, name, lambda old: [*(b for b in old if not b.startswith(start)), body])


def merge_settings(ours: LineStore, theirs: LineStore) -> None:
    """Take over the settings that have not been made here."""
    bodies = ours.bodies(SETTINGS)
    made = {body.partition("/")[0] for body in bodies}
    new = [body for body in theirs.bodies(SETTINGS) if body.partition("/")[0] not in made]
    ours.put(SETTINGS, bodies + new)
