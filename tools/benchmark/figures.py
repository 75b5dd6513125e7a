"""What the benchmarks' tables share."""

from collections.abc import Sequence
from math import comb
from statistics import median

Row = Sequence[str]


def median_with_interval(values: Sequence[float], style: str) -> str:
    """The median of six or more `values`, and its 95% interval by the sign test, in `style`."""
    ranked, count = sorted(values), len(values)
    outside = max(
        each
        for each in range(count // 2)
        if sum(comb(count, below) for below in range(each + 1)) / 2**count <= 0.025
    )
    low, high = ranked[outside], ranked[-1 - outside]
    return f"{median(ranked):{style}} ({low:{style}} to {high:{style}})"
