"""The chance to win, round by round, with mistakes and luck marked: `review/graph.html`."""

from __future__ import annotations

from bisect import bisect_right
from fractions import Fraction
from typing import TypedDict

from liarsdice.features.review.study import Luck, Study
from liarsdice.ui.coach.chances import estimate
from liarsdice.ui.words import Say, say

_MOST_TICKS = 8


class TickFields(TypedDict):
    number: int
    x: str


class MarkFields(TypedDict):
    at: int
    kind: str
    x: str
    y: str


class KeyFields(TypedDict):
    kind: str
    label: Say


class GraphFields(TypedDict):
    summary: Say
    line: str
    levels: list[Fraction]
    ticks: list[TickFields]
    marks: list[MarkFields]
    keys: list[KeyFields]


class Graph:
    """Each round is one step wide. Places are percentages, from the top left."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._starts = [at for at, _ in study.review.curve]
        self._chances = [chance for _, chance in study.review.curve]
        self._rounds = len(self._chances) - 1
        # Most lost games never reach an even chance, and would lie flat along the bottom.
        self._top = Fraction(1) if max(self._chances) > 0.5 else Fraction(1, 2)

    def fields(self) -> GraphFields:
        """The study must be prepared."""
        study, chances, rounds = self._study, self._chances, self._rounds
        # Luck stands where the cups were lifted, and a mistake where it was made.
        marks = [
            self._mark(move.at, f"luck-{luck.value}", self._round_end(move.at))
            for move in study.moves
            if (luck := study.luck(move))
        ]
        marks += [self._mark(m.at, "mistake", self._step(m.at)) for m in reversed(study.mistakes)]
        kinds = [mark["kind"] for mark in marks]
        every = -(-rounds // _MOST_TICKS)
        return {
            "summary": say.review.graph(
                start=estimate(chances[0]), peak=estimate(max(chances[:-1]))
            ),
            "line": " ".join(f"{self._x(n)},{self._y(n)}" for n in range(rounds + 1)),
            "levels": [self._top * share / 2 for share in (2, 1, 0)],
            "ticks": [
                {"number": ended.round_number, "x": self._x(n + 0.5)}
                for n, ended in enumerate(study.rounds)
                if n % every == 0
            ],
            "marks": marks,
            "keys": [
                {"kind": kind, "label": say.review.key(kind=kind, n=kinds.count(kind))}
                for kind in ("mistake", *(f"luck-{luck.value}" for luck in Luck))
                if kind in kinds
            ],
        }

    def cursor(self, at: int, revealed: bool) -> str:
        """How far across the game's move with that index stands, or the reveal after it."""
        return self._x(self._round_end(at) if revealed else self._step(at))

    def _round_end(self, at: int) -> int:
        return min(int(self._step(at)) + 1, self._rounds)

    def _step(self, at: int) -> float:
        """The rounds gone by, with a fraction for the part of this one."""
        done = bisect_right(self._starts, at) - 1
        if done >= self._rounds:
            return self._rounds
        start, end = self._starts[done : done + 2]
        return done + (at - start + 0.5) / (end - start + 1)

    def _mark(self, at: int, kind: str, step: float) -> MarkFields:
        return {"at": at, "kind": kind, "x": self._x(step), "y": self._y(step)}

    def _x(self, step: float) -> str:
        return f"{100 * step / self._rounds:.1f}"

    def _y(self, step: float) -> str:
        done = min(int(step), self._rounds - 1)
        before, after = self._chances[done : done + 2]
        return f"{100 - 100 * (before + (after - before) * (step - done)) / self._top:.1f}"
