"""The game so far, in words, for screens with room for it."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.engine import Sight
from liarsdice.rules import Call, Reveal, Rules
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.table.narration import tell_cost, tell_count, tell_move
from liarsdice.ui.words import Say


class LineFields(TypedDict):
    line: Say


class RoundFields(TypedDict):
    number: int
    name: Say
    lines: list[LineFields]
    summary: list[Say]


class Log:
    """One game's. Finished rounds are told once, so a long game draws as fast as a short one."""

    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._past: list[RoundFields] = []

    def fields(self, sight: Sight) -> list[RoundFields]:
        """The rounds so far, newest first. This one's outcome is left to the reveal."""
        table, rounds = sight.table, len(sight.past)
        for past in sight.past[len(self._past) :]:
            void = Say("log.void", names=tuple(map(self._cast.name, past.left)))
            summary = self._summary(past.reveal, past.rules) if past.reveal else [void]
            self._past.append(_round(past.round_number, [], summary))
        said = (move for move in table.moves if move.action is not Call.PASS)
        now = _round(table.round_number, [{"line": tell_move(self._cast, m)} for m in said], [])
        return [now, *reversed(self._past[:rounds])]

    def _summary(self, reveal: Reveal, rules: Rules) -> list[Say]:
        cast = self._cast
        return [
            cast.say("move.bid", reveal.bidder, action=reveal.bid),
            cast.say("move.call", reveal.caller, action=Say(f"call.{reveal.call}")),
            *tell_count(reveal, rules),
            *tell_cost(cast, reveal),
        ]


def _round(number: int, lines: list[LineFields], summary: list[Say]) -> RoundFields:
    name = Say("log.round", number=number)
    return {"number": number, "name": name, "lines": lines, "summary": summary}
