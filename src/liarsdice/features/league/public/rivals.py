"""A friend's game on the player's dice, and what is known of it here."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from liarsdice.engine import Record
from liarsdice.features.league.lines import Entry
from liarsdice.features.league.public.friends import (
    Names,
    Played,
    claims,
    name_in,
    results_on,
    row_at,
    sender,
)
from liarsdice.features.league.public.stored import LeagueStore
from liarsdice.features.league.scoring import by_row
from liarsdice.features.league.skills import friends_skill, own_skill
from liarsdice.formats.daily_link import DailyLink
from liarsdice.games import Result, people
from liarsdice.play import day_of
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.scheduler import Job
from liarsdice.ui.words import Say, say


class Rival(NamedTuple):
    """`entry` is None for a game that came with no sender, as a challenge does."""

    record: Record
    name: str = ""
    entry: Entry | None = None


def rival_in(context: Context, link: DailyLink, record: Record) -> Rival:
    """The rival in a link, whether or not the league took it."""
    league, game = context.store.part(LeagueStore), (link.person, link.moves)
    filed = (entry for entry in league.day(link.day) if (entry.person, entry.moves) == game)
    return Rival(record, name_in(context, link), next(filed, Entry(*game, link.hints, link.late)))


def rival_of(context: Context, result: Result, record: Record) -> Rival:
    """The rival who made those moves, by name if the league has them."""
    day = day_of(record, result.players)
    found = sender(context, day, record) if day else None
    return Rival(record, *found) if found else Rival(record)


def entry_at(context: Context, day: date, word: str) -> tuple[str, Entry]:
    """The name and the entry of the friend in a `comparison` address."""
    for _, _, members, entries in results_on(context, day):
        with suppress(RefusedError):
            row = row_at(members, word, tuple(entries))
            if entry := by_row((members.row_of(it.person), it) for it in entries).get(row):
                return Names(context, members).of(row), entry
    raise RefusedError(say.league.refused_result())


def group_with(context: Context, day: date, entry: Entry) -> Played | None:
    """The first group, or the league, that has that person's result for the day."""
    groups = results_on(context, day)
    return next((it for it in groups if entry.person in {e.person for e in it.entries}), None)


def skills(context: Context, result: Result, rival: Rival) -> Job[tuple[int, int]]:
    """The player's and the rival's, by one review. This needs the bundle `COACH`."""
    mine = yield from own_skill(context, result)
    record, _, entry = rival
    if entry and entry.reviewed:
        return mine, entry.skill
    if entry and (day := day_of(record, result.players)):
        return mine, (yield from friends_skill(context, day, entry.moves, record))
    review = yield from context.reviews.review(record, result.players, people(result.players)[0])
    return mine, review.skill


def both_claims(result: Result, rival: Rival) -> tuple[list[Say], list[Say]]:
    """What moves cannot prove, of the player's game and of the rival's."""
    return claims(Entry("", "", result.hints), own=True), claims(rival.entry) if rival.entry else []
