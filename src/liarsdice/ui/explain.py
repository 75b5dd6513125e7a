"""Why one move was better than another, from what the player could know."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING, TypedDict

from liarsdice.rules import Action, Bid, Call, View
from liarsdice.ui.grading import estimate
from liarsdice.ui.table.narration import action_name
from liarsdice.ui.table.pieces import BidFields, DieFields
from liarsdice.ui.words import Say

if TYPE_CHECKING:
    from liarsdice.review import Decision

_TELLING_BIDS = 0.08
"""How far the bids must move a chance before that is worth a sentence."""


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
    sentences: list[Say]


def why(view: View, decision: Decision) -> list[Say]:
    """The figures behind a grade, and what the better move was worth."""
    moves = dict.fromkeys((decision.action, decision.best))
    said = []
    if (standing := view.standing) and not all(isinstance(move, Bid) for move in moves):
        said += _about_standing(view, standing, decision.belief)
        if view.exact_call in moves:
            said.append(Say("why.exact", chance=view.chance_exact(standing)))
    bids = [move for move in moves if isinstance(move, Bid)]
    said += [Say("why.bid", bid=bid, chance=view.chance(bid)) for bid in bids]
    if len(bids) == 2 and _is_bolder(view, better=bids[1], played=bids[0]):
        said.append(Say("why.pressure"))
    if decision.cost:
        points = decision.cost * 100
        shown = round(points) if points >= 1.5 else round(max(points, 0.1), 1)
        said.append(Say("why.worth", best=_doing(decision.best), n=shown))
    return said


def _is_bolder(view: View, better: Bid, played: Bid) -> bool:
    return better in view.raises(played) and view.chance(better) < view.chance(played)


def _about_standing(view: View, bid: Bid, belief: float | None) -> list[Say]:
    chance = view.chance(bid)
    said = [Say("why.standing", bid=bid, chance=chance)]
    if belief is not None and abs(belief - chance) >= _TELLING_BIDS:
        players = len(view.counts)
        others = [(n % players, b) for n, b in enumerate(view.bids) if n % players != view.mover]
        backers = {player for player, made in others if made.face == bid.face}
        avoiders = {player for player, _ in others} - backers
        key, who = ("backed", backers) if belief > chance else ("avoided", avoiders)
        said.append(
            Say(
                f"why.bids.{key if who else 'read'}",
                belief=estimate(belief),
                n=len(who),
                players=Say(f"number.{len(who)}"),
                face=bid.face,
            )
        )
    return said


def _doing(action: Action) -> Say:
    if action is Call.PASS:
        return Say("doing.pass")
    return Say("doing.bid" if isinstance(action, Bid) else "doing.call", action=action_name(action))
