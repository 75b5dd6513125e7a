"""The places at the end of a game, as `ui/podium.html` draws them."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.games import NO_PLACE
from liarsdice.ui.cast import BadgeFields, Cast
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.words import Say, say

_CONFETTI = 14


class ConfettiFields(TypedDict):
    n: int
    x: int
    pips: int


class PlaceFields(BadgeFields):
    standing: Say
    mine: bool


class PodiumFields(TypedDict):
    headline: Say
    won: bool
    confetti: list[ConfettiFields]
    notes: list[Say]
    standings: list[PlaceFields]


def podium_fields(
    cast: Cast,
    places: tuple[int | None, ...],
    headline: Say,
    notes: list[Say],
    cheer: bool,
    unfinished: bool,
) -> PodiumFields:
    """`places` is by seat, with None for a seat that is still in, as `places_after` gives them."""
    mine = cast.people if cast.you is None else (cast.you,)
    unplaced = say.ui.result_no_finish() if unfinished else say.ui.result_still_in()
    confetti = range(_CONFETTI * cheer)
    return {
        "headline": headline,
        "won": any(places[seat] == 1 for seat in mine),
        "confetti": [{"n": n, "x": n * 5 % _CONFETTI, "pips": n % 6 + 1} for n in confetti],
        "notes": notes,
        "standings": [
            {
                **cast.badge(seat, "pleased" if place == 1 else "sore" if place else "calm"),
                "standing": unplaced if place is None else place_name(place),
                "mine": seat in mine,
            }
            for seat, place in sorted(enumerate(places), key=_order)
        ],
    }


def _order(item: tuple[int, int | None]) -> tuple[bool, int]:
    return item[1] == NO_PLACE, item[1] or 0
