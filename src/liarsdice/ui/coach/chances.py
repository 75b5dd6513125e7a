"""How the review's chances are shown."""

from fractions import Fraction


def estimate(chance: float) -> Fraction:
    """An estimated chance, which is never shown as certain."""
    return Fraction(min(max(round(chance * 100), 1), 99), 100)
