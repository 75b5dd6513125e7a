"""The best true thing that can be said of a solo game."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from liarsdice.features.game.result.findings import Findings
from liarsdice.games import Result
from liarsdice.play.honours import Bests, Deed, Feat, is_milestone, next_milestone
from liarsdice.ui.cast import Cast
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.words import Say, say

_BAD_LUCK = -25
"""About one standard deviation below the mean."""


class Honour(NamedTuple):
    headline: Say
    detail: Say | None = None
    """It can stand under any headline."""
    boast: Say | None = None
    """The headline as the player would say it to a friend. It gives away no die."""


def best_honour(
    result: Result, cast: Cast, rounds: int, streak: int, bests: Bests, findings: Findings
) -> Honour:
    """The best headline, with the best detail that goes with it or with a lesser one."""
    honours = list(_honours(result, cast, streak, bests, findings))
    if not honours:
        if result.scores and result.scores.luck <= _BAD_LUCK:
            return Honour(
                say.game.honour_unlucky(), say.game.honour_bad_luck(), say.game.boast_unlucky()
            )
        return Honour(say.game.honour_lasted(n=rounds) if rounds > 1 else say.game.result_over())
    return honours[0]._replace(detail=next((it.detail for it in honours if it.detail), None))


def _honours(
    result: Result, cast: Cast, streak: int, bests: Bests, findings: Findings
) -> Iterator[Honour]:
    place, par, best = result.place, findings.par, say.game.honour_best()
    made_par = Honour(say.game.honour_made_par(), boast=say.game.boast_made_par())
    if place == 1:
        yield Honour(say.ui.result_wins(name=cast.name(cast.you or 0)), boast=say.game.boast_won())
    if par and place < par:
        yield Honour(say.game.honour_beat_par(), boast=say.game.boast_beat_par())
    if bests.place:
        detail = say.game.honour_best_place(place=place_name(place))
        yield Honour(best, say.game.honour_first_win() if place == 1 else detail, best)
    if bests.skill and result.scores:
        yield Honour(best, say.game.honour_best_skill(skill=result.scores.skill), best)
    if is_milestone(streak):
        run = say.game.honour_milestone(n=streak)
        yield Honour(run, say.game.honour_streak(n=streak, goal=next_milestone(streak)), run)
    # Matching Master is worth more than one move, unless both came last.
    if place == par and place < len(result.players):
        yield made_par
    if findings.feat:
        yield _feat(findings.feat, cast)
    if place == par:
        yield made_par


def _feat(feat: Feat, cast: Cast) -> Honour:
    reveal, deed = feat.reveal, feat.deed
    other = cast.name(reveal.caller if deed is Deed.STOOD else reveal.bidder)
    return Honour(
        say.game.feat_title(deed=deed.value, name=other),
        say.game.feat_text(deed=deed.value, round=feat.round_number, bid=feat.bid, name=other),
        say.game.feat_boast(deed=deed.value, name=other),
    )
