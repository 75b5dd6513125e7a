"""The chance to win a match from the stocks alone, and so what a round's ending is worth."""

from functools import lru_cache
from itertools import product

from liarsdice.bots.master.position import EXACT_CODES, ONES_CODES
from liarsdice.review.arithmetic import exp, total
from liarsdice.review.data import named_for
from liarsdice.review.features import EQUITY_INPUTS, FLAG, describe_opening
from liarsdice.review.opponents import Opponents, kind_of
from liarsdice.review.three_layers import run
from liarsdice.rules import (
    Call,
    Outcome,
    Round,
    Rules,
    call_outcome,
    is_right,
    live_seats,
    loss_outcome,
    outcome,
    widest_margin,
)

LEAST_STAKE = 0.005


@lru_cache(1024)
def opening_chance(rules: Rules, stock: tuple[int, ...], against: Opponents, opener: int) -> float:
    """A player's chance before the roll, if they play like Master. Seats count from theirs."""
    if not against:
        return 1.0
    (logit,) = run(named_for("equity", rules), opening_inputs(rules, stock, against, opener))
    return 1 / (1 + exp(-logit / FLAG))


def opening_inputs(
    rules: Rules, stock: tuple[int, ...], against: Opponents, opener: int
) -> list[int]:
    """What the network is told."""
    inputs, kinds = [0] * EQUITY_INPUTS, list(map(kind_of, against))
    kept = rules.dice_with(rules.lives) if rules.lives else 0
    ones, exact = ONES_CODES[rules.ones], EXACT_CODES[rules.exact_call]
    terms = ones, exact, rules.has_double, rules.loses_difference, kept
    describe_opening(terms, stock, kinds, opener, inputs)
    return inputs


def chance_after(rules: Rules, outcome: Outcome, player: int, against: Opponents) -> float:
    """A player's chance once a round has ended. `against` are their opponents in that round."""
    stock = outcome.stock
    if not stock[player]:
        return 0.0
    order, opener = live_seats(stock, player), live_seats(stock, outcome.opener)[0]
    left = tuple(against[(other - player) % len(stock) - 1] for other in order[1:])
    return opening_chance(rules, tuple(stock[p] for p in order), left, order.index(opener))


class Endings:
    """The mover's chance to win after each way in which a round can end."""

    def __init__(self, now: Round, against: Opponents) -> None:
        def after(ending: Outcome) -> float:
            return chance_after(now.rules, ending, now.mover, against)

        seats, you, widest = len(now.counts), now.mover, widest_margin(now.rules)
        lost, *spared = (after(loss_outcome(now, (you + ahead) % seats)) for ahead in range(seats))
        self.lost, self.doubted = lost, spared[0]
        """After the mover loses a die, and after the next player does."""
        self.stake = max(total(spared) / len(spared) - lost, LEAST_STAKE)
        """What a die is worth: the gap between another player's losing one, and the mover's."""
        ends = list(product(now.calls, range(-widest, widest + 1)))
        self.called = {end: after(call_outcome(now, *end)) for end in ends}
        """By the mover's call, and the margin of the bid."""
        following = (you + 1) % seats
        self.answered = {
            end: after(outcome(now, *end, caller=following, bidder=you)) for end in ends
        }
        """By the next player's call on the mover's raise, and its margin."""
        self._least = min(chance for end, chance in self.called.items() if not is_right(*end))
        right = (chance for end, chance in self.called.items() if is_right(*end))
        self._most = max(*spared, *right, self.answered[Call.LIAR, 0])

    def gaining(self, stakes: float) -> float:
        """A chance so many stakes above that after losing a die, as far as the round allows."""
        return max(min(self.lost + stakes * self.stake, self._most), self._least)
