"""Bluff's track: a space for each quantity, with the star spaces where they rank."""

from __future__ import annotations

from functools import cache
from typing import TypedDict

from liarsdice.rules import Bid, Ones, Round, ranked_bids

_SHOWN, _BEHIND = 9, 2
"""The spaces that fit a small phone, and how many of them lie behind the bid to beat."""


class SpaceFields(TypedDict):
    number: int
    star: bool
    marker: int | None
    """The face of the bid to beat, if it stands here."""
    passed: bool
    aimed: bool


def track_fields(now: Round, draft: Bid | None) -> list[SpaceFields]:
    """The stretch around the bid to beat. It moves on as far as the bid being composed needs."""
    if not now.ones.are_stars:
        return []
    spaces, bid = _spaces(now.ones, now.total), now.standing
    here, aim = (spaces.index(_space(it)) if it else -1 for it in (bid, draft))
    first = max(min(max(here - _BEHIND, aim + 1 - _SHOWN), len(spaces) - _SHOWN), 0)
    return [
        {
            "number": number,
            "star": star,
            "marker": bid.face if bid and at == here else None,
            "passed": at < here,
            "aimed": at == aim,
        }
        for at, (number, star) in enumerate(spaces[first : first + _SHOWN], first)
    ]


def _space(bid: Bid) -> tuple[int, bool]:
    return bid.quantity, bid.face == 1


@cache
def _spaces(ones: Ones, total: int) -> tuple[tuple[int, bool], ...]:
    return tuple(dict.fromkeys(map(_space, ranked_bids(ones, total))))
