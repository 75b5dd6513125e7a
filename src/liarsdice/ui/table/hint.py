"""The hint: exact chances, from the player's own dice alone."""

from __future__ import annotations

from liarsdice.rules import Bid, View
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say


def reason(view: View, bid: Bid) -> Say:
    """Where a bid's chance comes from."""
    held = view.held(bid.face)
    needed = bid.quantity - held
    key = "enough" if needed <= 0 else "impossible" if needed > view.hidden else "needed"
    return Say(f"hint.{key}", held=held, n=needed, hidden=view.hidden)


def hint_rows(view: View, composing: Bid | None) -> list[Fields]:
    """The standing bid, with its exact call where there is one, then the bid being composed."""
    rows = []
    if bid := view.standing:
        exact = view.exact_call and Say("hint.exact", chance=view.chance_exact(bid))
        rows.append(_row(view, bid, "hint.standing", exact))
    if composing:
        rows.append(_row(view, composing, "hint.yours", None))
    return rows


def _row(view: View, bid: Bid, key: str, exact: Say | None) -> Fields:
    return {
        "claim": Say(key, bid=bid),
        "chance": view.chance(bid),
        "exact": exact,
        "reason": reason(view, bid),
    }


def tell_hint(rows: list[Fields]) -> list[object]:
    """The same rows, for a screen reader."""
    return [Say("hint.spoken-exact" if row["exact"] else "hint.spoken", **row) for row in rows]
