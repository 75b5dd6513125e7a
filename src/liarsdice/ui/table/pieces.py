"""Bids and dice, as the templates draw them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypedDict

from liarsdice.rules import Bid, Ones


class BidFields(TypedDict):
    """For `ui/bid.html`."""

    quantity: int
    face: int
    bid: Bid


class DieFields(TypedDict):
    pips: int
    state: str | None


def bid_fields(bid: Bid) -> BidFields:
    """A bid as a number and a die."""
    return {"quantity": bid.quantity, "face": bid.face, "bid": bid}


def dice_fields(dice: Iterable[int], face: int | None, ones: Ones) -> list[DieFields]:
    """Dice, lit by whether they count for `face`."""
    return [{"pips": die, "state": die_state(die, face, ones)} for die in dice]


def die_state(die: int, face: int | None, ones: Ones) -> str | None:
    """Whether a die counts for `face` as itself, as a wild 1, or not at all."""
    if face is None:
        return None
    return "counts" if die == face else "wild" if ones.counts_as(die, face) else "idle"
