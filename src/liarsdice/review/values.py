"""Every legal action's chance to win the match, from the mover's view alone."""

from typing import NamedTuple

from liarsdice.review import equity
from liarsdice.review.critic import read_table
from liarsdice.review.duel import read_die, solved_prospect
from liarsdice.review.prospect import Prospect, Verdicts, right_by_verdict
from liarsdice.rules import Action, Call, View


class Outlook(NamedTuple):
    """A position, valued."""

    prospects: dict[Action, Prospect]
    values: dict[Action, float]
    stake: float
    """The chance to win that rides on one die."""


def assess(view: View) -> dict[Action, float]:
    """Every legal action's chance to win the match, from 0 to 1. The same on every platform."""
    return outlook(view).values


def outlook(view: View) -> Outlook:
    """Value every legal action, in the order of `legal_actions`."""
    stake = equity.stake(view)
    if reach := read_die(view):
        prospects = {a: solved_prospect(view, a, reach) for a in view.legal_actions()}
    else:
        prospects = _estimates(view, stake)
    return Outlook(prospects, {action: p.value for action, p in prospects.items()}, stake)


def _estimates(view: View, stake: float) -> dict[Action, Prospect]:
    reading = read_table(view)
    lost = equity.after_loss(view, view.mover)
    doubted = equity.after_loss(view, (view.mover + 1) % len(view.counts))

    def worth(if_true: float, reprieves: Verdicts) -> Verdicts:
        high, exact, spare = reprieves
        return (
            min(max(lost + stake * high, lost), 1.0),
            min(max(if_true + stake * exact, lost), 1.0),
            min(max(if_true + stake * spare, lost), 1.0),
        )

    prospects: dict[Action, Prospect] = {}
    for bid in view.legal_bids():
        face = reading.faces[bid.face]
        prospects[bid] = Prospect(
            face.verdicts(bid.quantity), worth(doubted, face.reprieves[bid.quantity])
        )
    for call in view.legal_calls():
        standing = view.bids[-1]
        given: Verdicts
        if call is Call.PASS:
            given = worth(lost, reading.passing)
        else:
            after = {right: equity.after_call(view, call, right=right) for right in (False, True)}
            given = [after[right] for right in right_by_verdict(call, standing)]
        prospects[call] = Prospect(reading.faces[standing.face].verdicts(standing.quantity), given)
    return prospects
