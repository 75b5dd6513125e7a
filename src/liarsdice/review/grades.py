"""Grading one move against what Master would do."""

from liarsdice.bots import bot
from liarsdice.games import Fault
from liarsdice.review.report import Decision
from liarsdice.review.values import Valuation, value_actions
from liarsdice.rules import Action, Bid, Call, View

MASTER = "master-1"
"""The player that the critic was fitted to."""

# Losses are in stakes, so that a slip counts the same whether the match is close or not.
MISTAKE = 0.12
_NOISE = 0.01
_BEYOND_DOUBT = 0.22
"""Well past the error of the critic's gaps. Only so much outweighs Master's own choice."""
_IN_THE_MIX = 0.1
_A_FAVOURITE = 0.5


class Grader:
    """Grades the actions of one view, by their values and by how often Master takes each."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.valuation: Valuation = value_actions(view)
        weights = bot(MASTER).policy(view)
        top = max(weights.values())
        self.frequency = {action: weight / top for action, weight in weights.items()}
        """How often Master takes each action, as a share of its likeliest."""
        favourites = [action for action, share in self.frequency.items() if share >= _A_FAVOURITE]
        self.best = max(favourites, key=self.valuation.values.__getitem__)

    def loss(self, action: Action) -> float:
        """The stakes that `action` gives up; 0 if good play makes it."""
        values = self.valuation.values
        loss = (values[self.best] - values[action]) / self.valuation.stake
        mixed = self.frequency.get(action, 0) >= _IN_THE_MIX
        return loss if loss >= (_BEYOND_DOUBT if mixed else _NOISE) else 0.0

    def grade(self, action: Action, at: int = 0) -> Decision:
        """Grade an action. Raises `IllegalMoveError` unless it is legal."""
        view, values = self.view, self.valuation.values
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
            fault=self._fault(action) if loss >= MISTAKE else None,
            bluff=_is_bluff(view, action),
        )

    def _fault(self, action: Action) -> Fault:
        best, exact, values = self.best, self.view.exact_call, self.valuation.values
        if exact in (action, best):
            return Fault.RASH_EXACT if action is exact else Fault.MISSED_EXACT
        if not (isinstance(action, Bid) and isinstance(best, Bid)):
            return Fault.EARLY_CALL if action is Call.LIAR else Fault.LATE_CALL
        on_face = [bid for bid in self.view.legal_bids() if bid.face == action.face]
        mended = max(on_face, key=values.__getitem__)
        if self.loss(mended) > self.loss(action) / 2:
            return Fault.WRONG_FACE
        return Fault.OVERBID if action.quantity > mended.quantity else Fault.UNDERBID


def grade(view: View, action: Action) -> Decision:
    """Grade one action. Raises `IllegalMoveError` unless it is legal."""
    return Grader(view).grade(action)


def recommend(view: View) -> tuple[Action, float]:
    """Master's pick, and its chance to win the match."""
    grader = Grader(view)
    return grader.best, grader.valuation.values[grader.best]


def _is_bluff(view: View, action: Action) -> bool:
    """A bid on a face that the bidder lacks, unless it only follows the table on good odds."""
    if not isinstance(action, Bid) or view.held(action.face):
        return False
    follows = view.standing is not None and view.standing.face == action.face
    return not follows or 2 * view.chance(action) < 1
