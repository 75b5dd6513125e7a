"""Two games on the same dice, side by side."""

from __future__ import annotations

from dataclasses import replace
from itertools import zip_longest

from liarsdice.engine import Match, Record
from liarsdice.play import mark, parting
from liarsdice.rules import Call
from liarsdice.saves import Link, Purpose, Result, write_link
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.screen import Screen
from liarsdice.ui.stored import stored_game
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.table.telling import action_name, place_name, tell_cost, tell_move
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say


class CompareScreen(Screen):
    template = "compare"

    def __init__(self, context: Context, result: Result, mine: Record, theirs: Record) -> None:
        super().__init__(context)
        casts = (
            context.cast(result.players),
            context.cast(tuple(p._replace(name="") for p in result.players), False),
        )
        matches = mine.replay(), theirs.replay()
        seat, parted = casts[0].people[0], parting(mine, theirs)
        places = [match.place(seat) or 0 for match in matches]
        outcome = "tie" if places[0] == places[1] else "won" if places[0] < places[1] else "lost"
        difference = Say("compare.alike")
        if parted is not None:
            difference = Say(
                "compare.parted",
                number=matches[0].moves[parted].round_number,
                mine=action_name(mine.actions[parted]),
                theirs=action_name(theirs.actions[parted]),
            )
        sides = [_rounds(m, cast, seat, parted) for m, cast in zip(matches, casts, strict=True)]
        self._fields = {
            "id": result.id,
            "headline": Say(f"compare.{outcome}"),
            "difference": difference,
            "my_place": place_name(places[0]),
            "their_place": place_name(places[1]),
            "their_replay": write_link(Link(Purpose.REPLAY, casts[1].players, theirs)),
            "rounds": [
                {"number": number, "sides": [{"side": side} for side in pair]}
                for number, pair in enumerate(zip_longest(*sides), start=1)
            ],
        }

    def fields(self) -> Fields:
        return self._fields


def _rounds(match: Match, cast: Cast, seat: int, parted: int | None) -> list[Fields]:
    """Each round that the seat played: its own moves, the call, and what that cost."""
    return [
        {
            "mark": mark(reveal, seat).value,
            "lines": [
                {"line": tell_move(cast, move), "parted": at == parted}
                for at, move in enumerate(match.moves)
                if move.round_number == number
                and (at == parted or move.action is not Call.PASS)
                and (move.seat == seat or move.action is reveal.call)
            ],
            "cost": tell_cost(cast, reveal),
        }
        for number, reveal in enumerate(match.reveals, start=1)
        if reveal.hands[seat]
    ]


def open_compare(context: Context, text: str) -> Screen:
    """`#compare/ID`, for a game that came from a friend's link."""
    result, record, _ = stored_game(context, text)
    if not result.rival:
        raise RefusedError(Say("refused.game"))
    return CompareScreen(context, result, record, replace(record, actions=result.rival))
