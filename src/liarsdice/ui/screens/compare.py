"""Two games on the same dice, side by side."""

from __future__ import annotations

from dataclasses import replace
from itertools import zip_longest
from typing import TypedDict

from liarsdice.engine import Record, State, Timeline
from liarsdice.formats import Link, Purpose, write_link
from liarsdice.games import Result
from liarsdice.play import mark, parting
from liarsdice.rules import Call
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.screen import Screen
from liarsdice.ui.stored import stored_game
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.table.narration import action_name, place_name, tell_cost, tell_move
from liarsdice.ui.words import Say


class MoveFields(TypedDict):
    line: Say
    parted: bool


class SideFields(TypedDict):
    mark: str
    lines: list[MoveFields]
    cost: list[Say]


class CellFields(TypedDict):
    side: SideFields | None


class RowFields(TypedDict):
    number: int
    sides: list[CellFields]


class CompareFields(TypedDict):
    id: str
    headline: Say
    difference: Say
    my_place: Say
    their_place: Say
    their_replay: str
    rounds: list[RowFields]


class CompareScreen(Screen):
    template = "compare"

    def __init__(self, context: Context, result: Result, mine: Record, theirs: Record) -> None:
        super().__init__(context)
        unnamed = tuple(player._replace(name="") for player in result.players)
        casts = context.cast(result.players), context.cast(unnamed, mine=False)
        timeline, seat, parted = Timeline(mine), casts[0].people[0], parting(mine, theirs)
        ends = timeline.end, theirs.end()
        my_place, their_place = (end.table.places[seat] or 0 for end in ends)
        outcome = "tie" if my_place == their_place else "won" if my_place < their_place else "lost"
        difference = Say("compare.alike")
        if parted is not None:
            difference = Say(
                "compare.parted",
                number=timeline.before(parted).round_number,
                mine=action_name(mine.actions[parted]),
                theirs=action_name(theirs.actions[parted]),
            )
        sides = [_rounds(end, cast, seat, parted) for end, cast in zip(ends, casts, strict=True)]
        self._fields: CompareFields = {
            "id": result.id,
            "headline": Say(f"compare.outcome.{outcome}"),
            "difference": difference,
            "my_place": place_name(my_place),
            "their_place": place_name(their_place),
            "their_replay": write_link(Link(Purpose.REPLAY, unnamed, theirs)),
            "rounds": [
                {"number": number, "sides": [{"side": side} for side in pair]}
                for number, pair in enumerate(zip_longest(*sides), start=1)
            ],
        }

    def title(self) -> Say:
        return Say("compare.title")

    def fields(self) -> CompareFields:
        return self._fields


def _rounds(end: State, cast: Cast, seat: int, parted: int | None) -> list[SideFields]:
    """Each round that the seat played: its own moves, the call, and what that cost."""
    return [
        {
            "mark": mark(table.reveal, seat).value,
            "lines": [
                {"line": tell_move(cast, move), "parted": at == parted}
                for at, move in enumerate(table.moves, start=table.earlier_moves)
                if (at == parted or move.action is not Call.PASS)
                and (move.seat == seat or move.action is table.call)
            ],
            "cost": tell_cost(cast, table.reveal),
        }
        for table in end.finished
        if table.reveal and table.counts[seat]
    ]


def open_compare(context: Context, text: str) -> Screen:
    """`#compare/ID`, for a game that came from a friend's link."""
    result, record, _ = stored_game(context, text)
    if not result.rival:
        raise RefusedError(Say("refused.game"))
    return CompareScreen(context, result, record, replace(record, actions=result.rival))
