"""Strengths from results between pairs, by the Bradley-Terry model."""

from collections.abc import Mapping
from math import exp, sqrt
from typing import TypeAlias

from liarsdice.arena.score import Score

_Matrix: TypeAlias = list[list[float]]
_TOLERANCE = 1e-9


def fit(count: int, scores: Mapping[tuple[int, int], Score]) -> list[tuple[float, float]]:
    """Each player's strength above the average, in log odds, and its standard error.

    `scores` has the first player's score for every pair. Each pair is also given one match,
    shared equally, which keeps a perfect score finite.
    """
    strengths = [0.0] * count
    while True:
        slope = [0.0] * count
        # The constant part holds the average at zero.
        curvature = [[1.0] * count for _ in range(count)]
        noise = {}
        for (a, b), score in scores.items():
            chance, matches = 1 / (1 + exp(strengths[b] - strengths[a])), score.matches + 1
            surprise = score.wins + 0.5 - matches * chance
            variance = matches * chance * (1 - chance)
            for one, other, sign in ((a, b, 1), (b, a, -1)):
                slope[one] += sign * surprise
                curvature[one][one] += variance
                curvature[one][other] -= variance
            noise[a, b] = variance * score.matches / score.size
        inverse = _inverse(curvature)
        steps = [sum(x * y for x, y in zip(row, slope, strict=True)) for row in inverse]
        if (longest := max(map(abs, steps))) < _TOLERANCE:
            break
        # Newton's method, in steps short enough not to overshoot.
        strengths = [s + step / max(longest, 1) for s, step in zip(strengths, steps, strict=True)]
    errors = [
        sqrt(sum((row[a] - row[b]) ** 2 * variance for (a, b), variance in noise.items()))
        for row in inverse
    ]
    return list(zip(strengths, errors, strict=True))


def _inverse(matrix: _Matrix) -> _Matrix:
    """By Gauss-Jordan elimination. A positive definite matrix needs no pivoting."""
    size = len(matrix)
    rows = [[*row, *(float(n == k) for k in range(size))] for n, row in enumerate(matrix)]
    for n in range(size):
        pivot = [x / rows[n][n] for x in rows[n]]
        rows = [[x - row[n] * p for x, p in zip(row, pivot, strict=True)] for row in rows]
        rows[n] = pivot
    return [row[size:] for row in rows]
