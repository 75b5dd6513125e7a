"""What a call stands to win. A value is 0 for losing a die or a life, `SURE` if another does."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from liarsdice.bots.v1.odds import SURE
from liarsdice.rules import Bid, Call, Round, Suit, View, call_outcome, outcome, widest_margin


def win_chance(stock: Sequence[int], player: int) -> int:
    """A rough chance, in millionths, that `player` wins the match from these dice or lives."""
    strengths = [left * (left + 1) for left in stock]
    return strengths[player] * SURE * SURE // sum(strengths)


def round_value(stock: tuple[int, ...], player: int, after: Sequence[int]) -> int:
    """What a round that leaves the stock at `after` is worth to `player`."""
    after_loss = [
        win_chance([left - (other == loser) for other, left in enumerate(stock)], player)
        for loser in range(len(stock))
    ]
    lost = after_loss.pop(player)
    spared = sum(after_loss) // len(after_loss)
    return (win_chance(after, player) - lost) * SURE // (spared - lost)


def exact_prize(view: View, call: Call) -> int:
    """The value to the viewer of making an exact call, and being right."""
    return round_value(view.stock, view.mover, call_outcome(view, call, 0).stock)


class Premium(NamedTuple):
    """What a doubt is worth to the viewer, beyond one that costs whoever is wrong just one.

    Only the double has any, and a call that costs the difference.
    """

    far_too_high: int
    steps: tuple[tuple[int, int], ...]
    """Margins, each with what is added if the count reaches it."""

    def expected(self, bid: Bid, chance: Callable[[int, Suit], int]) -> int:
        """Its mean, given the chance that the count reaches each quantity."""
        added = 0
        for margin, step in self.steps:
            added += step * chance(bid.quantity + margin, bid.suit)
        return self.far_too_high + added // SURE


_NONE = Premium(0, ())


def as_caller(view: View, call: Call) -> Premium:
    """The premium on doubting the standing bid. In a duel, it is the same for any later one."""
    if call is Call.LIAR and not view.rules.loses_difference:
        return _NONE
    return _premium(view.as_dealt, call, view.mover, view.bidder, True)


def as_bidder(view: View) -> Premium:
    """The premium on making a bid, if the next player says Liar!"""
    if not view.rules.loses_difference:
        return _NONE
    following = (view.mover + 1) % len(view.counts)
    return _premium(view.as_dealt, Call.LIAR, following, view.mover, False)


@lru_cache(64)
def _premium(now: Round, call: Call, caller: int, bidder: int, to_caller: bool) -> Premium:
    def value(made: Call, margin: int) -> int:
        after = outcome(now, made, margin, caller=caller, bidder=bidder).stock
        return round_value(now.stock, caller if to_caller else bidder, after)

    widest, usual = widest_margin(now.rules), (value(Call.LIAR, -1), value(Call.LIAR, 1))
    extra = {m: value(call, m) - usual[m >= 0] for m in range(-widest, widest + 1)}
    steps = [(margin, extra[margin] - extra[margin - 1]) for margin in list(extra)[1:]]
    return Premium(extra[-widest], tuple([step for step in steps if step[1]]))
