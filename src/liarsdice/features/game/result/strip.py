"""The row of marks under a result: how each round went for the player."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypedDict

from liarsdice.play import Mark, mark
from liarsdice.rules import Reveal, Rules
from liarsdice.ui.words import Say, say


class MarkFields(TypedDict):
    mark: str
    cost: int | None
    """Only if more than one die or life was lost."""


class StripFields(TypedDict):
    strip: list[MarkFields]
    strip_label: tuple[Say, ...]


def strip_fields(rules: Rules, reveals: Iterable[Reveal], seat: int | None) -> StripFields:
    """It is empty without a seat."""
    rounds = [
        (mark(reveal, seat), reveal.losses[seat])
        for reveal in reveals
        if seat is not None and reveal.hands[seat]
    ]
    return {
        "strip": [{"mark": how.value, "cost": lost if lost > 1 else None} for how, lost in rounds],
        "strip_label": tuple(_told(rules, how, lost) for how, lost in rounds),
    }


def _told(rules: Rules, how: Mark, lost: int) -> Say:
    if how is Mark.LOST and rules.lives:
        return say.game.mark_lives(n=lost)
    return say.game.mark_dice(n=lost) if lost > 1 else say.game.mark(mark=how.value)
