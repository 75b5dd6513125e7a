"""Floating point that every Python rounds alike, as `math.exp` and `sum` do not."""

from collections.abc import Iterable
from functools import reduce
from operator import add


def total(terms: Iterable[float]) -> float:
    """The sum, from left to right."""
    return reduce(add, terms, 0.0)


def exp(power: float) -> float:
    """`e ** power`, within 0.1% for powers from -7 to 7. Always positive."""
    step = power / 256
    grown = 1 + step * (1 + step / 2)
    for _ in range(8):
        grown *= grown
    return grown


def shares(weights: list[float]) -> list[float]:
    """Weights scaled to add up to 1."""
    whole = total(weights)
    return [weight / whole for weight in weights]
