"""The hint: exact chances, from the player's own dice alone."""

from __future__ import annotations

from fractions import Fraction
from typing import TypedDict

from liarsdice.rules import Bid, Call, View, call_outcome, rolls_exactly
from liarsdice.ui.table.narration import stock_name
from liarsdice.ui.words import Say, say


class HintRowFields(TypedDict):
    claim: Say
    chance: Fraction
    exact: Say | None
    stakes: Say | None
    reason: Say


class Advice(TypedDict):
    pick: Say
    why: list[Say]


class HintFields(TypedDict):
    rows: list[HintRowFields]
    coach: Advice | None


def hint_rows(view: View, composing: Bid | None) -> list[HintRowFields]:
    """The standing bid, with what its calls turn on, then the bid being composed."""
    rows = []
    if bid := view.standing:
        row = _row(view, bid, say.table.hint_standing(bid=bid))
        if view.exact_call or view.rules.loses_difference:
            row["exact"] = say.table.hint_exact(chance=view.chance_exact(bid))
        row["stakes"] = _stakes(view, bid)
        rows.append(row)
    if composing:
        rows.append(_row(view, composing, say.table.hint_yours(bid=composing)))
    return rows


def tell_hint(rows: list[HintRowFields]) -> list[Say]:
    """The same rows, for a screen reader."""
    return [line for row in rows for line in (_spoken(row), row["stakes"]) if line]


def _spoken(row: HintRowFields) -> Say:
    claim, chance, reason = row["claim"], row["chance"], row["reason"]
    if exact := row["exact"]:
        return say.table.hint_spoken_exact(claim=claim, chance=chance, reason=reason, exact=exact)
    return say.table.hint_spoken(claim=claim, chance=chance, reason=reason)


def _row(view: View, bid: Bid, claim: Say) -> HintRowFields:
    held = view.held(bid.suit)
    needed = bid.quantity - held
    reason = say.table.hint_held(
        outlook="enough" if needed <= 0 else "impossible" if needed > view.hidden else "needed",
        held=held,
        n=needed,
        hidden=view.hidden,
    )
    return {
        "claim": claim,
        "chance": view.chance(bid),
        "exact": None,
        "stakes": None,
        "reason": reason,
    }


def _stakes(view: View, bid: Bid) -> Say | None:
    """What a call would cost, where that is not simply one die or life."""
    rules, you, bidder = view.rules, view.mover, view.bidder

    def loss(player: int, call: Call, margin: int) -> int:
        return view.stock[player] - call_outcome(view, call, margin).stock[player]

    if view.second_call is Call.DOUBLE:
        yours, theirs = loss(you, Call.DOUBLE, 0), loss(bidder, Call.DOUBLE, -1)
        return say.table.hint_double(
            yours=stock_name(rules, yours), theirs=stock_name(rules, theirs)
        )
    if not rules.loses_difference:
        return None
    hidden, sides = view.hidden, view.ones.sides(bid.suit)
    needed = bid.quantity - view.held(bid.suit)
    rolls = {n - needed: rolls_exactly(n, hidden, sides) for n in range(hidden + 1)}

    def average(player: int) -> float:
        lost = sum(ways * loss(player, Call.LIAR, margin) for margin, ways in rolls.items())
        return lost / sum(rolls.values())

    return say.table.hint_average(yours=average(you), theirs=average(bidder))
