"""Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system", whose symbols it uses."""

from collections.abc import Callable, Sequence
from math import exp, log, pi, sqrt
from typing import NamedTuple

SCALE = 400 / log(10)
"""The points of rating for each unit of log odds."""
_TAU = 0.5
_TOLERANCE = 1e-6


class Rating(NamedTuple):
    """An estimate of strength, its standard error, and how fast the strength seems to change."""

    value: float
    deviation: float = 0
    volatility: float = 0

    def after(self, games: Sequence[tuple["Rating", bool]]) -> "Rating":
        """The rating after a period of one or more games: each an opponent, and whether it won."""
        information = surprise = 0.0
        for opponent, won in games:
            g = 1 / sqrt(1 + 3 * (opponent.deviation / SCALE / pi) ** 2)
            expected = 1 / (1 + exp(g * (opponent.value - self.value) / SCALE))
            information += g * g * expected * (1 - expected)
            surprise += g * (won - expected)
        phi2 = (self.deviation / SCALE) ** 2
        sigma = _volatility(self.volatility, phi2 + 1 / information, surprise / information)
        phi2 = 1 / (1 / (phi2 + sigma**2) + information)
        return Rating(self.value + SCALE * phi2 * surprise, SCALE * sqrt(phi2), sigma)


def _volatility(sigma: float, variance: float, delta: float) -> float:
    start, excess = log(sigma**2), delta**2 - variance

    def f(x: float) -> float:
        grown = exp(x)
        return grown * (excess - grown) / (2 * (variance + grown) ** 2) - (x - start) / _TAU**2

    # The paper searches further down for a bracket, which only a tau above 2 can need.
    return exp(_root(f, start, log(excess) if excess > 0 else start - _TAU) / 2)


def _root(f: Callable[[float], float], a: float, b: float) -> float:
    """By the Illinois method."""
    at_a, at_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = f(c)
        if at_c * at_b <= 0:
            a, at_a = b, at_b
        else:
            at_a /= 2
        b, at_b = c, at_c
    return a
