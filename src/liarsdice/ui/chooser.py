"""Where did you learn it? Every screen that chooses rules asks it with `chooser/chooser.html`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypedDict

from liarsdice.rules import Rules
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Focus
from liarsdice.ui.named_rules import NAMED, name_of
from liarsdice.ui.screen import Handlers
from liarsdice.ui.words import Say, say

BUNDLE = "chooser"
ANSWERS = ("wild-ones", "dudo", "perudo", "spot-on", "pub", "bluff", "dahua", "liars-bar")
"""All of `NAMED`, with like games together."""


class AnswerFields(TypedDict):
    preset: str
    label: Say
    known_as: Say
    blurb: Say
    current: bool


class ChooserFields(TypedDict):
    chosen: Say
    blurb: Say
    unasked: bool
    answers: list[AnswerFields]
    answered: int
    """How often. Each answer makes the list anew, which folds it and guards what it uncovers."""


class Chooser:
    """Remembers each answer, and gives its rules to `use`."""

    def __init__(self, context: Context, use: Callable[[Rules], object]) -> None:
        self._context, self._use, self._answered = context, use, 0

    def handlers(self) -> Handlers:
        """For the screen to add to its own."""
        return {"preset": self._answer}

    def _answer(self, name: str) -> None:
        self._context.settings["preset"] = name
        self._answered += 1
        self._use(NAMED[name])
        self._context.do(Focus("chosen-rules"))

    def fields(self, rules: Rules) -> ChooserFields:
        """Under house rules, no answer is current."""
        chosen = name_of(rules)
        return {
            "chosen": say.chooser.chosen(rules=say.ui.rules(preset=chosen)),
            "blurb": say.chooser.blurb(preset=chosen),
            "unasked": not self._context.settings.has("preset"),
            "answers": [
                {
                    "preset": name,
                    "label": say.ui.rules(preset=name),
                    "known_as": say.chooser.known_as(preset=name),
                    "blurb": say.chooser.blurb(preset=name),
                    "current": name == chosen,
                }
                for name in ANSWERS
            ],
            "answered": self._answered,
        }
