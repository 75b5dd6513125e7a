"""The dice or lives that two players had left, round by round."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.ui.table.alongside import Course
from liarsdice.ui.words import Say, say


class SideFields(TypedDict):
    had: Say | None
    """None once that game was over."""
    stubs: list[str]
    hearts: list[str]


class RoundFields(TypedDict):
    rounds: Say
    sides: list[SideFields]
    span: int


def rounds(mine: Course, theirs: Course, split: int | None) -> list[RoundFields]:
    """Those before the round of the `split` were the same for both, and are one row.

    After it, only those are listed in which either player's stock changed.
    """
    last = max(len(mine.stock), len(theirs.stock))
    same = last if split is None else split - 1
    rows: list[RoundFields] = []
    if same:
        side: SideFields = {"had": say.compare.same(had=mine.tell(same)), "stubs": [], "hearts": []}
        rows.append({"rounds": say.compare.first_rounds(n=same), "sides": [side], "span": 2})
    for number in range(same + 1, last + 1):
        if number == last or any(it.after(number) != it.after(number - 1) for it in (mine, theirs)):
            sides = [_side(course, number) for course in (mine, theirs)]
            rows.append({"rounds": say.compare.one_round(n=number), "sides": sides, "span": 1})
    return rows


def _side(course: Course, number: int) -> SideFields:
    if number > len(course.stock):
        return {"had": None, "stubs": [], "hearts": []}
    left = course.after(number)
    lost = max(course.after(number - 1) - left, 0)
    marks = ["kept"] * left + ["lost"] * lost
    stubs, hearts = ([], marks) if course.rules.lives else (marks, [])
    return {"had": course.tell(number), "stubs": stubs, "hearts": hearts}
