"""An explanation's reasons, a sentence each."""

from __future__ import annotations

from fractions import Fraction

from liarsdice.review.outlook import Outlook
from liarsdice.review.reasons import Explanation, Reason, Why
from liarsdice.rules import Bid, Call
from liarsdice.ui.grading import estimate
from liarsdice.ui.table.narration import action_name
from liarsdice.ui.words import Say


def tell_reasons(explanation: Explanation) -> list[Say]:
    """One or two sentences, which name both moves and so can stand without the card."""
    said = [_sentence(explanation, reason) for reason in explanation.reasons]
    move, other = explanation.move.action, explanation.other.action
    if move == other:
        said.append(Say("why.forced", move=action_name(move)))
    elif explanation.close:
        said.append(Say("why.close", move=action_name(move), other=action_name(other)))
    return said


def shown(chance: float, move: Outlook) -> Fraction:
    """A chance about a move's bid. It is certain only where the player's own dice settle it."""
    settled = move.plain in (0, 1) and chance in (0, 1)
    return Fraction(chance) if settled else estimate(chance)


def _sentence(explanation: Explanation, reason: Reason) -> Say:
    better, worse, view = explanation.better, explanation.worse, explanation.view
    values: dict[str, object] = {}
    if reason.why is Why.HELD:
        values = {"held": Say(f"number.{reason.ours}"), "fewer": Say(f"number.{reason.theirs}")}
    if bid := reason.bid:
        players = len(view.counts)
        times = sum(
            b.face == bid.face for n, b in enumerate(view.bids) if n % players != view.mover
        )
        values = {"bid": bid, "face": bid.face, "n": times, "times": Say(f"number.{times}")}
    return Say(
        f"why.{reason.why.value}.{_form(explanation, reason)}",
        better=action_name(better.action),
        worse=action_name(worse.action),
        standing=view.standing,
        ours=shown(reason.ours, better),
        theirs=shown(reason.theirs, worse),
        right=shown(better.pays, better),
        fails=shown(worse.fails, worse),
        returns=estimate(worse.returns),
        **values,
    )


def _form(explanation: Explanation, reason: Reason) -> str:
    """Which of a reason's sentences fits these moves."""
    better, worse = explanation.better, explanation.worse
    if reason.why is Why.SAFER:
        return f"{_kind(better)}-{_kind(worse)}"
    if reason.why is Why.PRIZE and better.action is explanation.view.exact_call:
        return str(better.action)
    return "none" if reason.why is Why.HELD and not reason.theirs else "any"


def _kind(move: Outlook) -> str:
    if isinstance(move.action, Bid):
        return "bid"
    return str(move.action) if move.action in (Call.LIAR, Call.PASS) else "exact"
