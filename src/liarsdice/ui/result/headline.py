"""The best true thing that can be said of a solo game."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from liarsdice.games import Result
from liarsdice.play.honours import Bests, Deed, Feat, is_milestone
from liarsdice.ui.result.findings import Findings
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.words import Say


class Honour(NamedTuple):
    headline: Say
    detail: Say | None = None
    """It can stand under any headline."""


def best_honour(
    result: Result, cast: Cast, rounds: int, streak: int, bests: Bests, findings: Findings
) -> Honour:
    """The best headline, with the best detail that goes with it or with a lesser one."""
    honours = list(_honours(result, cast, streak, bests, findings))
    if not honours:
        return Honour(Say("honour.lasted", n=rounds) if rounds > 1 else Say("result.over"))
    return Honour(honours[0].headline, next((it.detail for it in honours if it.detail), None))


def _honours(
    result: Result, cast: Cast, streak: int, bests: Bests, findings: Findings
) -> Iterator[Honour]:
    place, par = result.place, findings.par
    if place == 1:
        yield Honour(cast.say("result.wins", cast.you or 0))
    if par and place < par:
        yield Honour(Say("honour.beat-par"))
    if bests.place:
        detail = "honour.first-win" if place == 1 else "honour.best-place"
        yield Honour(Say("honour.best"), Say(detail, place=place_name(place)))
    if bests.skill and result.scores:
        yield Honour(Say("honour.best"), Say("honour.best-skill", skill=result.scores.skill))
    if is_milestone(streak):
        yield Honour(Say("honour.milestone", n=streak), Say("honour.streak", n=streak))
    # Matching Master is worth more than one move, unless both came last.
    if place == par and place < len(result.players):
        yield Honour(Say("honour.made-par"))
    if findings.feat:
        yield _feat(findings.feat, cast)
    if place == par:
        yield Honour(Say("honour.made-par"))


def _feat(feat: Feat, cast: Cast) -> Honour:
    reveal, deed = feat.reveal, feat.deed
    other = cast.name(reveal.caller if deed is Deed.STOOD else reveal.bidder)
    return Honour(
        Say(f"feat.{deed.value}.title", name=other),
        Say(f"feat.{deed.value}.text", round=feat.round_number, bid=feat.bid, name=other),
    )
