"""The row of buttons that picks a preset."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.rules import PRESETS, Rules
from liarsdice.ui.words import Say, say


class TabFields(TypedDict):
    preset: str
    label: Say
    current: bool


def preset_tabs(chosen: Rules) -> list[TabFields]:
    """Under house rules, none is current."""
    return [
        {"preset": name, "label": say.ui.rules(preset=name), "current": rules == chosen}
        for name, rules in PRESETS.items()
    ]
