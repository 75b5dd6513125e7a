"""Screens that only say something and offer a way on."""

from __future__ import annotations

from liarsdice.ui.context import Context
from liarsdice.ui.messages import Outcome
from liarsdice.ui.screen import Screen
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say


class Notice(Screen):
    """A heading, a sentence, and ways on: each a sentence's key and an address."""

    template = "notice"

    def __init__(self, context: Context, heading: Say, text: Say, ways: dict[str, str]) -> None:
        super().__init__(context)
        self._heading, self._text, self._ways = heading, text, ways
        self.anyway: Say | None = None
        """The label of a button that presses `anyway`."""

    def title(self) -> Say:
        return self._heading

    def fields(self) -> Fields:
        ways = [{"label": Say(key), "address": address} for key, address in self._ways.items()]
        return {
            "text": self._text,
            "ways": ways,
            "busy": self.phase == "waiting",
            "anyway": self.anyway,
        }


def refusal(context: Context, reason: Say) -> Screen:
    """Says why an address leads nowhere."""
    return Notice(context, Say("refused.title"), reason, {"way.menu": ""})


class Fetching(Notice):
    """Stands in for a screen until Master and the review have arrived."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, Say("fetching.title"), Say("fetching.text"), {})
        self.phase = "waiting"

    def outcome(self, outcome: Outcome) -> None:
        if outcome == Outcome("late", ok=False):
            self.phase, self._text, self.anyway = "page", Say("fetching.failed"), Say("way.retry")

    def on_anyway(self, _: str) -> None:
        self.context.fetch_late()
        self.successor = Fetching(self.context)
