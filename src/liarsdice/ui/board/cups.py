"""The hidden cups, as the bids suggest them: shown, dealt, and asked what they would do."""

from __future__ import annotations

from bisect import bisect
from collections import Counter
from collections.abc import Mapping
from itertools import accumulate
from typing import TypedDict

from liarsdice.bots import bot
from liarsdice.engine import Hand
from liarsdice.review.grades import MASTER
from liarsdice.review.holdings import Holding
from liarsdice.rules import FACES, Action, Call, Round, View
from liarsdice.ui.scheduler import Job
from liarsdice.ui.words import Say

_SAMPLES = 24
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
    return Say("cast.player", number=seat + 1) if seat else Say("cast.you")


def cup_fields(view: View, holding: Holding) -> CupFields:
    """One opponent's average count of each face, read from the bids and by the plain odds."""
    dice = view.counts[holding.player]
    return {
        "name": seat_name((holding.player - view.mover) % len(view.counts)),
        "holds": Say("felt.dice", n=dice),
        "averages": [_average(holding.read[face], holding.plain[face], dice) for face in FACES],
    }


def _average(read: float, plain: float, dice: int) -> AverageFields:
    lifted = read - plain > _TELLING * dice**0.5
    return {"read": _decimal(read), "plain": _decimal(plain), "lifted": lifted}


def _decimal(number: float) -> Say:
    whole, tenths = divmod(round(10 * number), 10)
    return Say("board.decimal", whole=whole, tenths=tenths)


def hands_at(chances: Mapping[Hand, float], *shares: float) -> list[Hand]:
    """The hand that lies each share, from 0 to 1, of the way through all the chances."""
    hands, ends = list(chances), list(accumulate(chances.values()))
    return [hands[bisect(ends, share * ends[-1], hi=len(hands) - 1)] for share in shares]


def likely_moves(now: Round, hands: Mapping[Hand, float]) -> Job[dict[Action, float]]:
    """How often Master, to move with one of those hands, makes each move."""
    if len(hands) > _SAMPLES:
        drawn = Counter(hands_at(hands, *((n + 0.5) / _SAMPLES for n in range(_SAMPLES))))
        hands = {hand: times / _SAMPLES for hand, times in drawn.items()}
    moves: dict[Action, float] = {}
    for done, (hand, chance) in enumerate(hands.items(), 1):
        view = View(now.rules, now.counts, now.bids, now.passes, now.palifico, hand=hand)
        weights = bot(MASTER).policy(view)
        whole = sum(weights.values())
        for action, weight in weights.items():
            moves[action] = moves.get(action, 0) + chance * weight / whole
        yield done / len(hands)
    return moves


def with_calls_at(moves: Mapping[Action, float], called: float) -> dict[Action, float]:
    """The same moves, with the calls making up `called` of them and the raises the rest."""
    calls = {move: chance for move, chance in moves.items() if isinstance(move, Call) and chance}
    raises = {move: chance for move, chance in moves.items() if move not in calls and chance}
    parts = ((calls or {Call.LIAR: 1}, called), (raises, 1 - called))
    return {
        move: share * chance / sum(part.values())
        for part, share in parts
        for move, chance in part.items()
    }
