"""Skills that can be compared: each is from this release's review, and is worked out once."""

from __future__ import annotations

from datetime import date

from liarsdice.engine import Record
from liarsdice.features.league.figures import keep_figures, place_in
from liarsdice.features.league.own_skills import OwnSkills
from liarsdice.features.league.public.stored import LeagueStore
from liarsdice.games import Result
from liarsdice.play import daily_game
from liarsdice.play.own_moves import SEAT
from liarsdice.ui.context import Context
from liarsdice.ui.scheduler import Job


def own_skill(context: Context, result: Result) -> Job[int]:
    """Of one of the player's games. Scores that its result already has stay as they are."""
    assert result.record
    store = context.store
    if known := store.part(OwnSkills).of([result]):
        return known[result.day]
    review = yield from context.reviews.review(result.record, result.players, result.own_seat or 0)
    if review.scores and not result.scores and store.saving:
        store.set_scores(result, review.scores)
    if result.kind.first_attempt:
        store.part(OwnSkills).put(result, review.skill)
    return review.skill


def friends_skill(
    context: Context, day: date, moves: str, record: Record, keep: bool = True
) -> Job[int]:
    """Review a friend's daily, whose `moves` make that `record`. Unless kept, it is only noted."""
    review = yield from context.reviews.review(record, daily_game(day).players, SEAT)
    context.store.part(LeagueStore).note(day, moves, (place_in(record), review.skill))
    if keep:
        keep_figures(context.store, day)
    return review.skill
