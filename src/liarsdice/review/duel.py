"""One die each, worked out die by die against Master's solved policy."""

from typing import TypeAlias

from liarsdice.bots.master.endgame import solved_policy
from liarsdice.review.arithmetic import shares, total
from liarsdice.review.forecast import (
    VERDICTS,
    Forecast,
    Replies,
    Verdicts,
    bid_at_issue,
    right_by_verdict,
    verdict,
)
from liarsdice.review.opponents import KINDS, MASTER, SOUND, Opponents, kind_of
from liarsdice.rules import FACES, Action, Bid, Call, View, is_right
from liarsdice.rules.families import CLASSIC

ByDie: TypeAlias = dict[int, float]
"""For each die that the other player may hold: the chance that they do, and that play came here."""

_RARE = 0.01
"""Solved play says too little about a player whose bids it makes less often than this."""


def infer_die(view: View, against: Opponents) -> ByDie:
    """The other die, if this is one die each against solved play, which often makes their bids."""
    solved = view.counts == (1, 1) and CLASSIC.has(view.rules)
    if not solved or KINDS[kind_of(against[0])] not in (SOUND, MASTER):
        return {}
    reach = dict.fromkeys(FACES, 1 / len(FACES))
    for turn in range(1 - view.mover, len(view.bids), 2):
        reach = _replies(view, view.bids[:turn], reach).get(view.bids[turn], {})
    return reach if total(reach.values()) >= _RARE else {}


def solved_forecast(view: View, action: Action, reach: ByDie) -> Forecast:
    """How `action` turns out, with the best play after it."""
    won, bid = _wins(view, view.bids, action, reach), bid_at_issue(view, action)
    odds, gains = _by_verdict(view, bid, reach), _by_verdict(view, bid, won)
    # A verdict that solved play rules out may still come, and is then taken to settle the round.
    if isinstance(action, Call):
        settled = right_by_verdict(action)
    else:
        settled = [not right for right in right_by_verdict(Call.LIAR)]
    worth = [gains[how] / odds[how] if odds[how] else float(settled[how]) for how in VERDICTS]
    return Forecast(shares(odds), worth)


def solved_verdicts(view: View, bid: Bid, reach: ByDie) -> Verdicts:
    """The chances of each verdict on any bid."""
    return shares(_by_verdict(view, bid, reach))


def solved_replies(view: View, bid: Bid, reach: ByDie) -> Replies:
    """How solved play answers a raise."""
    # Under a verdict that solved play rules out, the trace makes the answer Liar!
    liar, exact, raised = ([trace] * len(VERDICTS) for trace in (1e-12, 0.0, 0.0))
    for reply, part in _replies(view, (*view.bids, bid), reach).items():
        kind = raised if isinstance(reply, Bid) else liar if reply is Call.LIAR else exact
        for die, chance in part.items():
            kind[verdict(bid, _count(view, bid, die))] += chance
    by_verdict = (shares(list(kinds)) for kinds in zip(liar, exact, raised, strict=True))
    return Replies(*zip(*by_verdict, strict=True))


def _by_verdict(view: View, bid: Bid, chances: ByDie) -> list[float]:
    found = [0.0] * len(VERDICTS)
    for die, chance in chances.items():
        found[verdict(bid, _count(view, bid, die))] += chance
    return found


def _wins(view: View, bids: tuple[Bid, ...], action: Action, reach: ByDie) -> ByDie:
    if isinstance(action, Call):
        return {die: p for die, p in reach.items() if _right(view, action, bids[-1], die)}
    won = dict.fromkeys(reach, 0.0)
    for reply, part in _replies(view, (*bids, action), reach).items():
        if isinstance(reply, Call):
            gained = {die: p for die, p in part.items() if not _right(view, reply, action, die)}
        else:
            gained = _best(view, (*bids, action, reply), part)
        for die, chance in gained.items():
            won[die] += chance
    return won


def _best(view: View, bids: tuple[Bid, ...], reach: ByDie) -> ByDie:
    """Only the raise likeliest to hold is tried: all of them take ten times as long, for little."""

    def holds(bid: Bid) -> float:
        return total(p for die, p in reach.items() if _count(view, bid, die) >= bid.quantity)

    actions = (
        Call.LIAR,
        view.exact_call,
        max(view.raises(bids[-1])[::-1], key=holds, default=None),
    )
    outcomes = (_wins(view, bids, action, reach) for action in actions if action)
    return max(outcomes, key=lambda won: total(won.values()))


def _replies(view: View, bids: tuple[Bid, ...], reach: ByDie) -> dict[Action, ByDie]:
    """`reach`, split by the other player's answer to `bids`."""
    replies: dict[Action, ByDie] = {}
    for die, chance in reach.items():
        weights = solved_policy(View(view.rules, view.counts, bids, hand=(die,)))
        whole = sum(weights.values())
        for reply, weight in weights.items():
            replies.setdefault(reply, {})[die] = chance * (weight / whole)
    return replies


def _right(view: View, call: Call, bid: Bid, die: int) -> bool:
    return is_right(call, _count(view, bid, die) - bid.quantity)


def _count(view: View, bid: Bid, die: int) -> int:
    ones = view.ones
    return ones.counts_as(view.hand[0], bid.face) + ones.counts_as(die, bid.face)
