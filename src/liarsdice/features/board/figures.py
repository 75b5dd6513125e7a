"""Runs of figures, which punctuation alone tells apart: "5,5,5 1 2 4 4 6"."""

from __future__ import annotations

from typing import TypeAlias

from liarsdice.features.board.lexicon import Piece
from liarsdice.rules import MAX_DICE, MIN_SEATS

Run: TypeAlias = list[Piece]


def digits(run: Run) -> tuple[int, ...]:
    return tuple(int(digit) for figure in run for digit in figure.word)


def parts(run: Run) -> list[Run]:
    """The run, or its two parts if it is written in two ways."""
    if len(run[-1].word) > 1:
        cut = len(run) - 1
    else:
        cut = 1 if len(run[0].word) > 1 else _change_of_punctuation(run)
    return [run[:cut], run[cut:]] if 0 < cut < len(run) else [run]


def _change_of_punctuation(run: Run) -> int:
    gaps = [figure.gap for figure in run[1:]]
    marks = [gap.strip(" ") for gap in gaps]
    cut = next((at for at, mark in enumerate(marks, 1) if mark != marks[0]), 0)
    # In "5 5 5 1,2,4,4,6" the commas hold the second part together, and the last space divides.
    rest = gaps[cut - 1 :]
    joined = cut > MIN_SEATS and not marks[0] and len(rest) > 1 and len(set(rest)) == 1
    return cut - 1 if joined and (rest[0] in (",", "-") or len(rest) == MAX_DICE - 1) else cut
