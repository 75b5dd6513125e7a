"""The chance to win a match from the dice counts alone, and so what a round's ending is worth."""

from functools import lru_cache

from liarsdice.bots.master.position import EXACT_CODES, ONES_CODES
from liarsdice.review.arithmetic import exp, total
from liarsdice.review.features import EQUITY_INPUTS, FLAG, describe_opening
from liarsdice.review.opponents import Opponents, kind_of
from liarsdice.review.three_layers import run
from liarsdice.rules import (
    Call,
    Outcome,
    Round,
    Rules,
    call_outcome,
    live_seats,
    loss_outcome,
    outcome,
)

LEAST_STAKE = 0.005


@lru_cache(1024)
def opening_chance(rules: Rules, counts: tuple[int, ...], against: Opponents, opener: int) -> float:
    """A player's chance before the roll, if they play like Master. Seats count from theirs."""
    if not against:
        return 1.0
    inputs, kinds = [0] * EQUITY_INPUTS, list(map(kind_of, against))
    ones, exact = ONES_CODES[rules.ones], EXACT_CODES[rules.exact_call]
    describe_opening(ones, exact, counts, kinds, opener, inputs)
    (logit,) = run("equity", inputs)
    return 1 / (1 + exp(-logit / FLAG))


def chance_after(rules: Rules, outcome: Outcome, player: int, against: Opponents) -> float:
    """A player's chance once a round has ended. `against` are their opponents in that round."""
    counts = outcome.stock
    if not counts[player]:
        return 0.0
    order, opener = live_seats(counts, player), live_seats(counts, outcome.opener)[0]
    left = tuple(against[(other - player) % len(counts) - 1] for other in order[1:])
    return opening_chance(rules, tuple(counts[p] for p in order), left, order.index(opener))


class Endings:
    """The mover's chance to win after each way in which a round can end."""

    def __init__(self, now: Round, against: Opponents) -> None:
        def after(ending: Outcome) -> float:
            return chance_after(now.rules, ending, now.mover, against)

        seats, exact = len(now.counts), now.exact_call
        lost, *spared = (
            after(loss_outcome(now, (now.mover + ahead) % seats)) for ahead in range(seats)
        )
        self.lost, self.doubted = lost, spared[0]
        """After the mover loses a die, and after the next player does."""
        self.stake = max(total(spared) / len(spared) - lost, LEAST_STAKE)
        """What a die is worth: the gap between another player's losing one, and the mover's."""
        calls = (Call.LIAR, exact) if exact else (Call.LIAR,)
        self.right = {call: after(call_outcome(now, call, -call.doubts)) for call in calls}
        """After the mover makes a call that is right."""
        you, following = now.mover, (now.mover + 1) % seats
        pinned = after(outcome(now, exact, 0, caller=following, bidder=you)) if exact else lost
        self.answered = ((lost, spared[0]), (spared[0], pinned), (spared[0], spared[0]))
        """By the verdict on the mover's raise: after the next player's Liar!, and exact call."""
        self._most = max(*spared, *self.right.values())

    def gaining(self, stakes: float) -> float:
        """A chance so many stakes above that after losing a die, as far as the round allows."""
        return max(min(self.lost + stakes * self.stake, self._most), self.lost)
