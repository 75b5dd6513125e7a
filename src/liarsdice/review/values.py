"""Every legal action's chance to win the match, from the mover's view alone."""

from functools import cached_property

from liarsdice.review.arithmetic import exp
from liarsdice.review.corrections import corrected
from liarsdice.review.critic import Estimate, Sequel, estimate
from liarsdice.review.duel import infer_die, solved_forecast, solved_replies, solved_verdicts
from liarsdice.review.equity import Endings
from liarsdice.review.forecast import (
    TOO_HIGH,
    VERDICTS,
    Forecast,
    Replies,
    Verdicts,
    right_by_verdict,
)
from liarsdice.review.opponents import SOUND, Against, opponents_of
from liarsdice.rules import MIN_SEATS, Action, Bid, Call, View


class Valuation:
    """The one set of figures for a position and its opponents."""

    def __init__(self, view: View, against: Against = SOUND) -> None:
        self.view, self.against = view, opponents_of(view, against)
        self.endings = Endings(view, self.against)
        self.stake = self.endings.stake
        self._other_die = infer_die(view, self.against)
        self._exact_call = view.exact_call
        self._unbeatable = {bid for bid in view.legal_bids()[-6:] if not view.raises(bid)}
        self.forecasts = {action: self._forecast(action) for action in view.legal_actions()}
        self.values = {action: forecast.value for action, forecast in self.forecasts.items()}
        self.values |= corrected(view, self.against)

    def verdicts(self, bid: Bid) -> Verdicts:
        """The chances of each verdict on any bid, legal or not, given the bids so far."""
        if self._other_die:
            return solved_verdicts(self.view, bid, self._other_die)
        return self._estimate.faces[bid.face].verdicts(bid.quantity)

    def holds(self, bid: Bid) -> float:
        """The chance that any bid is true, given the bids so far."""
        return 1 - self.verdicts(bid)[TOO_HIGH]

    def replies(self, bid: Bid) -> Replies:
        """What follows a legal raise."""
        if self._other_die:
            return solved_replies(self.view, bid, self._other_die)
        by_verdict, duel = [], len(self.view.counts) == MIN_SEATS
        for sequel in self._sequels(bid):
            liar, exact, raised = self._answers(bid, sequel)
            by_verdict.append(
                (liar, exact, raised if duel else raised / (1 + exp(-sequel.returns)))
            )
        return Replies(*zip(*by_verdict, strict=True))

    @cached_property
    def _estimate(self) -> Estimate:
        return estimate(self.view, self.against)

    def _forecast(self, action: Action) -> Forecast:
        view, endings = self.view, self.endings
        if self._other_die:
            return solved_forecast(view, action, self._other_die)
        if isinstance(action, Bid):
            return Forecast(self.verdicts(action), self._worth_of_raise(action))
        if action is Call.PASS:
            worth = list(map(endings.gaining, self._estimate.passing))
        else:
            rights = right_by_verdict(action, view.bids[-1])
            worth = [endings.right[action] if right else endings.lost for right in rights]
        return Forecast(self.verdicts(view.bids[-1]), worth)

    def _worth_of_raise(self, bid: Bid) -> Verdicts:
        endings, worth = self.endings, []
        for how, sequel in zip(VERDICTS, self._sequels(bid), strict=True):
            liar, exact, raised = self._answers(bid, sequel)
            if_liar, if_exact = endings.answered[how]
            worth.append(liar * if_liar + exact * if_exact + raised * endings.gaining(sequel.gain))
        return worth

    def _sequels(self, bid: Bid) -> list[Sequel]:
        return self._estimate.faces[bid.face].sequels(bid.quantity)

    def _answers(self, bid: Bid, sequel: Sequel) -> tuple[float, float, float]:
        """The chances of Liar!, of the exact call, and of a raise."""
        liar = exp(sequel.liar)
        exact = exp(sequel.exact) if self._exact_call else 0.0
        raised = float(bid not in self._unbeatable)
        whole = liar + exact + raised
        return liar / whole, exact / whole, raised / whole
