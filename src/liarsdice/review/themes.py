"""What a position teaches, in a puzzle or a game. Each theme has both calls and raises."""

from collections.abc import Sequence

from liarsdice.review.forecast import TOO_HIGH, bid_at_issue
from liarsdice.review.values import Valuation
from liarsdice.rules import Action, Bid

_FEW_DICE = 5
_TELLING = 0.15
"""How far the bids must move the chance of the bid that the answer makes or calls."""


def themes_of(valuation: Valuation, answers: Sequence[Action]) -> set[str]:
    """Those of a position with these answers, the best first. It may have several, or none."""
    view, best = valuation.view, answers[0]
    standing, at_issue = view.standing, bid_at_issue(view, best)
    raises = [answer for answer in answers if isinstance(answer, Bid)]
    holds = 1 - valuation.forecasts[best].odds[TOO_HIGH]
    # A call belongs with the bluffs when going along with the table would have been one.
    bluffs = [not view.held(bid.suit) or valuation.holds(bid) < 0.5 for bid in raises]
    on_ones = any(bid and view.ones.sides(bid.suit) == 1 for bid in (standing, *raises))
    fits = {
        "calling": standing is not None and 0.15 <= view.chance(standing) <= 0.45,
        "ones": on_ones and view.ones.counts_as(1, 2),
        "reading": abs(holds - float(view.chance(at_issue))) >= _TELLING,
        "bluffing": all(bluffs) if raises else not view.held(at_issue.suit),
        "endgames": view.total <= _FEW_DICE,
    }
    return {theme for theme, fit in fits.items() if fit}
