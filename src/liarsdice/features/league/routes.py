"""From an address to one of a group's screens."""

from __future__ import annotations

from liarsdice.features.league.about import AboutScreen
from liarsdice.features.league.choosing import groups_of
from liarsdice.features.league.door import JoinScreen, StartScreen
from liarsdice.features.league.group import Group
from liarsdice.features.league.invitation import Invitation
from liarsdice.features.league.member import MemberScreen
from liarsdice.features.league.periods import period_at
from liarsdice.features.league.public.joined import JoinedGroup
from liarsdice.features.league.public.reading import read
from liarsdice.features.league.screen import LeagueScreen
from liarsdice.formats import FormatError
from liarsdice.formats.files import HeldFile
from liarsdice.formats.links import MAX_MESSAGE_LENGTH
from liarsdice.ui.addresses import plain_text
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.notice import Preparing
from liarsdice.ui.scheduler import Job
from liarsdice.ui.screen import Screen
from liarsdice.ui.words import say


def open_league(context: Context, text: str) -> Screen:
    """`#league`, which is the first group, and then `/SPAN`, `/SPAN/DATE` or `/member/ID`."""
    return _within(context, groups_of(context.store)[0], text)


def open_group(context: Context, text: str) -> Screen:
    """`#group/ID` and what may follow `#league`; or `#group/new`, or `#group/league` to invite."""
    word, _, rest = text.partition("/")
    groups = groups_of(context.store)
    if word in ("new", "league"):
        return StartScreen(context, from_league=word == "league" and not groups[0].id)
    for group in groups:
        if group.id == word:
            return _within(context, group, rest)
    raise RefusedError(say.league.refused_group())


def _within(context: Context, group: Group, text: str) -> Screen:
    word, _, rest = text.partition("/")
    if word == "member":
        return MemberScreen(context, group.again() or group, rest)
    if word == "about" and isinstance(group, JoinedGroup):
        return AboutScreen(context, group)
    return LeagueScreen(context, group, period_at(text, context.daily_day()) if text else None, [])


def open_join(context: Context, address: str) -> Screen:
    """A group's link. It shows the group to a member."""
    try:
        invitation = Invitation.read(plain_text(address[:MAX_MESSAGE_LENGTH]).lstrip(" #/!"))
    except FormatError as error:
        raise RefusedError(say.ui.link_refused(cause=error.cause.value)) from None
    for group in groups_of(context.store):
        if group.id == invitation.id:
            return _within(context, group, "")
    return JoinScreen(context, invitation)


def open_week_link(context: Context, address: str) -> Screen:
    """It is read as a chat with nothing else in it."""

    def reading() -> Job[Screen]:
        text = "#" + address.lstrip(" #/!")
        found = yield from read(context, [HeldFile(text.encode("utf-8", "replace"))])
        if isinstance(found, Screen):
            return found
        raise RefusedError(found[0])

    return Preparing(context, say.ui.fetching_title(), say.league.working(), reading())
