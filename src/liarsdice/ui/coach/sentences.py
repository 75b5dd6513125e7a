"""An explanation's reasons, a sentence each."""

from __future__ import annotations

from fractions import Fraction

from liarsdice.review.arguments import faces_bid_by_others
from liarsdice.review.claims import Reason, Why
from liarsdice.review.outlook import Outlook
from liarsdice.review.reasons import Analysis, Explanation
from liarsdice.rules import Action, Bid, Call, Rules
from liarsdice.ui.coach.chances import estimate
from liarsdice.ui.table.narration import action_name, stake_of
from liarsdice.ui.words import Say, say

_NOTICEABLE = 0.05


def tell_reasons(explanation: Explanation) -> list[Say]:
    """One or two sentences, which name both moves and so can stand without the card."""
    said = [_sentence(explanation, reason) for reason in explanation.reasons]
    move, other = action_name(explanation.move.action), action_name(explanation.other.action)
    if move == other:
        said.append(say.coach.why_forced(move=move))
    elif explanation.close:
        said.append(say.coach.why_close(move=move, other=other))
    return said


def tell_reading(analysis: Analysis, explanation: Explanation) -> list[Say]:
    """Why the reasons disagree with the hint's plain odds, unless they say so themselves."""
    bid = analysis.view.standing
    if bid is None or any(reason.bid for reason in explanation.reasons):
        return []
    read, plain = analysis.holds(bid), analysis.view.chance(bid)
    if abs(read - plain) < _NOTICEABLE:
        return []
    return [say.coach.why_reading(bid=bid, read=estimate(read), plain=plain)]


def is_certain(chance: float, move: Outlook) -> bool:
    """A chance about a move is certain only where the player's own dice settle its bid."""
    return move.plain in (0, 1) and chance in (0, 1)


def shown(chance: float, move: Outlook) -> Fraction:
    """A chance about a move."""
    return Fraction(chance) if is_certain(chance, move) else estimate(chance)


def shown_beside(chance: float, other: float) -> Fraction | Say:
    """A chance to win, with a decimal where whole numbers would hide which of two is ahead."""
    return estimate(chance) if estimate(chance) != estimate(other) else in_tenths(chance)


def in_tenths(chance: float) -> Say:
    """An estimated chance with a decimal, which is never shown as certain."""
    return say.coach.reasons_percent(percent=min(max(round(1000 * chance), 1), 999) / 10)


def _sentence(explanation: Explanation, reason: Reason) -> Say:
    better, worse, view = explanation.better, explanation.worse, explanation.view
    why, ours, theirs, bid = reason
    best, other = action_name(better.action), action_name(worse.action)
    if why is Why.HELD:
        return say.coach.why_held(better=best, worse=other, held=int(ours), fewer=int(theirs))
    if why is Why.HIDES:
        return say.coach.why_hides(better=best, worse=other)
    if why in (Why.COSTS_LESS, Why.TAKES_MORE):
        told = say.coach.why_costs_less if why is Why.COSTS_LESS else say.coach.why_takes_more
        return told(better=best, worse=other, stake=stake_of(view.rules), toll=ours, beside=theirs)
    chances: tuple[Fraction | Say, Fraction | Say] = shown(ours, better), shown(theirs, worse)
    if why in (Why.PRIZE, Why.TARGET, Why.WINS):
        chances = shown_beside(ours, theirs), shown_beside(theirs, ours)
    if bid:
        return say.coach.why_bids(
            bid=bid,
            face=bid.face,
            times=faces_bid_by_others(view).count(bid.face),
            ours=chances[0],
            theirs=chances[1],
        )
    return say.coach.why_reason(
        why=why.value,
        form=_form(explanation, reason),
        cost=_cost(view.rules),
        better=best,
        worse=other,
        standing=view.standing or "",
        exact=action_name(view.exact_call) if view.exact_call else "",
        holds=shown(better.holds, better),
        right=shown(better.pays, better),
        ours=chances[0],
        theirs=chances[1],
    )


def _cost(rules: Rules) -> str:
    """What a lost round takes: just one, or any number."""
    if rules.prices_vary:
        return stake_of(rules)
    return "life" if rules.lives else "die"


def _form(explanation: Explanation, reason: Reason) -> str:
    """Which of a reason's sentences fits these moves."""
    better, worse, view = explanation.better, explanation.worse, explanation.view
    form = "any"
    match reason:
        case Reason(Why.SAFER) if _doubts(better.action) and better.plain == 0:
            form = "impossible"
        case Reason(Why.SAFER) if _doubts(worse.action) and worse.plain == 1:
            form = "certain"
        case Reason(Why.SAFER) if explanation.cornered:
            form = "cornered"
        case Reason(Why.SAFER) if _doubts(worse.action) and isinstance(better.action, Bid):
            # Unless the raise is clearly likelier than the call, it is safer by not being called.
            form = "bid-liar" if better.holds > max(worse.pays + 0.1, 0.6) else "bluff-liar"
        case Reason(Why.SAFER):
            form = f"{_kind(better)}-{_kind(worse)}"
        case Reason(Why.PRIZE) if better.action is Call.SPOT_ON:
            form = "spot-on"
        case Reason(Why.PRIZE) if better.action is Call.CALZA and len(view.hand) < view.full_hand:
            form = "calza"
        case Reason(Why.TARGET):
            form = "bidder" if better.action is Call.LIAR else "next"
        case Reason(Why.SQUEEZES) if not view.raises(better.bid):
            form = "none"
    return form


def _kind(move: Outlook) -> str:
    if isinstance(move.action, Bid):
        return "bid"
    return "liar" if move.action.doubts else "pass" if move.action is Call.PASS else "exact"


def _doubts(action: Action) -> bool:
    return isinstance(action, Call) and action.doubts
