"""Every legal action's chance to win the match, from the mover's view alone."""

from typing import NamedTuple

from liarsdice.review import equity
from liarsdice.review.critic import estimate
from liarsdice.review.duel import infer_die, solved_forecast
from liarsdice.review.forecast import Forecast, Verdicts, right_by_verdict
from liarsdice.rules import Action, Call, View


class Valuation(NamedTuple):
    """A position, valued."""

    forecasts: dict[Action, Forecast]
    values: dict[Action, float]
    stake: float
    """The chance to win that rides on one die."""


def assess(view: View) -> dict[Action, float]:
    """Every legal action's chance to win the match, from 0 to 1. The same on every platform."""
    return value_actions(view).values


def value_actions(view: View) -> Valuation:
    """Value every legal action, in the order of `legal_actions`."""
    stake = equity.stake(view)
    if reach := infer_die(view):
        forecasts = {a: solved_forecast(view, a, reach) for a in view.legal_actions()}
    else:
        forecasts = _forecasts(view, stake)
    return Valuation(forecasts, {action: p.value for action, p in forecasts.items()}, stake)


def _forecasts(view: View, stake: float) -> dict[Action, Forecast]:
    estimated = estimate(view)
    lost = equity.after_loss(view, view.mover)
    doubted = equity.after_loss(view, (view.mover + 1) % len(view.counts))

    def worth(if_true: float, bonuses: Verdicts) -> Verdicts:
        high, exact, spare = bonuses
        return (
            min(max(lost + stake * high, lost), 1.0),
            min(max(if_true + stake * exact, lost), 1.0),
            min(max(if_true + stake * spare, lost), 1.0),
        )

    forecasts: dict[Action, Forecast] = {}
    for bid in view.legal_bids():
        face = estimated.faces[bid.face]
        forecasts[bid] = Forecast(
            face.verdicts(bid.quantity), worth(doubted, face.bonuses[bid.quantity])
        )
    for call in view.legal_calls():
        standing = view.bids[-1]
        given: Verdicts
        if call is Call.PASS:
            given = worth(lost, estimated.passing)
        else:
            after = {right: equity.after_call(view, call, right=right) for right in (False, True)}
            given = [after[right] for right in right_by_verdict(call, standing)]
        forecasts[call] = Forecast(
            estimated.faces[standing.face].verdicts(standing.quantity), given
        )
    return forecasts
