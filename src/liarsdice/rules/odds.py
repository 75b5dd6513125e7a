"""Exact odds for hidden dice, as counts of rolls out of `6 ** dice`."""

from functools import cache
from math import comb


def rolls_exactly(hits: int, dice: int, sides: int) -> int:
    """The rolls in which exactly `hits` dice show one of `sides` wanted sides."""
    if not 0 <= hits <= dice:
        return 0
    rolls: int = comb(dice, hits) * sides**hits * (6 - sides) ** (dice - hits)
    return rolls


@cache
def rolls_at_least(hits: int, dice: int, sides: int) -> int:
    """The rolls in which `hits` or more dice show one of `sides` wanted sides."""
    return sum(rolls_exactly(more, dice, sides) for more in range(max(hits, 0), dice + 1))
