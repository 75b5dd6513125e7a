"""Logarithms in whole numbers, so that every device agrees."""

BIT = 8
"""A doubling, in the steps that `log` counts."""
_FRACTIONS = (4096, 3756, 3444, 3158, 2896, 2656, 2435, 2233)


def log(number: int) -> int:
    """The logarithm of a positive number, rounded down."""
    power: int = number**BIT
    return power.bit_length() - 1


def faded(steps: int) -> int:
    """4096, halved for each `BIT` steps."""
    return _FRACTIONS[steps % BIT] >> steps // BIT
