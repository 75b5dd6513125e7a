"""Bids and dice, as the templates draw them.

A 1 is drawn and worded as a star wherever `Screen.shown_rules` has stars, so nothing here asks.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypedDict

from liarsdice.rules import Bid, Ones, Suit


class BidFields(TypedDict):
    """For `ui/bid.html`."""

    quantity: int
    face: int
    zhai: bool
    bid: Bid


class DieFields(TypedDict):
    pips: int
    state: str | None


def bid_fields(bid: Bid) -> BidFields:
    """A bid as a number and a die."""
    return {"quantity": bid.quantity, "face": bid.face, "zhai": bid.zhai, "bid": bid}


def dice_fields(dice: Iterable[int], suit: Suit | None, ones: Ones) -> list[DieFields]:
    """Dice, lit by whether they count for a bid in `suit`."""
    return [{"pips": die, "state": die_state(die, suit, ones)} for die in dice]


def die_state(die: int, suit: Suit | None, ones: Ones) -> str | None:
    """Whether a die counts for a bid in `suit` as itself, as a wild 1, or not at all."""
    if suit is None:
        return None
    if not ones.counts_as(die, suit):
        return "idle"
    return "wild" if die == 1 != suit else "counts"
