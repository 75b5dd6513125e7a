"""The rules to choose from, and a free game against each level under them."""

from __future__ import annotations

from collections.abc import Container
from typing import TypedDict

from liarsdice.play.free import OPPONENTS, free_slot
from liarsdice.rules import PRESETS
from liarsdice.ui.cast import FIGURES
from liarsdice.ui.tabs import TabFields, preset_tabs
from liarsdice.ui.words import Say, say


class PresetFields(TabFields):
    blurb: Say


class LevelFields(TypedDict):
    address: str
    label: Say
    portrait: str
    resumes: bool


def presets(chosen: str) -> list[PresetFields]:
    """Each with a line about it."""
    tabs = preset_tabs(PRESETS[chosen])
    return [{**tab, "blurb": say.ui.blurb(preset=tab["preset"])} for tab in tabs]


def levels(preset: str, slots: Container[str]) -> list[LevelFields]:
    """`slots` are those of the games under way."""
    return [
        {
            "address": f"play/{preset}/{level}",
            "label": say.ui.level(level=level),
            "portrait": FIGURES[level][0],
            "resumes": free_slot(PRESETS[preset], level) in slots,
        }
        for level in OPPONENTS
    ]
