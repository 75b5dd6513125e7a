"""The chance to win a match from the dice counts alone, and so what a round's ending is worth."""

from functools import cache, lru_cache

from liarsdice.bots.master.network import ONE, Layer
from liarsdice.review.arithmetic import exp, shares, total
from liarsdice.review.data import read
from liarsdice.rules import (
    MAX_DICE,
    MAX_SEATS,
    Call,
    Ones,
    Outcome,
    Round,
    Rules,
    call_outcome,
    live_seats,
    loss_outcome,
)

# The network was fitted to each of these presets, and other rules take the nearest.
FAMILIES = 4
WILD_ONES, SPOT_ON, DUDO, PUB = range(FAMILIES)
LEAST_STAKE = 0.005
FINE = MAX_DICE * ONE
"""What 1.0 is, in the layers' inputs and outputs."""


def opening_chances(rules: Rules, counts: tuple[int, ...]) -> list[float]:
    """Each player's chance among Masters, before the roll. Counts are listed from the opener."""
    return [1.0] if len(counts) == 1 else _chances(_family(rules), counts)


def after_loss(now: Round, loser: int) -> float:
    """The mover's chance once `loser` has paid a die."""
    return _after(now, loss_outcome(now, loser))


def after_call(now: Round, call: Call, *, right: bool) -> float:
    """The mover's chance after making a call, given whether it is right."""
    return _after(now, call_outcome(now, call, right=right))


def stake(now: Round) -> float:
    """What a die is worth to the mover: the gap between another player's losing one, and theirs."""
    after = [after_loss(now, loser) for loser in range(len(now.counts))]
    lost = after.pop(now.mover)
    return max(total(after) / len(after) - lost, LEAST_STAKE)


def _after(now: Round, outcome: Outcome) -> float:
    counts, mover = outcome.counts, now.mover
    if not counts[mover]:
        return 0.0
    order = live_seats(counts, outcome.opener)
    return opening_chances(now.rules, tuple(counts[p] for p in order))[order.index(mover)]


def _family(rules: Rules) -> int:
    if rules.exact_call:
        return SPOT_ON if rules.exact_call is Call.SPOT_ON else DUDO
    return WILD_ONES if rules.ones is Ones.WILD_DOUBLE else PUB


def describe(family: int, counts: tuple[int, ...]) -> list[int]:
    """The network's inputs: each count flagged, each count itself, and the family."""
    padded = counts + (0,) * (MAX_SEATS - len(counts))
    flags = [FINE * (dice == n) for dice in padded for n in range(MAX_DICE + 1)]
    return [
        *flags,
        *(ONE * dice for dice in padded),
        *(FINE * (family == n) for n in range(FAMILIES)),
    ]


@lru_cache(1024)
def _chances(family: int, counts: tuple[int, ...]) -> list[float]:
    first, second, last = _layers()
    logits = last.linear(second.hidden(first.hidden(describe(family, counts))))
    return shares([n * n * exp(logit / FINE) for n, logit in zip(counts, logits, strict=False)])


@cache
def _layers() -> tuple[Layer, Layer, Layer]:
    data = read("equity")
    first = Layer(data, 0)
    second = Layer(data, first.end)
    return first, second, Layer(data, second.end)
