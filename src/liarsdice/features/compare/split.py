"""The move at which two games on the same dice parted."""

from __future__ import annotations

from fractions import Fraction
from typing import TypedDict

from liarsdice.engine import Record, Timeline
from liarsdice.rules import Bid
from liarsdice.ui.cast import Cast
from liarsdice.ui.table.felt import Felt, FeltFields
from liarsdice.ui.table.narration import action_name
from liarsdice.ui.table.pieces import BidFields, bid_fields
from liarsdice.ui.words import Say, Text, say


class WorthFields(TypedDict):
    wins: Fraction | Say


class MoveFields(TypedDict):
    who: Text
    chip: BidFields | None
    move: Say | Bid
    worth: WorthFields | None
    better: bool


class SplitFields(FeltFields):
    where: Say
    moves: list[MoveFields]
    board: str | None


class Split:
    """`at` is the index of that move, which is always the player's."""

    def __init__(self, mine: Record, theirs: Record, at: int, cast: Cast, name: Text) -> None:
        timeline, seat = Timeline(mine), cast.people[0]
        table = timeline.before(at)
        self._sight, self._players = timeline.end.sight(seat, at=table), cast.players
        self._actions = mine.actions[at], theirs.actions[at]
        self.round_number = table.round_number
        suit = table.now.standing.suit if table.now.standing else None
        self.fields: SplitFields = {
            **Felt(self._sight, cast, seat, suit).fields([]),
            "where": say.compare.split(number=table.round_number),
            "moves": [
                {
                    "who": who,
                    "chip": bid_fields(action) if isinstance(action, Bid) else None,
                    "move": action_name(action),
                    "worth": None,
                    "better": False,
                }
                for who, action in zip((say.ui.you(), name), self._actions, strict=True)
            ],
            "board": None,
        }

    def weigh(self) -> None:
        """Add what each move was worth, as the board shows it. This needs the bundle `COACH`."""
        from liarsdice.ui.coach.versus import versus

        columns, board = versus(self._sight, self._players, *self._actions)
        moves: list[MoveFields] = [
            {**move, "worth": {"wins": column["wins"]}, "better": column["better"]}
            for move, column in zip(self.fields["moves"], columns, strict=True)
        ]
        self.fields = {**self.fields, "moves": moves, "board": board}
