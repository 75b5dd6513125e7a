"""What a result shows of the ladder."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.features.ladder.public.steps import step_address, step_after
from liarsdice.games import FINAL
from liarsdice.ui.naming import step_name
from liarsdice.ui.notice import WayFields
from liarsdice.ui.words import Say, say


class DuelFields(TypedDict):
    address: str
    label: Say


class OutcomeFields(TypedDict):
    """What a result shows of a game on the ladder."""

    note: Say | None
    change: Say | None
    onward: WayFields | None
    rematch: WayFields | None


def duel_fields(won: int) -> DuelFields:
    """The next game of a player who has `won` that many steps."""
    step = step_after(won)
    duel = say.ladder_public.menu_duel(name=step_name(step))
    label = say.ladder_public.menu_final() if step == FINAL else duel
    return {"address": step_address(step), "label": label}
