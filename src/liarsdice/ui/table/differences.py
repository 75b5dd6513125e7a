"""The card that says what differs, in a first game under rules that are unlike the daily's."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.engine import Table
from liarsdice.rules import Rules
from liarsdice.ui.settings import Settings
from liarsdice.ui.table.narration import rules_name
from liarsdice.ui.words import Say, say

_SURPRISES = (
    "ones-stars",
    "ones-zhai",
    "loss-difference",
    "lives",
    "double-yes",
    "anyone-calls-exact",
    "palifico-open",
)
"""The settings that call for the card. The first tips teach the others."""
_ALSO_TOLD = ("ones-plain",)


class DifferencesFields(TypedDict):
    rules: Say
    lines: list[Say]


class Differences:
    """Nobody waits for the card. It stays until it is closed, or each person here has moved."""

    def __init__(self, settings: Settings, rules: Rules, people: tuple[int, ...]) -> None:
        self._settings, self._rules, self._unmoved = settings, rules, set(people)
        self._topics = _topics(rules) if people else []  # At a television, nobody would close it.

    def at(self, table: Table) -> DifferencesFields | None:
        """A reveal needs the room."""
        if table.reveal or not self._topics or self._settings.tips_read.issuperset(self._topics):
            return None
        lives, call = self._rules.lives, str(self._rules.exact_call)
        lines = [say.table.differs(topic=topic, n=lives, call=call) for topic in self._topics]
        return {"rules": rules_name(self._rules), "lines": lines}

    def moved(self, seat: int) -> None:
        """The person in that seat has moved, with the card on show."""
        self._unmoved.discard(seat)
        if not self._unmoved:
            self.close()

    def close(self) -> None:
        """It has been read, and will not come again."""
        self._settings.tips_read |= set(self._topics)


def _topics(rules: Rules) -> list[str]:
    present = {f"{option}-{value}" for option, value in rules.settings().items()}
    if rules.lives:
        present.add("lives")
    if not rules.exact_call:
        present.discard("anyone-calls-exact")
    found = [topic for topic in _SURPRISES if topic in present]
    return found and [topic for topic in _ALSO_TOLD if topic in present] + found
