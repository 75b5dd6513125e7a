"""Positions with a clear answer, found once by `tools/training/puzzles` and frozen."""

from datetime import date
from functools import cache
from typing import NamedTuple

from liarsdice.review.data import FOLDER
from liarsdice.rules import Action, View, parse_action

FIVE = "five"
RULES = "wild-ones"

# A released date never changes. More days would need a second cycle, from a date yet to come.
FIRST_DAY, DAYS = date(2026, 12, 1), 500
_A_DAY = 5


class Puzzle(NamedTuple):
    """A position and its right answers, the best first."""

    view: View
    answers: tuple[Action, ...]

    def __str__(self) -> str:
        return " ".join([*str(self.view).split()[1:], ">", *map(str, self.answers)])

    @classmethod
    def parse(cls, line: str) -> "Puzzle":
        """Read a line such as `5,4,5 14456 3x4 4x4 > 5x4 4x6`."""
        position, answers = line.split(">")
        return cls(View.parse(f"{RULES} {position}"), tuple(map(parse_action, answers.split())))


def path(source: str) -> str:
    """The file of `FIVE` or of a theme. Each run of five lines goes from easy to hard."""
    return f"{FOLDER}puzzles/{source}.txt"


def count(source: str) -> int:
    """How many puzzles a source has."""
    return len(_lines(source))


def puzzle(source: str, number: int) -> Puzzle:
    """One of a source's puzzles, counted from 0."""
    return Puzzle.parse(_lines(source)[number])


def numbers_on(day: date) -> range:
    """The puzzles of `FIVE` for any date."""
    first = (day - FIRST_DAY).days % DAYS * _A_DAY
    return range(first, first + _A_DAY)


@cache
def _lines(source: str) -> list[str]:
    with open(path(source), "rb") as file:  # noqa: PTH123 (the page has no pathlib)
        return file.read().decode().splitlines()
