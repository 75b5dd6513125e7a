"""Opening a friend's challenge or replay."""

from __future__ import annotations

from liarsdice.formats import FormatError, Link, Purpose, read_link
from liarsdice.formats.daily_link import DailyLink
from liarsdice.formats.links import is_daily_link, read_daily_link
from liarsdice.play import check_link, daily_game, day_of
from liarsdice.play.own_moves import replay_daily
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.scheduler import Job
from liarsdice.ui.screen import Screen
from liarsdice.ui.screens.compare import CompareScreen
from liarsdice.ui.screens.game import game_screen
from liarsdice.ui.screens.notice import TO_DAILY, Notice, Preparing
from liarsdice.ui.screens.replay import ReplayScreen
from liarsdice.ui.words import Say


def open_link(context: Context, text: str) -> Screen:
    """`#challenge/...` or `#replay/...`. Nothing is stored until the link has been checked."""
    try:
        if is_daily_link(text):
            job = _daily(context, read_daily_link(text))
            return Preparing(context, Say("fetching.title"), Say("link.checking"), job)
        link = read_link(text)
    except FormatError as error:
        raise _refused(error) from None
    context.require_players(link.players)
    return Preparing(context, Say("fetching.title"), Say("link.checking"), _checked(context, link))


def _refused(error: FormatError) -> RefusedError:
    return RefusedError(Say(f"link.refused.{error.cause.value}"))


def _checked(context: Context, link: Link) -> Job[Screen]:
    try:
        yield from check_link(link)
    except FormatError as error:
        raise _refused(error) from None
    return _replay(context, link) if link.purpose is Purpose.REPLAY else _challenge(context, link)


def _daily(context: Context, link: DailyLink) -> Job[Screen]:
    try:
        record = yield from replay_daily(link.day, link.moves)
    except FormatError as error:
        raise _refused(error) from None
    return _challenge(context, Link(Purpose.CHALLENGE, daily_game(link.day).players, record))


def _replay(context: Context, link: Link) -> Screen:
    def replay() -> Screen:
        return ReplayScreen(context, link.record, context.cast(link.players, mine=False))

    day = day_of(link.record, link.players)
    counts = day and (day >= context.today() or day in context.lobby.begun_days())
    if day and counts and not context.store.daily(day):
        words = Say("spoiler.title"), Say("spoiler.text")
        return Notice(context, *words, TO_DAILY, button=(Say("spoiler.anyway"), replay))
    return replay()


def _challenge(context: Context, link: Link) -> Screen:
    def accept() -> Screen:
        return game_screen(context, context.lobby.challenge(link))

    if (played := context.lobby.first_game(link.record, link.players)) and played.record:
        return CompareScreen(context, played, played.record, link.record)
    day = day_of(link.record, link.players)
    if day and day > context.today():
        # It comes from further east, on a daily that is not out here yet.
        words = Say("early.title"), Say("early.text")
        return Notice(context, *words, TO_DAILY, button=(Say("early.anyway"), accept))
    return accept()
