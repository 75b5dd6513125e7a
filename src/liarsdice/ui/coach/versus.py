"""Two moves that were made from one position, valued as the analysis board values them."""

from __future__ import annotations

from liarsdice.engine import Sight
from liarsdice.games import Player
from liarsdice.review import Analysis
from liarsdice.review.opponents import opponents_at
from liarsdice.rules import Action
from liarsdice.ui.board_address import board_address
from liarsdice.ui.coach.card import ColumnFields, reasons_fields


def versus(
    sight: Sight, players: tuple[Player, ...], move: Action, other: Action
) -> tuple[list[ColumnFields], str]:
    """The figures for each, and the board's address for the two side by side."""
    view, against = sight.view(), opponents_at(sight.table, players)
    columns = reasons_fields(Analysis(view, against).explain(move, other), None)["columns"]
    return columns, board_address(view, move, against=against, versus=other)
