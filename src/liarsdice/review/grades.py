"""Grading one move against the best one."""

from collections.abc import Sequence

from liarsdice.games import Fault
from liarsdice.review.opponents import SOUND
from liarsdice.review.report import Decision
from liarsdice.review.values import Valuation
from liarsdice.rules import Action, Bid, Call, View
from liarsdice.rules.families import CLASSIC

# Losses are in stakes, so that a slip counts the same whether the match is close or not.
SLIP, MISTAKE = 0.07, 0.2
_WELL_READ, _SURE_MISTAKE = {SOUND, "easy-1", "medium-1"}, 0.33
"""The critic reads other opponents and families less well, so there a mistake takes more."""
_VISIBLE, _PLAIN = 0.002, 0.02
"""At any stake, a gap in the chance to win is no slip under the first, and is over the second."""
_SURE_TO_BE_FALSE = 0.015
"""By how much a bid that the mover's own dice rule out must lead, to be the best move."""


class Grader(Valuation):
    """Grades the actions of one view by their values."""

    def __init__(self, view: View, against: str | Sequence[str] = SOUND) -> None:
        super().__init__(view, against)
        well_read = CLASSIC.has(view.rules) and _WELL_READ.issuperset(self.against)
        self._mistake = MISTAKE if well_read else _SURE_MISTAKE
        self.best = max(self.values, key=self._appeal)

    def _appeal(self, action: Action) -> float:
        view = self.view
        false = isinstance(action, Bid) and action.quantity > view.held(action.suit) + view.hidden
        return self.values[action] - _SURE_TO_BE_FALSE * false

    def gap(self, better: Action, worse: Action) -> float:
        """The stakes by which one action beats another; 0 if that is too little to be sure of."""
        gap = self.values[better] - self.values[worse]
        least = min(SLIP * self.stake, _PLAIN, self.values[better] / 2)
        return gap / self.stake if gap >= max(least, _VISIBLE) else 0.0

    def loss(self, action: Action) -> float:
        """The stakes that `action` gives up."""
        return self.gap(self.best, action)

    def grade(self, action: Action, at: int = 0) -> Decision:
        """Grade an action. Raises `IllegalMoveError` unless it is legal."""
        view, values = self.view, self.values
        view.check(action)
        loss = self.loss(action)
        best = self.best if loss else action
        return Decision(
            at,
            action,
            best,
            value=values[action],
            best_value=values[best],
            cost=values[best] - values[action],
            fault=self._fault(action) if loss >= self._mistake else None,
            bluff=_is_bluff(view, action),
        )

    def _fault(self, action: Action) -> Fault:
        best, exact, values = self.best, self.view.exact_call, self.values
        if exact in (action, best):
            return Fault.RASH_EXACT if action is exact else Fault.MISSED_EXACT
        if {action, best} == {Call.LIAR, Call.DOUBLE}:
            return Fault.RASH_DOUBLE if action is Call.DOUBLE else Fault.MISSED_DOUBLE
        if not (isinstance(action, Bid) and isinstance(best, Bid)):
            early = isinstance(action, Call) and action.doubts
            return Fault.EARLY_CALL if early else Fault.LATE_CALL
        on_face = [bid for bid in self.view.legal_bids() if bid.face == action.face]
        mended = max(on_face, key=values.__getitem__)
        if self.loss(mended) > self.loss(action) / 2:
            return Fault.WRONG_FACE
        if mended.zhai != action.zhai:
            return Fault.WRONG_ZHAI
        return Fault.OVERBID if action.quantity > mended.quantity else Fault.UNDERBID


def _is_bluff(view: View, action: Action) -> bool:
    """A bid on a face that the bidder lacks, unless it only follows the table on good odds."""
    if not isinstance(action, Bid) or view.held(action.suit):
        return False
    follows = view.standing is not None and view.standing.face == action.face
    return not follows or 2 * view.chance(action) < 1
