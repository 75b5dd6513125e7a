"""What is said of a solo game: its place, and the best true thing about it."""

from __future__ import annotations

from liarsdice.features.game.result.findings import Findings
from liarsdice.games import Result
from liarsdice.play.honours import Bests, Deed, Feat, is_milestone
from liarsdice.ui.cast import Cast
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.words import Say, say

_BAD_LUCK = -25
"""About one standard deviation below the mean."""


def headline(place: int, cast: Cast, standing: Say | None) -> Say:
    """It leads with the place, so that only a win reads as one. `standing` is among friends."""
    if place == 1:
        won = say.ui.result_wins(name=cast.name(cast.you or 0))
        return say.game.result_won_among(standing=standing) if standing else won
    if standing:
        return say.game.result_among(place=place_name(place), standing=standing)
    return say.game.result_placed(place=place_name(place))


def best_honour(
    result: Result, cast: Cast, streak: int, bests: Bests, findings: Findings
) -> Say | None:
    """The first of these that is true."""
    if bests.place:
        best = say.game.honour_best_place(place=place_name(result.place))
        return say.game.honour_first_win() if result.place == 1 else best
    if bests.skill:
        return say.game.honour_best_skill()
    if is_milestone(streak):
        return say.game.honour_milestone(n=streak)
    if findings.feat:
        return _feat(findings.feat, cast)
    unlucky = result.place > 1 and result.scores and result.scores.luck <= _BAD_LUCK
    return say.game.honour_unlucky() if unlucky else None


def _feat(feat: Feat, cast: Cast) -> Say:
    reveal, deed = feat.reveal, feat.deed
    other = cast.name(reveal.caller if deed is Deed.STOOD else reveal.bidder)
    return say.game.feat(deed=deed.value, round=feat.round_number, bid=feat.bid, name=other)
