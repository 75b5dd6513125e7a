"""The hint: exact chances, from the player's own dice alone."""

from __future__ import annotations

from fractions import Fraction
from typing import TypedDict

from liarsdice.rules import Bid, View
from liarsdice.ui.words import Say


class HintRowFields(TypedDict):
    claim: Say
    chance: Fraction
    exact: Say | None
    reason: Say


class Advice(TypedDict):
    pick: Say
    why: list[Say]


class HintFields(TypedDict):
    rows: list[HintRowFields]
    coach: Advice | None


def hint_rows(view: View, composing: Bid | None) -> list[HintRowFields]:
    """The standing bid, with its exact call where there is one, then the bid being composed."""
    rows = []
    if bid := view.standing:
        exact = view.exact_call and Say("hint.exact", chance=view.chance_exact(bid))
        rows.append(_row(view, bid, Say("hint.standing", bid=bid), exact))
    if composing:
        rows.append(_row(view, composing, Say("hint.yours", bid=composing), None))
    return rows


def tell_hint(rows: list[HintRowFields]) -> list[Say]:
    """The same rows, for a screen reader."""
    return [Say("hint.spoken-exact" if row["exact"] else "hint.spoken", **row) for row in rows]


def _row(view: View, bid: Bid, claim: Say, exact: Say | None) -> HintRowFields:
    held = view.held(bid.face)
    needed = bid.quantity - held
    case = "enough" if needed <= 0 else "impossible" if needed > view.hidden else "needed"
    reason = Say(f"hint.held.{case}", held=held, n=needed, hidden=view.hidden)
    return {"claim": claim, "chance": view.chance(bid), "exact": exact, "reason": reason}
