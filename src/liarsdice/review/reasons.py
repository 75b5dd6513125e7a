"""Why one move is better than another, as data."""

from functools import cached_property
from typing import NamedTuple

from liarsdice.review.arguments import Argument
from liarsdice.review.claims import Reason, Why
from liarsdice.review.critic import FaceEstimate, estimate
from liarsdice.review.forecast import TOO_HIGH
from liarsdice.review.grades import Grader
from liarsdice.review.outlook import Outlook, outlook
from liarsdice.rules import Action, Bid, View

_LEVEL = 0.01
"""A gap of fewer stakes than this decides nothing."""
_CLEARLY = 0.05
"""A move is set beside one that is worse by at least so many stakes, if there is one."""
_HOPELESS = 0.6
_MOST_REASONS = 2


class Explanation(NamedTuple):
    """Two moves side by side, and what decides between them."""

    view: View
    move: Outlook
    other: Outlook
    """The same as `move` only if that is forced."""
    close: bool
    """Whether good play makes both, or nothing but the total tells them apart."""
    reasons: tuple[Reason, ...]
    """At most two, in the order to tell them."""

    @property
    def better(self) -> Outlook:
        """The move with the higher chance to win."""
        return self.other if self.other.wins > self.move.wins else self.move

    @property
    def worse(self) -> Outlook:
        """The move that is not `better`."""
        return self.move if self.other.wins > self.move.wins else self.other

    @property
    def faulted(self) -> bool:
        """Whether words may find fault with `move`."""
        return not self.close and self.other.wins > self.move.wins

    @property
    def cornered(self) -> bool:
        """Whether every move was bad, so that a lost die was not bad luck."""
        return any(reason.why is Why.CORNERED for reason in self.reasons)


class Analysis(Grader):
    """One position, valued once, and then asked about any of its moves.

    `next_bot`, the id of the computer player who moves next, sharpens the chance that a raise is
    called. It changes no value and no loss.
    """

    def __init__(self, view: View, next_bot: str | None = None) -> None:
        super().__init__(view)
        self._next_bot = next_bot

    def outlook(self, action: Action) -> Outlook:
        """Raises `IllegalMoveError` unless `action` is legal."""
        self.view.check(action)
        return outlook(self.view, action, self.valuation.forecasts[action], self._next_bot)

    def holds(self, bid: Bid) -> float:
        """The chance of any bid, read with the bids so far, even one that may not open a round."""
        forecast = self.valuation.forecasts.get(bid)
        odds = forecast.odds if forecast else self._faces[bid.face].verdicts(bid.quantity)
        return 1 - odds[TOO_HIGH]

    @cached_property
    def _faces(self) -> dict[int, FaceEstimate]:
        return estimate(self.view).faces

    def explain(self, move: Action, other: Action | None = None) -> Explanation:
        """Set `move` beside `other`, or else beside the best move or a tempting worse one."""
        first = self.outlook(move)
        second = self.outlook(self._rival(move) if other in (None, move) else other)
        better, worse = (second, first) if second.wins > first.wins else (first, second)
        gap = (better.wins - worse.wins) / self.valuation.stake
        decided = gap >= _LEVEL and self.loss(worse.action)
        deciding = Argument(self.view, better, worse, self.holds).reasons() if decided else []
        reasons = [*self._cornered(first, second), *deciding]
        return Explanation(self.view, first, second, not deciding, tuple(reasons[:_MOST_REASONS]))

    def _rival(self, move: Action) -> Action:
        """The best move if `move` falls short. Otherwise what a player might have done instead."""
        if self.loss(move):
            return self.best
        view, values = self.view, self.valuation.values
        raises = [bid for bid in view.legal_bids() if bid != move]
        likeliest = [max(raises, key=view.chance)] if raises else []
        obvious: list[Action] = [*view.legal_calls(), *likeliest]
        short = values[move] - _CLEARLY * self.valuation.stake
        for choices in (obvious, list(values)):
            if worse := [a for a in choices if values[a] < short and self.loss(a)]:
                return max(worse, key=values.__getitem__)
        return max((a for a in values if a != move), key=values.__getitem__, default=move)

    def _cornered(self, *moves: Outlook) -> list[Reason]:
        least = min(move.fails for move in moves)
        for action in sorted(self.valuation.values, key=self.valuation.values.__getitem__)[::-1]:
            if least < _HOPELESS:
                return []
            least = min(least, self.outlook(action).fails)
        return [Reason(Why.CORNERED, least, least)] if least >= _HOPELESS else []


def explain(
    view: View, move: Action, other: Action | None = None, *, next_bot: str | None = None
) -> Explanation:
    """Explain one move against another: see `Analysis`."""
    return Analysis(view, next_bot).explain(move, other)
