"""The player's moves, a round to a row: `review/moves.html`."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.engine import Table
from liarsdice.features.review.study import OwnMove, Study
from liarsdice.rules import Bid
from liarsdice.ui.cast import Cast
from liarsdice.ui.table.narration import action_name, tell_cost
from liarsdice.ui.table.pieces import BidFields, bid_fields
from liarsdice.ui.words import Say, say


class MoveFields(TypedDict):
    at: int
    raised: BidFields | None
    name: Say | Bid
    grade: str
    word: Say
    luck: str | None
    swing: Say | None
    current: bool


class RowFields(TypedDict):
    number: int
    end: int
    end_label: Say
    outcome: list[Say]
    change: Say | None
    played: list[MoveFields]


def row_fields(study: Study, ended: Table, cast: Cast) -> RowFields:
    """One round's, with no move marked as current."""
    reveal = ended.reveal
    change = -reveal.losses[study.seat] if reveal else 0
    return {
        "number": ended.round_number,
        "end": ended.move_count - 1,
        "end_label": say.review.round_end(number=ended.round_number),
        "outcome": tell_cost(cast, reveal, ended.rules) if reveal else [],
        "change": say.table.felt_change(change=change) if change else None,
        "played": [_move(study, move) for move in study.moves if move.ended is ended],
    }


def marked(row: RowFields, current: OwnMove | None) -> RowFields:
    """`row`, with the move on the card marked if it is there."""
    if current is None or current.ended.round_number != row["number"]:
        return row
    return {**row, "played": [{**m, "current": m["at"] == current.at} for m in row["played"]]}


def _move(study: Study, move: OwnMove) -> MoveFields:
    grade, luck, name = study.grade(move).value, study.luck(move), action_name(move.action)
    return {
        "at": move.at,
        "raised": bid_fields(move.action) if isinstance(move.action, Bid) else None,
        "name": name,
        "grade": grade,
        "word": say.review.grade(grade=grade),
        "luck": f"luck-{luck.value}" if luck else None,
        "swing": say.review.swing(luck=luck.value) if luck else None,
        "current": False,
    }
