"""Why one move is better than another, as data."""

from typing import NamedTuple

from liarsdice.review.arguments import Argument
from liarsdice.review.claims import Reason, Why
from liarsdice.review.grades import Grader
from liarsdice.review.opponents import Opponents
from liarsdice.review.outlook import Outlook, outlook
from liarsdice.rules import Action, View

_HOPELESS = 0.6
_MOST_REASONS = 2


class Explanation(NamedTuple):
    """Two moves side by side, and what decides between them."""

    view: View
    against: Opponents
    move: Outlook
    other: Outlook
    """The same as `move` only if that is forced."""
    close: bool
    """Whether their chances to win are too near to tell apart."""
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
    def cornered(self) -> bool:
        """Whether every move was bad, so that a lost die was not bad luck."""
        return any(reason.why is Why.CORNERED for reason in self.reasons)


class Analysis(Grader):
    """One position, valued once, and then asked about any of its moves."""

    def explain(self, move: Action, other: Action | None = None) -> Explanation:
        """Set `move` beside `other`, or else beside the best move or a tempting worse one.

        Raises `IllegalMoveError` unless both are legal.
        """
        first = outlook(self, move)
        second = outlook(self, self._rival(move) if other in (None, move) else other)
        better, worse = (second, first) if second.wins > first.wins else (first, second)
        close = not (self.gap(better.action, worse.action) and self.loss(worse.action))
        deciding = [] if close else Argument(self, better, worse).reasons()
        reasons = tuple([*self._cornered(first, second), *deciding][:_MOST_REASONS])
        return Explanation(self.view, self.against, first, second, close, reasons)

    def _rival(self, move: Action) -> Action:
        """The best move if `move` falls short. Otherwise what a player might have done instead."""
        if self.loss(move):
            return self.best
        view, values = self.view, self.values
        raises = [bid for bid in view.legal_bids() if bid != move]
        likeliest = [max(raises, key=view.chance)] if raises else []
        obvious: list[Action] = [*view.legal_calls(), *likeliest]
        for choices in (obvious, list(values)):
            if worse := [a for a in choices if self.gap(move, a) and self.loss(a)]:
                return max(worse, key=values.__getitem__)
        return max((a for a in values if a != move), key=values.__getitem__, default=move)

    def _cornered(self, *moves: Outlook) -> list[Reason]:
        least = min(move.fails for move in moves)
        for action in sorted(self.values, key=self.values.__getitem__, reverse=True):
            if least < _HOPELESS:
                return []
            least = min(least, outlook(self, action).fails)
        return [Reason(Why.CORNERED, least, least)] if least >= _HOPELESS else []
