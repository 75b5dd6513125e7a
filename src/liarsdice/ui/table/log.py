"""The game so far, in words, for screens with room for it."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.engine import Sight, Table
from liarsdice.rules import Call, Reveal, Rules
from liarsdice.ui.cast import Cast
from liarsdice.ui.table.narration import tell_cost, tell_count, tell_move
from liarsdice.ui.words import Say, say


class RoundFields(TypedDict):
    number: int
    name: Say
    lines: list[Say]
    summary: list[Say]


class Log:
    """One game's. Finished rounds are told once, so a long game draws as fast as a short one."""

    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._past: dict[int, tuple[Table, RoundFields]] = {}

    def fields(self, sight: Sight) -> list[RoundFields]:
        """The rounds so far, newest first. This one's outcome is left to the reveal."""
        table = sight.table
        said = (move for move in table.moves if move.action is not Call.PASS)
        now = _round(table.round_number, [tell_move(self._cast, m) for m in said], [])
        return [now, *map(self._finished, reversed(sight.past))]

    def _finished(self, table: Table) -> RoundFields:
        # At a live table, a departure can take the place of a round's end.
        told = self._past.get(table.round_number)
        if told is None or told[0] is not table:
            names = tuple(map(self._cast.name, table.left))
            void = say.table.log_void(names=names)
            summary = self._summary(table.reveal, table.rules) if table.reveal else [void]
            told = self._past[table.round_number] = table, _round(table.round_number, [], summary)
        return told[1]

    def _summary(self, reveal: Reveal, rules: Rules) -> list[Say]:
        cast = self._cast
        return [
            say.table.move_bid(name=cast.name(reveal.bidder), action=reveal.bid),
            say.table.move_call(
                name=cast.name(reveal.caller), action=say.ui.call(call=reveal.call.value)
            ),
            *tell_count(reveal, rules),
            *tell_cost(cast, reveal, rules),
        ]


def _round(number: int, lines: list[Say], summary: list[Say]) -> RoundFields:
    name = say.ui.log_round(number=number)
    return {"number": number, "name": name, "lines": lines, "summary": summary}
