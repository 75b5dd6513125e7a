"""The hint: exact chances, from the player's own dice alone."""

from __future__ import annotations

from fractions import Fraction
from typing import TypedDict

from liarsdice.rules import Bid, View
from liarsdice.ui.words import Say, say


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
        exact = view.exact_call and say.table.hint_exact(chance=view.chance_exact(bid))
        rows.append(_row(view, bid, say.table.hint_standing(bid=bid), exact))
    if composing:
        rows.append(_row(view, composing, say.table.hint_yours(bid=composing), None))
    return rows


def tell_hint(rows: list[HintRowFields]) -> list[Say]:
    """The same rows, for a screen reader."""
    return list(map(_spoken, rows))


def _spoken(row: HintRowFields) -> Say:
    claim, chance, reason = row["claim"], row["chance"], row["reason"]
    if exact := row["exact"]:
        return say.table.hint_spoken_exact(claim=claim, chance=chance, reason=reason, exact=exact)
    return say.table.hint_spoken(claim=claim, chance=chance, reason=reason)


def _row(view: View, bid: Bid, claim: Say, exact: Say | None) -> HintRowFields:
    held = view.held(bid.face)
    needed = bid.quantity - held
    reason = say.table.hint_held(
        outlook="enough" if needed <= 0 else "impossible" if needed > view.hidden else "needed",
        held=held,
        n=needed,
        hidden=view.hidden,
    )
    return {"claim": claim, "chance": view.chance(bid), "exact": exact, "reason": reason}
