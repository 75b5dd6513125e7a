"""A press lands only on what it was aimed at.

The guard watches every page that is drawn. A control is new when it appears, becomes enabled, or
changes its meaning, which a template states with `data-about` on the control or around it.

data-press="free"      never guarded: for harmless controls that are pressed in bursts
data-press="patient"   a run of presses gets through once the control has been there a while
"""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from liarsdice.ui.messages import FIELD, LINK, Gesture, Press
from liarsdice.ui.nodes import Node

REACTION_MS = 300
"""Nobody sees a control, decides and presses it sooner than this."""
RUN_MS = 600
"""Presses on one spot with shorter gaps are a run, and all aim at what the first one hit."""
_SAME_SPOT_PX = 32


class Care(Enum):
    """How much a screen is guarded. A double tap, or a press begun too early, is always refused."""

    SCRIPT = auto()
    """Nothing more, as a script presses at once."""
    ANSWER = auto()
    """Runs too."""
    PAGE = auto()
    """Runs, and hasty presses on what appeared unasked."""
    TABLE = auto()
    """Runs, and hasty presses on anything new."""


class _Control(NamedTuple):
    about: str
    manner: str
    shown_at: float
    usable_at: float


class Guard:
    """Times are milliseconds, on the clock of the gestures."""

    def __init__(self) -> None:
        self._controls: dict[tuple[str, str], _Control] = {}
        self._care = Care.PAGE
        self._last: Gesture | None = None
        self._aim: tuple[str, str, _Control] | None = None

    def watch(self, page: Node, now: float, care: Care, unasked: bool) -> None:
        """Note the usable controls of a page that is about to be drawn."""
        before, self._controls, self._care = self._controls, {}, care
        hasty = care is Care.TABLE or (care is Care.PAGE and unasked)

        def visit(node: Node, about: str) -> None:
            attributes = node.attributes
            about = attributes.get("data-about", about)
            if node.tag not in ("a", "button", "input"):
                for child in node.children:
                    if not isinstance(child, str):
                        visit(child, about)
            elif attributes.get("aria-disabled") != "true":
                name = control_name(node.tag, attributes)
                known = before.get(name)
                if known is None or known.about != about:
                    manner = attributes.get("data-press", "")
                    known = _Control(about, manner, now, now + REACTION_MS * hasty)
                self._controls[name] = known

        visit(page, "")

    def allows(self, press: Press) -> bool:
        """Whether a press was aimed at its control. Ask about every press, even one on nothing."""
        gesture, control = press.gesture, self._controls.get((press.name, press.value))
        if gesture is None:
            return True
        target = control and (press.name, press.value, control)
        in_a_run = gesture.double or (self._care is not Care.SCRIPT and self._follows(gesture))
        self._last = gesture
        if control is None:
            allowed = False
        elif control.manner == "free":
            allowed = True
        else:
            waited = control.manner == "patient" and gesture.began - control.shown_at >= RUN_MS
            aimed = not in_a_run or target == self._aim or waited
            allowed = aimed and gesture.began >= control.usable_at
        if allowed or not in_a_run:
            self._aim = target
        return allowed

    def _follows(self, gesture: Gesture) -> bool:
        last = self._last
        if last is None or gesture.began - last.ended >= RUN_MS:
            return False
        if isinstance(last.spot, tuple) and isinstance(gesture.spot, tuple):
            (x, y), (new_x, new_y) = last.spot, gesture.spot
            return abs(new_x - x) + abs(new_y - y) < _SAME_SPOT_PX
        return bool(gesture.spot) and gesture.spot == last.spot


def control_name(tag: str, attributes: dict[str, str]) -> tuple[str, str]:
    """The name and value of the `Press` that a click on an element sends."""
    if tag == "input":
        return FIELD, attributes.get("value", "") if attributes["type"] == "radio" else ""
    if "data-do" in attributes:
        return attributes["data-do"], attributes.get("data-value", "")
    return LINK, attributes.get("href", "")
