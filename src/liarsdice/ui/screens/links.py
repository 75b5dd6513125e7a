"""Opening a friend's daily, challenge or replay."""

from __future__ import annotations

from dataclasses import replace
from datetime import date

from liarsdice.engine import Record
from liarsdice.formats import FormatError, Link, Purpose, read_link
from liarsdice.formats.daily_link import DailyLink
from liarsdice.formats.links import is_daily_link
from liarsdice.formats.wrapped import read_daily_link
from liarsdice.games import Result, home
from liarsdice.play import check_link, daily_game, day_of, parting
from liarsdice.play.challenges import as_daily_link
from liarsdice.play.own_moves import SEAT, replay_daily
from liarsdice.store.filing import Filed, Filer
from liarsdice.store.members import ME
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.scheduler import Job
from liarsdice.ui.screen import Screen
from liarsdice.ui.screens.game import game_screen
from liarsdice.ui.screens.notice import TO_DAILY, Notice, Preparing, WayFields
from liarsdice.ui.words import Say

_TO_LEAGUE: WayFields = {"label": Say("link.to-league"), "address": "league"}


def open_link(context: Context, text: str) -> Screen:
    """`#day/...`, `#challenge/...` or `#replay/...`. Nothing is stored until it is checked."""
    try:
        if is_daily_link(text):
            job = _daily(context, read_daily_link(text))
        else:
            link = read_link(text)
            context.require_players(link.players)
            job = _game(context, link)
    except FormatError as error:
        raise _refused(error) from None
    return Preparing(context, Say("fetching.title"), Say("link.checking"), _or_refused(job))


def _refused(error: FormatError) -> RefusedError:
    return RefusedError(Say(f"link.refused.{error.cause.value}"))


def _or_refused(job: Job[Screen]) -> Job[Screen]:
    try:
        return (yield from job)
    except FormatError as error:
        raise _refused(error) from None


def _daily(context: Context, link: DailyLink) -> Job[Screen]:
    record = yield from replay_daily(link.day, link.moves)
    filed = _file(Filer(context.store, context.today()), link, record)
    game = Link(Purpose.CHALLENGE, daily_game(link.day).players, record)
    played = context.lobby.first_game(record, game.players)
    if context.store.league.members().row_of(link.person) == ME:
        return _own(context, context.store.daily(link.day))
    if played:
        return _compare(context, played, record, link, filed)
    if session := context.lobby.daily(link.day):
        session.game = replace(session.game, rival=record.actions)
        session.keep()
        return game_screen(context, session)
    return _challenge(context, game, link.day)


def _game(context: Context, game: Link) -> Job[Screen]:
    yield from check_link(game)
    if game.purpose is Purpose.REPLAY:
        return _replay(context, game)
    record, filed = game.record, None
    played = context.lobby.first_game(record, game.players)
    if played and played.record and parting(played.record, record) is None:
        return _own(context, played)
    filer, link = Filer(context.store, context.today()), as_daily_link(game)
    if link and not filer.has_game(link.day, link.moves):
        filed = _file(filer, link, record)
    if played:
        return _compare(context, played, record, link if filed else None, filed)
    return _challenge(context, game, link.day if link else None)


def _file(filer: Filer, link: DailyLink, record: Record) -> Filed:
    filed = filer.file(link, record.end().table.places[SEAT] or 0)
    for _ in filer.save():
        pass
    return filed


def _compare(
    context: Context, played: Result, theirs: Record, link: DailyLink | None, filed: Filed | None
) -> Screen:
    # A newcomer who follows a link is on the way to the table, and needs none of this.
    from liarsdice.ui.screens.compare import CompareScreen, rival_in, rival_of

    rival = rival_in(context, link, theirs) if link else rival_of(context, played, theirs)
    return CompareScreen(context, played, rival, filed)


def _own(context: Context, played: Result | None) -> Screen:
    title = Say("link.own.title")
    if played is None:
        return Notice(context, title, Say("link.own.elsewhere"), _TO_LEAGUE, TO_DAILY)
    result: WayFields = {"label": Say("link.to-result"), "address": home(played)}
    return Notice(
        context, title, Say("link.own.text"), result, *[_TO_LEAGUE] * played.kind.first_attempt
    )


def _replay(context: Context, link: Link) -> Screen:
    def replay() -> Screen:
        from liarsdice.ui.screens.replay import ReplayScreen

        return ReplayScreen(context, link.record, context.cast(link.players, mine=False))

    day = day_of(link.record, link.players)
    counts = day and (day >= context.today() or day in context.lobby.begun_days())
    if day and counts and not context.store.daily(day):
        words = Say("spoiler.title"), Say("spoiler.text")
        return Notice(context, *words, TO_DAILY, button=(Say("spoiler.anyway"), replay))
    return replay()


def _challenge(context: Context, link: Link, day: date | None) -> Screen:
    def accept() -> Screen:
        return game_screen(context, context.lobby.challenge(link))

    if day and day > context.today():
        # It comes from further east, on a daily that is not out here yet.
        words = Say("early.title"), Say("early.text")
        return Notice(context, *words, TO_DAILY, button=(Say("early.anyway"), accept))
    return accept()
