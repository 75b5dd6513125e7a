"""What a player can be proud of in a finished game, whatever their place."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from liarsdice.engine import State
from liarsdice.games import Kind, Result
from liarsdice.rules import Bid, Call, Reveal
from liarsdice.store import Store

_EARLY_MILESTONES = (3, 7, 14, 30)
_LEAST_TO_BEAT = 2
"""Dailies. Doing better than a first try is no record."""


class Deed(Enum):
    """How a move paid off."""

    BLUFF = "bluff"
    """A false bid that was raised."""
    STOOD = "stood"
    """A bid that was called, and held."""
    CAUGHT = "caught"
    EXACT = "exact"


class Feat(NamedTuple):
    """A move that paid off."""

    at: int
    deed: Deed
    bid: Bid
    """The bid that it made or called."""
    round_number: int
    reveal: Reveal
    odds: Fraction
    """The chance, from the player's dice alone, that the bid was as the move claimed."""


def feat_at(end: State, seat: int, at: int) -> Feat | None:
    """The action with that index, if it was the seat's and paid off."""
    table = next((t for t in end.finished if t.earlier_moves <= at < t.move_count), None)
    if table is None or (reveal := table.reveal) is None or reveal.losses[seat] > 0:
        return None
    move = table.moves[at - table.earlier_moves]
    if move.seat != seat or move.action is Call.PASS:
        return None
    view, bid = table.view(reveal.hands[seat]), reveal.bid
    if isinstance(move.action, Bid):
        bid = move.action
        found = sum(reveal.ones.count(hand, bid.suit) for hand in reveal.hands)
        called = bid == reveal.bid
        if (called and reveal.caller_right) or called == (found < bid.quantity):
            return None
        deed, odds = Deed.STOOD if called else Deed.BLUFF, view.chance(bid)
    elif not reveal.caller_right:
        return None
    elif move.action.doubts:
        deed, odds = Deed.CAUGHT, 1 - view.chance(bid)
    else:
        deed, odds = Deed.EXACT, view.chance_exact(bid)
    return Feat(at, deed, bid, table.round_number, reveal, odds)


def best_feat(end: State, seat: int, sound: Iterable[tuple[int, bool]]) -> Feat | None:
    """Of the `sound` moves, each an index and whether it was a bluff, the one at longest odds."""
    feats = (
        feat
        for at, bluff in sound
        if (feat := feat_at(end, seat, at)) and (bluff or feat.deed is not Deed.BLUFF)
    )
    return min(feats, key=lambda feat: feat.odds, default=None)


class Bests(NamedTuple):
    """Where a daily is better than each of the player's others."""

    place: bool = False
    skill: bool = False


def personal_bests(store: Store, result: Result) -> Bests:
    """For a daily's first attempt. A tie is no best."""
    skill = result.scores.skill if result.scores else -1
    place = higher = True
    played = scored = 0
    for other in chain.from_iterable(store.history.summaries(Kind.DAILY)):
        if other.day != result.day:
            played, scored = played + 1, scored + (other.skill is not None)
            place &= result.place < other.outcome.place
            higher &= skill > (other.skill or 0)
            if not (place or higher):
                break  # As most do within days, and there may be years to read.
    return Bests(place and played >= _LEAST_TO_BEAT, higher and scored >= _LEAST_TO_BEAT)


def is_milestone(streak: int) -> bool:
    """Whether a streak of that many days is worth a mention."""
    return streak in _EARLY_MILESTONES or (streak > 0 and 0 in (streak % 50, streak % 365))
