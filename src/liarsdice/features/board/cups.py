"""The hidden cups, as the bids suggest them: shown, and drawn from."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Mapping
from itertools import accumulate
from typing import TypedDict

from liarsdice.engine import Hand
from liarsdice.review.holdings import Holding
from liarsdice.rules import FACES, View
from liarsdice.ui.words import Say, say

_TELLING = 0.13
"""By how much the bids must lift one die's average before that is marked."""


class AverageFields(TypedDict):
    read: Say
    plain: Say
    lifted: bool


class CupFields(TypedDict):
    name: Say
    holds: Say
    averages: list[AverageFields]


def seat_name(seat: int) -> Say:
    """Players are numbered in turn order, and you are the first."""
    return say.ui.player(number=seat + 1) if seat else say.ui.you()


def cup_fields(view: View, holding: Holding) -> CupFields:
    """One opponent's average count of each face, read from the bids and by the plain odds."""
    dice = view.counts[holding.player]
    return {
        "name": seat_name((holding.player - view.mover) % len(view.counts)),
        "holds": say.table.felt_dice(n=dice),
        "averages": [_average(holding.read[face], holding.plain[face], dice) for face in FACES],
    }


def _average(read: float, plain: float, dice: int) -> AverageFields:
    lifted = read - plain > _TELLING * dice**0.5
    return {"read": _decimal(read), "plain": _decimal(plain), "lifted": lifted}


def _decimal(number: float) -> Say:
    return say.board.decimal(average=round(10 * number) / 10)


def hands_at(chances: Mapping[Hand, float], *shares: float) -> list[Hand]:
    """The hand that lies each share, from 0 to 1, of the way through all the chances."""
    hands, ends = list(chances), list(accumulate(chances.values()))
    return [hands[bisect(ends, share * ends[-1], hi=len(hands) - 1)] for share in shares]
