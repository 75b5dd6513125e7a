"""A free game against each level."""

from __future__ import annotations

from collections.abc import Container
from typing import TypedDict

from liarsdice.play.free import OPPONENTS, free_slot
from liarsdice.rules import Rules
from liarsdice.ui.cast import FIGURES
from liarsdice.ui.words import Say, say


class LevelFields(TypedDict):
    address: str
    label: Say
    portrait: str
    resumes: bool


def levels(rules: Rules, slots: Container[str]) -> list[LevelFields]:
    """`slots` are those of the games under way."""
    return [
        {
            "address": free_slot(rules, level),
            "label": say.ui.level(level=level),
            "portrait": FIGURES[level][0],
            "resumes": free_slot(rules, level) in slots,
        }
        for level in OPPONENTS
    ]
