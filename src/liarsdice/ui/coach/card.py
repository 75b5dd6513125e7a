"""Two moves side by side, under the bids that led to them: `ui/reasons.html`."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import TypedDict

from liarsdice.review.outlook import Outlook
from liarsdice.review.reasons import Explanation
from liarsdice.rules import Bid, View
from liarsdice.ui.coach.opponents import opponents_name
from liarsdice.ui.coach.sentences import is_certain, shown, shown_beside, tell_reasons
from liarsdice.ui.table.narration import action_name
from liarsdice.ui.table.pieces import BidFields, DieFields, bid_fields, dice_fields
from liarsdice.ui.words import Say, say

YOURS = (say.coach.reasons_role_yours(),)
"""The roles for a card whose first move is the reader's own."""


class EarlierBidFields(BidFields):
    bidder: Say | str


class ContextFields(TypedDict):
    dice: list[DieFields]
    hand_label: Say
    hidden: Say
    earlier: list[EarlierBidFields]


class ColumnFields(TypedDict):
    role: Say
    name: Say | Bid
    better: bool
    holds: Fraction
    about: Say | None
    called: Fraction | Say
    wins: Fraction | Say


class ReasonsFields(TypedDict):
    context: ContextFields | None
    columns: list[ColumnFields]
    against: Say
    sentences: list[Say]


def reasons_fields(
    explanation: Explanation, names: Sequence[Say | str] | None, roles: Sequence[Say] = ()
) -> ReasonsFields:
    """The card. `roles` head its first columns; the rest are headed Better, Weaker or Close.

    `names` are the players', from the opener. Without them the dice and the earlier bids are left
    out, for a screen that shows those already.
    """
    move, other = explanation.move, explanation.other
    moves = (move,) if other.action == move.action else (move, other)
    columns = [_column(explanation, each) for each in moves]
    for column, role in zip(columns, roles, strict=False):
        column["role"] = role
    return {
        "context": _context(explanation, names) if names else None,
        "columns": columns,
        "against": say.coach.reasons_against(opponents=opponents_name(explanation.against)),
        "sentences": tell_reasons(explanation),
    }


def _context(explanation: Explanation, names: Sequence[Say | str]) -> ContextFields:
    view = explanation.view
    return {
        "dice": dice_fields(view.hand, None, view.ones),
        "hand_label": say.coach.reasons_hand(dice=view.hand),
        "hidden": _hidden(view),
        "earlier": [
            {**bid_fields(bid), "bidder": names[n % len(view.counts)]}
            for n, bid in enumerate(view.bids)
        ],
    }


def _hidden(view: View) -> Say:
    """Lives cannot be told from the dice, and decide what is worth risking."""
    if not view.lives:
        return say.coach.reasons_hidden(n=view.hidden)
    own, *others = view.lives[view.mover :] + view.lives[: view.mover]
    return say.coach.reasons_hidden_lives(hidden=view.hidden, n=own, others=tuple(others))


def _column(explanation: Explanation, move: Outlook) -> ColumnFields:
    better = not explanation.close and move is explanation.better
    beside = explanation.other if move is explanation.move else explanation.move
    exact = move.action is explanation.view.exact_call
    about = (say.coach.reasons_about_exact if exact else say.coach.reasons_about)(bid=move.bid)
    plainly = explanation.close or is_certain(move.wins, move)
    wins = shown(move.wins, move) if plainly else shown_beside(move.wins, beside.wins)
    return {
        "role": say.ui.reasons_role(
            role="close" if explanation.close else "better" if better else "worse"
        ),
        "name": action_name(move.action),
        "better": better,
        "holds": shown(move.exact if exact else move.holds, move),
        "about": None if isinstance(move.action, Bid) else about,
        "called": say.ui.reasons_no_figure() if move.called is None else shown(move.called, move),
        "wins": wins,
    }
