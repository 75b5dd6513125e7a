"""Two games on the same dice, round by round."""

from __future__ import annotations

from itertools import zip_longest
from typing import TypedDict

from liarsdice.engine import Record, Table
from liarsdice.play import mark
from liarsdice.rules import Bid, Call
from liarsdice.ui.cast import Cast
from liarsdice.ui.table.narration import tell_cost, tell_count, tell_move
from liarsdice.ui.words import Say


class MoveFields(TypedDict):
    line: Say
    parted: bool


class SideFields(TypedDict):
    mark: str
    lines: list[MoveFields]
    count: list[Say]
    cost: list[Say]


class CellFields(TypedDict):
    side: SideFields | None


class RoundFields(TypedDict):
    number: int
    sides: list[CellFields]


def rounds(games: list[tuple[Record, Cast]], parted: int | None) -> list[RoundFields]:
    """`parted` is the index of the first action at which they differ."""
    sides = [_side(record, cast, parted) for record, cast in games]
    return [
        {"number": number, "sides": [{"side": side} for side in pair]}
        for number, pair in enumerate(zip_longest(*sides), start=1)
    ]


def _side(record: Record, cast: Cast, parted: int | None) -> list[SideFields]:
    seat = cast.people[0]
    return [
        {
            "mark": mark(table.reveal, seat).value,
            "lines": _lines(table, cast, parted),
            "count": tell_count(table.reveal, table.rules),
            "cost": tell_cost(cast, table.reveal),
        }
        for table in record.end().finished
        if table.reveal and table.counts[seat]
    ]


def _lines(table: Table, cast: Cast, parted: int | None) -> list[MoveFields]:
    """The person's own moves, the bid on which the games parted, the one called, and the call."""
    moves = list(enumerate(table.moves, start=table.earlier_moves))
    called = max(at for at, move in moves if isinstance(move.action, Bid))
    answered = None if parted is None else parted - 1
    return [
        {"line": tell_move(cast, move), "parted": at == parted}
        for at, move in moves
        if (at == parted or move.action is not Call.PASS)
        and (move.seat == cast.people[0] or at >= called or at == answered)
    ]
