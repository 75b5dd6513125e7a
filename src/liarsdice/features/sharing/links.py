"""Opening a friend's daily, challenge or replay."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta

from liarsdice.engine import Record
from liarsdice.features.league.public.filing import Filed, Filer
from liarsdice.features.league.public.friends import filed_note, name_in
from liarsdice.features.league.public.stored import LeagueStore
from liarsdice.features.sharing.welcome import to_table
from liarsdice.formats import FormatError, Link, Purpose, read_link
from liarsdice.formats.daily_link import DailyLink
from liarsdice.formats.links import is_daily_link
from liarsdice.formats.wrapped import read_daily_link
from liarsdice.games import Result, daily_slot, home, people
from liarsdice.play import check_link, daily_date, day_of, parting
from liarsdice.play.own_moves import replay_daily
from liarsdice.ui.cast import Cast
from liarsdice.ui.context import Context, RefusedError, require_known
from liarsdice.ui.notice import TO_DAILY, Notice, Preparing, WayFields
from liarsdice.ui.scheduler import Job
from liarsdice.ui.screen import Screen
from liarsdice.ui.words import Say, Text, say

_TO_LEAGUE: WayFields = {"label": say.ui.link_to_league(), "address": "league"}


def open_link(context: Context, text: str) -> Screen:
    """`#day/...`, `#challenge/...` or `#replay/...`. Nothing is stored until it is checked."""
    try:
        if is_daily_link(text):
            job = _daily(context, read_daily_link(text))
        else:
            link = read_link(text)
            require_known(link.record.rules, link.players)
            context.require_players(link.players)
            job = _game(context, link)
    except FormatError as error:
        raise _refused(error) from None
    return Preparing(
        context, say.ui.fetching_title(), say.sharing.link_checking(), _or_refused(job)
    )


def _refused(error: FormatError) -> RefusedError:
    return RefusedError(say.ui.link_refused(cause=error.cause.value))


def _or_refused(job: Job[Screen]) -> Job[Screen]:
    try:
        return (yield from job)
    except FormatError as error:
        raise _refused(error) from None


def _daily(context: Context, link: DailyLink) -> Job[Screen]:
    if context.store.daily(link.day):
        context.bundles.require("compare")  # Before filing it, which is said only once.
    record, place = yield from replay_daily(link.day, link.moves)
    filer = Filer(context.store, context.today())
    filed = filer.file(link, place)
    yield from (1.0 for _ in filer.save())
    members, played = context.store.part(LeagueStore).members(), context.store.daily(link.day)
    if members.row_of(link.person) == members.me:
        return _own(context, played if filed is Filed.OWN else None)
    if played:
        return _compare(context, played, record, link, filed)
    if session := context.lobby.daily(link.day):
        session.game = replace(session.game, rival=record.actions)
        session.keep()
        return to_table(context, session, link.name and name_in(context, link), place)
    name = name_in(context, link) or say.ui.compare_your_friend()
    kept = filed in (Filed.ADDED, Filed.KNOWN) and context.store.part(LeagueStore).saved
    return _early(
        context,
        link.day,
        name,
        say.sharing.early_kept() if kept else filed_note(context, filed, name),
    )


def _game(context: Context, game: Link) -> Job[Screen]:
    """It has no id, so it joins no league."""
    yield from check_link(game)
    if game.purpose is Purpose.REPLAY:
        context.bundles.require("replay")
        return _unspoilt(context, game, lambda: _replay(context, game))
    record, day = game.record, day_of(game.record, game.players)
    played = context.lobby.first_game(record, game.players)
    if played and played.record and parting(played.record, record) is None:
        return _own(context, played)
    if played:
        return _compare(context, played, record, None, None)

    def accept() -> Screen:
        place = record.end().table.places[people(game.players)[0]] or 0
        return to_table(context, context.lobby.challenge(game), "", place)

    if day and day > context.today():
        return _early(context, day, say.ui.compare_your_friend(), say.sharing.early_again())
    return accept() if day else _unspoilt(context, game, accept)


def _compare(
    context: Context, played: Result, theirs: Record, link: DailyLink | None, filed: Filed | None
) -> Screen:
    # A newcomer who follows a link is on the way to the table, and needs none of this.
    context.bundles.require("compare")
    from liarsdice.features.compare.public.screen import CompareScreen
    from liarsdice.features.league.public.rivals import rival_in, rival_of

    rival = rival_in(context, link, theirs) if link else rival_of(context, played, theirs)
    return CompareScreen(context, played, rival, filed)


def _own(context: Context, played: Result | None) -> Screen:
    title = say.sharing.link_own_title()
    if played is None:
        return Notice(context, title, say.sharing.link_own_elsewhere(), _TO_LEAGUE, TO_DAILY)
    result: WayFields = {"label": say.sharing.link_to_result(), "address": home(played)}
    return Notice(
        context,
        title,
        say.sharing.link_own_text(),
        result,
        *[_TO_LEAGUE] * played.kind.first_attempt,
    )


def _replay(context: Context, link: Link) -> Screen:
    from liarsdice.features.replay.public.screen import ReplayScreen

    cast = Cast(link.players, context.words, None, link.portraits)
    return ReplayScreen(context, link.record, cast, link.at)


def _unspoilt(context: Context, link: Link, show: Callable[[], Screen]) -> Screen:
    """Ask first, if a game has the dice of a daily that can still be played."""
    day = daily_date(link.record.seed)
    if day is None or context.store.daily(day):
        return show()
    way = TO_DAILY
    if day < context.today():
        way = {"label": say.ui.compare_play(day=day), "address": daily_slot(day)}
    anyway = say.sharing.spoiler_anyway(purpose=link.purpose.value), show
    return Notice(
        context, say.sharing.spoiler_title(), say.sharing.spoiler_text(day=day), way, button=anyway
    )


def _early(context: Context, day: date, name: Text, fate: Say | None) -> Screen:
    """For a link from further east, to a daily that is not out here yet."""
    when = say.sharing.early_opens_later()
    if day == context.today() + timedelta(1):
        hours, minutes = context.until_midnight()
        when = say.sharing.early_opens_soon(hours=hours, minutes=minutes)
    said = say.sharing.early_text(name=name, day=day, when=when, fate=fate or "")
    return Notice(context, say.sharing.early_title(), said, TO_DAILY)
