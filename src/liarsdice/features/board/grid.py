"""Every sensible move's chance to win, laid out by quantity and face."""

from __future__ import annotations

from fractions import Fraction
from itertools import accumulate, groupby
from typing import NamedTuple, TypedDict

from liarsdice.bots import bot
from liarsdice.review.grades import MISTAKE, Grader
from liarsdice.review.opponents import MASTER
from liarsdice.review.outlook import outlook
from liarsdice.rules import FACES, Action, Bid, ranked_bids
from liarsdice.ui.coach.chances import estimate
from liarsdice.ui.coach.sentences import in_tenths, is_certain
from liarsdice.ui.table.narration import action_name
from liarsdice.ui.words import Say, Text, say

_SENSIBLE = 0.25
"""The most stakes that a sensible move gives up."""
_HOPELESS = 0.02
"""A bid that holds less often is not sensible, even where every move is as bad."""
_SHADES = (0.5, 0.32, MISTAKE, 0)
"""A move is one shade brighter for each of these losses that it stays within."""
_LEAST_ROWS = 3
_SLIM = 0.1
"""Below this chance to win, whole percentages would make most moves look alike."""


class MoveFields(TypedDict):
    """For `board/move.html`."""

    action: str
    chance: str
    percent: Fraction | Say
    call: Say | Bid | None
    ones: int | None
    shade: int
    best: bool
    chosen: bool
    mix: Fraction | None
    label: Text


class CellFields(TypedDict):
    move: MoveFields | None


class RowFields(TypedDict):
    quantity: int
    numbered: bool
    zhai: bool
    cells: list[CellFields]


class ColumnFields(TypedDict):
    face: int
    label: Say


class GridFields(TypedDict):
    calls: list[MoveFields]
    columns: list[ColumnFields]
    rows: list[RowFields]
    higher: bool
    has_zhai: bool
    mixture: Say


class _Row(NamedTuple):
    quantity: int
    zhai: bool


class Grid:
    """Read like a page, the bids run from lowest to highest."""

    def __init__(self, grader: Grader) -> None:
        self._grader, view = grader, grader.view
        # A bid on 1s may outrank larger ones, and then stands at the end of their row.
        ranked = ranked_bids(view.ones, 2 * view.total)
        heights = accumulate((bid.quantity for bid in ranked), max)
        self._heights = dict(zip(ranked, heights, strict=True))
        self._faces = FACES if ranked[0].face == 1 else (*FACES[1:], 1)
        self._rows = [(row, list(bids)) for row, bids in groupby(view.legal_bids(), self._row)]
        weights = bot(MASTER).policy(view)
        whole = sum(weights.values())
        self._mix = {action: weight / whole for action, weight in weights.items()}
        self.shown = max(
            _LEAST_ROWS, self._rows_up_to(*filter(self._is_sensible, view.legal_bids()))
        )
        """How many rows are on show."""

    def include(self, *actions: Action) -> None:
        """Show enough rows for these."""
        self.shown = max(self.shown, self._rows_up_to(*actions))

    def moves(self) -> list[Action]:
        """The calls, then the bids on show."""
        bids = [bid for _, row in self._rows[: self.shown] for bid in row]
        return [*self._grader.view.legal_calls(), *bids]

    def chance(self, action: Action) -> Fraction | Say:
        """A move's chance to win, as it is shown."""
        values = self._grader.values
        if values[action] in (0, 1) and is_certain(values[action], outlook(self._grader, action)):
            return Fraction(values[action])
        return (in_tenths if values[self._grader.best] < _SLIM else estimate)(values[action])

    def fields(self, chosen: Action | None) -> GridFields:
        view, rows = self._grader.view, self._rows[: self.shown]
        return {
            "calls": [self._move(call, chosen) for call in view.legal_calls()],
            "columns": columns(self._faces),
            "rows": [self._row_fields(row, bids, chosen) for row, bids in rows],
            "higher": self.shown < len(self._rows),
            "has_zhai": any(row.zhai for row, _ in rows),
            "mixture": self._mixture(),
        }

    def _row(self, bid: Bid) -> _Row:
        return _Row(self._heights[bid], self._grader.view.ones.is_zhai(bid.suit))

    def _rows_up_to(self, *actions: Action) -> int:
        wanted = {self._row(bid) for bid in actions if isinstance(bid, Bid)}
        return max((n for n, (row, _) in enumerate(self._rows, 1) if row in wanted), default=0)

    def _is_sensible(self, bid: Bid) -> bool:
        grader = self._grader
        if bid in self._mix or grader.values[bid] >= grader.values[grader.best]:
            return True
        return grader.loss(bid) < _SENSIBLE and grader.holds(bid) > _HOPELESS

    def _row_fields(self, row: _Row, bids: list[Bid], chosen: Action | None) -> RowFields:
        by_face = {bid.face: self._move(bid, chosen) for bid in bids}
        return {
            "quantity": row.quantity,
            "numbered": bids[0].quantity == row.quantity,
            "zhai": row.zhai,
            "cells": [{"move": by_face.get(face)} for face in self._faces],
        }

    def _move(self, action: Action, chosen: Action | None) -> MoveFields:
        value, best = self._grader.values[action], action == self._grader.best
        name, percent = action_name(action), self.chance(action)
        mix = _share(self._mix[action]) if action in self._mix else None
        told = say.board.move_best if best else say.board.move
        label = [told(move=name, chance=percent)]
        label += [say.board.move_mix(share=mix)] if mix else []
        bid = action if isinstance(action, Bid) else None
        return {
            "action": str(action),
            "chance": repr(value),
            "percent": percent,
            "call": None if bid else name,
            "ones": bid.quantity if bid and self._heights[bid] != bid.quantity else None,
            "shade": sum(self._grader.loss(action) <= loss for loss in _SHADES),
            "best": best,
            "chosen": action == chosen,
            "mix": mix,
            "label": label,
        }

    def _mixture(self) -> Say:
        likeliest, *others = sorted(self._mix, key=lambda action: -self._mix[action])
        if not others:
            return say.board.mix_always(move=action_name(likeliest))
        moves = tuple(
            say.board.mix_move(move=action_name(action), share=_share(self._mix[action]))
            for action in (likeliest, *others[:2])
        )
        return say.board.mix_most(moves=moves) if others[2:] else say.board.mix_all(moves=moves)


def columns(faces: tuple[int, ...]) -> list[ColumnFields]:
    """The heads of a table with a column for each face."""
    return [{"face": face, "label": say.board.face(face=face)} for face in faces]


def _share(share: float) -> Fraction:
    return Fraction(1) if share == 1 else estimate(share)
