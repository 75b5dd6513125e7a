"""Every legal action's chance to win the match, from the mover's view alone."""

from typing import NamedTuple

from liarsdice.review import equity
from liarsdice.review.critic import Reading, Verdicts, read_table
from liarsdice.rules import Action, Bid, Call, View


class Prospect(NamedTuple):
    """An action's verdicts: the chance of each, and the chance to win the match given each."""

    odds: Verdicts
    worth: Verdicts

    @property
    def value(self) -> float:
        """The chance to win the match."""
        (high, exact, spare), (if_high, if_exact, if_spare) = self
        return min(high * if_high + exact * if_exact + spare * if_spare, 1.0)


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
    prospects = _prospects(view, read_table(view), stake)
    return Outlook(prospects, {action: p.value for action, p in prospects.items()}, stake)


def _prospects(view: View, reading: Reading, stake: float) -> dict[Action, Prospect]:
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
        standing: Bid = view.bids[-1]
        if call is Call.LIAR:
            given = equity.after_loss(view, view.bidder), lost, lost
        elif call is Call.PASS:
            given = worth(lost, reading.passing)
        else:
            given = lost, equity.after_exact(view), lost
        prospects[call] = Prospect(reading.faces[standing.face].verdicts(standing.quantity), given)
    return prospects
