"""What the menu and a result show of the ladder."""

from __future__ import annotations

from collections.abc import Container
from typing import TypedDict

from liarsdice.features.ladder.public.steps import STEPS, step_address, step_after
from liarsdice.games import FINAL
from liarsdice.ui.naming import step_name
from liarsdice.ui.notice import WayFields
from liarsdice.ui.words import Say, say


class DuelFields(TypedDict):
    address: str
    portrait: str
    label: Say
    caption: Say
    resumes: bool


class OutcomeFields(TypedDict):
    """What a result shows of a game on the ladder."""

    note: Say | None
    change: Say | None
    onward: WayFields | None
    rematch: WayFields | None


def duel_fields(won: int, under_way: Container[str] = ()) -> DuelFields:
    """For a player who has `won` that many steps, and has a game at those `under_way`."""
    step = step_after(won)
    caption = say.ladder_public.menu_step(number=won + 1, steps=len(STEPS))
    if won == len(STEPS):
        caption = say.ladder_public.menu_climbed()
    duel = say.ladder_public.menu_duel(name=step_name(step))
    return {
        "address": step_address(step),
        "portrait": STEPS[-2] if step == FINAL else step,
        "label": say.ladder_public.menu_final() if step == FINAL else duel,
        "caption": say.ui.menu_resume() if step in under_way else caption,
        "resumes": step in under_way,
    }
