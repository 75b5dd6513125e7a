"""What all screens have in common."""

from __future__ import annotations

from itertools import count

from liarsdice.ui.context import Context
from liarsdice.ui.guard import Care
from liarsdice.ui.messages import Key, Outcome, Press, Wait, Wake
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say

_serials = count()


class Screen:
    """One screen's state.

    A control with `data-do="play-again"` calls `on_play_again(value)`, and `wait(ms, "think")`
    leads to `after_think()`.
    """

    template: str
    phase = "page"
    """The value of `<body data-phase>`."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.serial = next(_serials)
        self.turn = 0
        """Raised whenever the waits begun so far should come to nothing."""
        self.successor: Screen | None = None
        """A screen that takes over at the same address."""

    def fields(self) -> Fields:
        """What the template is filled with."""
        return {}

    def title(self) -> Say:
        """The screen's name, for its heading and the browser's tab."""
        return Say(f"{self.template}.title")

    def press(self, press: Press) -> None:
        """A control was used. One that this screen no longer has does nothing."""
        handler = getattr(self, "on_" + press.name.replace("-", "_"), None)
        if handler:
            handler(press.typed or press.value)

    def care(self) -> Care:
        """How far presses are guarded here."""
        return Care.SCRIPT if self.context.device.scripted else Care.PAGE

    def key(self, key: Key) -> bool:
        """A key was pressed; returns whether it meant something here."""
        return False

    def refresh(self) -> None:
        """Storage or the date may have changed."""

    def outcome(self, outcome: Outcome) -> None:
        """An effect came out well or badly."""

    def upload(self, data: bytes) -> None:
        """A file was chosen."""

    def wait(self, ms: float, name: str) -> None:
        """Call `after_<name>` later, unless the turn or the screen has changed by then."""
        self.context.do(Wait(round(ms), Wake(self.serial, name, self.turn)))

    def wake(self, wake: Wake) -> None:
        """A wait ran out."""
        if (wake.screen, wake.turn) == (self.serial, self.turn):
            getattr(self, "after_" + wake.name)()
