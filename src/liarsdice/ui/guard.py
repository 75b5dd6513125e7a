"""A press lands only on what it was aimed at.

The guard watches every page that is drawn. A control is new when it appears, becomes enabled, or
changes its meaning, which a template states with `data-about` on the control or around it.

Presses that follow each other on one spot are a run. A run matters only where the page has changed
under the finger: it stops at a control that has come, or been uncovered, since its last press that
did anything.

data-press="free"      never guarded: for harmless controls that are pressed in bursts
data-press="patient"   a run gets through in the end, as it does on any page outside a dialog
"""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from liarsdice.ui.messages import FIELD, LINK, Gesture, Press
from liarsdice.ui.nodes import Node

REACTION_MS = 300
"""Nobody sees a control, decides and presses it sooner than this."""
RUN_MS = 600
"""Presses on one spot with shorter gaps are a run."""
PATIENCE_MS = 2 * RUN_MS
"""Longer than three presses can last, so whoever is still pressing means it."""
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


_Name: TypeAlias = tuple[str, str]


class _Control(NamedTuple):
    about: str
    manner: str
    shown_at: float
    usable_at: float


class _Aim(NamedTuple):
    """A run's first press, or its last that did anything, and the controls that it could see."""

    name: _Name
    at: float
    controls: dict[_Name, _Control]


class Guard:
    """Times are milliseconds, on the clock of the gestures."""

    def __init__(self) -> None:
        self._controls: dict[_Name, _Control] = {}
        self._care = Care.PAGE
        self._last: Gesture | None = None
        self._aim = _Aim(("", ""), 0, {})

    def watch(self, page: Node, now: float, care: Care, unasked: bool) -> None:
        """Note the usable controls of a page that is about to be drawn."""
        before, self._controls, self._care = self._controls, {}, care
        hasty = care is Care.TABLE or (care is Care.PAGE and unasked)

        def visit(node: Node, about: str, usual: str) -> None:
            attributes = node.attributes
            about = attributes.get("data-about", about)
            if node.tag not in ("a", "button", "input"):
                for child in node.children:
                    if not isinstance(child, str):
                        visit(child, about, "" if node.tag == "dialog" else usual)
            elif attributes.get("aria-disabled") != "true":
                name = control_name(node.tag, attributes)
                known = before.get(name)
                if known is None or known.about != about:
                    manner = attributes.get("data-press", usual)
                    known = _Control(about, manner, now, now + REACTION_MS * hasty)
                self._controls[name] = known

        visit(page, "", "patient" if care is Care.PAGE else "")

    def allows(self, press: Press) -> bool:
        """Whether a press was aimed at its control. Ask about every press, even one on nothing."""
        gesture, name = press.gesture, (press.name, press.value)
        if gesture is None:  # Whoever fills in a field has seen the page, however new it is.
            self._controls.update(
                {key: it._replace(usable_at=it.shown_at) for key, it in self._controls.items()}
            )
            return True
        control = self._controls.get(name)
        in_a_run = gesture.double or (self._care is not Care.SCRIPT and self._follows(gesture))
        if control is None:
            allowed = False
        elif control.manner == "free":
            allowed = True
        else:
            meant = not in_a_run or self._is_meant(name, control, gesture)
            # Whoever types and presses Enter has seen the page, however new it is.
            entered = bool(press.typed) and not gesture.spot
            allowed = meant and (entered or gesture.began >= control.usable_at)
        if allowed or not in_a_run:
            self._aim = _Aim(name, gesture.began, self._controls)
        self._last = gesture
        return allowed

    def _is_meant(self, name: _Name, control: _Control, gesture: Gesture) -> bool:
        aim = self._aim
        hit = aim.controls.get(aim.name)
        uncovered = hit and hit.manner != "free" and self._controls.get(aim.name) is not hit
        if aim.controls.get(name) is control and not uncovered:
            return True
        if control.manner != "patient":
            return False
        # A press that came before its button was ready, and then another try.
        early = aim.name == name and hit is None
        if early and self._last and gesture.began - self._last.began >= REACTION_MS:
            return True
        return gesture.began - max(control.shown_at, aim.at) >= PATIENCE_MS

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
