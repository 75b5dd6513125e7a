"""Running a network of three plain layers."""

from collections.abc import Sequence
from functools import cache

from liarsdice.bots.master.network import Layer
from liarsdice.review.data import read


def run(name: str, inputs: Sequence[int]) -> list[int]:
    """One network's outputs, in the units of its inputs. No input may be negative."""
    first, second, last = _layers(name)
    return last.linear(second.hidden(first.hidden(inputs)))


@cache
def _layers(name: str) -> tuple[Layer, Layer, Layer]:
    data = read(name)
    first = Layer(data, 0)
    second = Layer(data, first.end)
    return first, second, Layer(data, second.end)
