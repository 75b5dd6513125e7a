"""The graph of a rating, duel by duel, in a band as wide as its margin."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil, floor
from typing import TypedDict

from liarsdice.rating import Rating, margin
from liarsdice.ui.words import Say, say

_MOST_POINTS = 150
_MOST_STEPS = 5


class TickFields(TypedDict):
    at: str
    number: int


class GraphFields(TypedDict):
    summary: Say
    line: str
    band: str
    latest: str
    levels: list[TickFields]
    ticks: list[TickFields]


def graph_fields(ratings: Sequence[Rating]) -> GraphFields:
    """For a `history` of at least one duel. Both axes run from 0 to 100, the upright downwards."""
    duels, values = len(ratings) - 1, [round(rating.value) for rating in ratings]
    # The first duels' wide band is cut off, or it would flatten everything after them.
    reach = margin(ratings[-1])
    low, high = min(*values, values[-1] - reach), max(*values, values[-1] + reach)
    step = _step(high - low)
    bottom, top = floor(low / step) * step, ceil(high / step) * step

    def across(duel: int) -> str:
        return f"{100 * duel / duels:.1f}"

    def down(value: int) -> str:
        return f"{min(max(100 * (top - value) / (top - bottom), 0), 100):.1f}"

    shown = [*range(0, duels, ceil(duels / _MOST_POINTS)), duels]

    def edge(side: int) -> list[str]:
        return [f"{across(n)},{down(values[n] + side * margin(ratings[n]))}" for n in shown]

    return {
        "summary": say.ladder.rating_graph(n=duels, first=values[0], last=values[-1]),
        "line": " ".join(edge(0)),
        "band": " ".join([*edge(1), *reversed(edge(-1))]),
        "latest": down(values[-1]),
        "levels": [{"at": down(n), "number": n} for n in range(top, bottom - 1, -step)],
        "ticks": [{"at": across(n), "number": n} for n in range(0, duels + 1, _step(duels)) if n],
    }


def _step(span: int) -> int:
    """The least round number of which a few cover `span`."""
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * _MOST_STEPS >= span)
