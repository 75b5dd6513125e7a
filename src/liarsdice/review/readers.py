"""What the two small networks that read the table have in common."""

from functools import cache

from liarsdice.bots.master.features import UNIT, at_least
from liarsdice.bots.master.network import Layer
from liarsdice.review.critic import odds
from liarsdice.review.data import read
from liarsdice.rules import Bid, Ones, Round

SCALE = 4 * UNIT
"""What 1.0 is, in their inputs and outputs."""


def run(name: str, features: list[float]) -> list[float]:
    """One network's outputs. No feature may be negative."""
    first, second, last = _layers(name)
    inputs = [int(feature * SCALE) for feature in features]
    return [output / SCALE for output in last.linear(second.hidden(first.hidden(inputs)))]


def flags(value: int, count: int) -> list[float]:
    """One flag for each value from 0, the last of which stands for all higher ones too."""
    return [float(n == min(value, count - 1)) for n in range(count)]


def chance_with(now: Round, bid: Bid, held: int = 0, seen: int = 0) -> float:
    """The chance of a bid to someone who sees `seen` dice, of which `held` count towards it."""
    return at_least(odds(), bid.quantity - held, now.total - seen, now.ones.sides(bid.face)) / UNIT


def about_table(now: Round, face: int) -> list[float]:
    """The features that do not depend on the bids."""
    return [
        *(now.ones is ones for ones in Ones),
        *flags(len(now.counts) - 2, 4),
        now.total / 20,
        2 / now.total,
        now.palifico,
        now.anyone_calls,
        face == 1,
        face == 6,
        face / 6,
    ]


@cache
def _layers(name: str) -> tuple[Layer, Layer, Layer]:
    data = read(name)
    first = Layer(data, 0)
    second = Layer(data, first.end)
    return first, second, Layer(data, second.end)
