"""Every legal action's chance to win the match, from the mover's view alone."""

from collections.abc import Iterator
from functools import cached_property

from liarsdice.games import is_reviewed
from liarsdice.review.arithmetic import exp, total
from liarsdice.review.corrections import corrected
from liarsdice.review.critic import Estimate, Sequel, estimate
from liarsdice.review.duel import infer_die, solved_forecast, solved_replies, solved_verdicts
from liarsdice.review.equity import Endings
from liarsdice.review.forecast import (
    EXACT,
    TOO_HIGH,
    VERDICTS,
    Forecast,
    Margins,
    Replies,
    Verdicts,
)
from liarsdice.review.opponents import SOUND, Against, opponents_of
from liarsdice.rules import MIN_SEATS, Action, Bid, Call, View, widest_margin


class Valuation:
    """The one set of figures for a position and its opponents."""

    def __init__(self, view: View, against: Against = SOUND) -> None:
        if not is_reviewed(view.rules):
            raise ValueError(f"moves cannot be valued under the rules {view.rules}")
        self.view, self.against = view, opponents_of(view, against)
        self.endings = Endings(view, self.against)
        self.stake = self.endings.stake
        self._other_die = infer_die(view, self.against)
        self._calls = view.calls
        self._widest = widest_margin(view.rules)
        self._unbeatable = {bid for bid in view.legal_bids()[-6:] if not view.raises(bid)}
        self.forecasts = {action: self._forecast(action) for action in view.legal_actions()}
        self.values = {action: forecast.value for action, forecast in self.forecasts.items()}
        self.values |= corrected(view, self.against)

    def verdicts(self, bid: Bid) -> Verdicts:
        """The chances of each verdict on any bid, legal or not, given the bids so far."""
        if self._other_die:
            return solved_verdicts(self.view, bid, self._other_die)
        return self._estimate.suits[bid.suit].verdicts(bid.quantity)

    def holds(self, bid: Bid) -> float:
        """The chance that any bid is true, given the bids so far."""
        return 1 - self.verdicts(bid)[TOO_HIGH]

    def margins(self, bid: Bid) -> Margins:
        """Those of any bid, given the bids so far."""
        return self._estimate.suits[bid.suit].margins(bid.quantity, self._widest)

    def replies(self, bid: Bid) -> Replies:
        """What follows a legal raise."""
        if self._other_die:
            return solved_replies(self.view, bid, self._other_die)
        by_verdict, duel = [], len(self.view.counts) == MIN_SEATS
        for sequel, answers in self._answers(bid):
            liar, second, raised = map(total, zip(*answers.values(), strict=True))
            returns = raised if duel else raised / (1 + exp(-sequel.returns))
            by_verdict.append((liar, second, returns))
        return Replies(*zip(*by_verdict, strict=True))

    def calls_on(self, action: Action) -> Iterator[tuple[Call, int, float]]:
        """Each call and margin with which a legal action may end the round, and its chance."""
        odds = self.forecasts[action].odds
        if isinstance(action, Bid):
            for chance, (_, answers) in zip(odds, self._answers(action), strict=True):
                for margin, shares in answers.items():
                    for call, share in zip(self._calls, shares, strict=False):
                        yield call, margin, chance * share
        elif action is not Call.PASS:
            for chance, margins in zip(odds, self.margins(self.view.bids[-1]), strict=True):
                yield from ((action, margin, chance * p) for margin, p in margins.items())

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
            worth = [
                total(p * endings.called[action, margin] for margin, p in margins.items())
                for margins in self.margins(view.bids[-1])
            ]
        return Forecast(self.verdicts(view.bids[-1]), worth)

    def _worth_of_raise(self, bid: Bid) -> Verdicts:
        answered, second_call, worth = self.endings.answered, self._calls[-1], []
        for sequel, answers in self._answers(bid):
            mean, if_raised = 0.0, self.endings.gaining(sequel.gain)
            for margin, (liar, second, raised) in answers.items():
                called = liar * answered[Call.LIAR, margin] + second * answered[second_call, margin]
                mean += called + raised * if_raised
            worth.append(mean)
        return worth

    def _answers(self, bid: Bid) -> Iterator[tuple[Sequel, dict[int, tuple[float, float, float]]]]:
        """Given each verdict: the chance of each margin with Liar!, the second call and a raise."""
        calls, raised = self._calls, float(bid not in self._unbeatable)
        sequels = self._estimate.suits[bid.suit].sequels(bid.quantity, doubles=Call.DOUBLE in calls)
        for how, sequel, margins in zip(VERDICTS, sequels, self.margins(bid), strict=True):
            second, answers = exp(sequel.second) if calls[1:] else 0.0, {}
            for margin, chance in margins.items():
                liar = exp(sequel.liar + sequel.slope * (how - EXACT - margin))
                whole = (liar + second + raised) / chance
                answers[margin] = liar / whole, second / whole, raised / whole
            yield sequel, answers
