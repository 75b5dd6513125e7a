"""Reading a chat, and saying what was in it."""

from __future__ import annotations

from collections.abc import Sequence

from liarsdice.features.league.chat import Place, Report, Unread, read_chat
from liarsdice.features.league.public.filing import MAX_MEMBERS, Filed
from liarsdice.features.league.public.friends import Names
from liarsdice.features.league.screen import LeagueScreen
from liarsdice.features.league.texts import MAX_TEXT
from liarsdice.formats.files import File
from liarsdice.ui.context import Context
from liarsdice.ui.notice import Notice, WayFields
from liarsdice.ui.scheduler import Job
from liarsdice.ui.screen import Screen
from liarsdice.ui.words import Say, Text

_PEOPLE_NAMED, _FILES_NAMED = 6, 3
_TO_BACKUP: WayFields = {"label": Say("chat.to-backup"), "address": "backup"}


def read(context: Context, files: Sequence[File]) -> Job[Screen | list[Say]]:
    """The league with a report on top or, if nothing in the chat is in it, the reasons."""
    report = yield from read_chat(
        context.store, files, context.today(), lambda: context.bundles.require("unpackers")
    )
    said = _filed(context, report) + _refused(report) + _unread(report)
    if report.filed:
        return LeagueScreen(context, None, said + [Say("chat.backup-too")] * report.backup)
    if report.backup:
        return Notice(context, Say("paste.title"), Say("chat.backup"), _TO_BACKUP)
    return said or [Say("chat.nothing")]


def _filed(context: Context, report: Report) -> list[Say]:
    members, filed = context.store.league.members(), report.filed
    names, rows = Names(context, members), set(map(members.row_of, report.people))
    people: Text = tuple(map(names.shown, sorted(rows, key=names.of)))
    if len(rows) > _PEOPLE_NAMED:
        people = Say("chat.people", n=len(rows))
    unsaved = not context.store.league.saved
    said = [
        Say("chat.unsaved", n=filed[why], people=people)
        if why is Filed.ADDED and unsaved
        else Say(f"chat.filed.{why.value}", n=filed[why], people=people, most=MAX_MEMBERS)
        for why in filter(filed.get, Filed)
    ]
    if filed and not (filed[Filed.ADDED] or filed[Filed.SECOND]):
        said.insert(0, Say("chat.nothing-new"))
    return said + [Say("chat.early", n=report.early)] * bool(report.early)


def _refused(report: Report) -> list[Say]:
    said = []
    for why, names in report.refused.items():
        files: list[Text] = [name or Say("chat.unnamed") for name in names[:_FILES_NAMED]]
        files += [Say("chat.more-files", n=len(names) - len(files))] * (len(names) > len(files))
        limit = MAX_TEXT // 10**6
        said.append(Say(f"chat.refused.{why.value}", files=tuple(files), megabytes=limit))
    return said


def _unread(report: Report) -> list[Say]:
    said = []
    for why in filter(report.unread.get, Unread):
        count, places = report.unread[why], tuple(map(_place, report.places[why]))
        where = places if count == len(places) else Say("chat.among-others", places=places)
        said.append(Say(f"chat.unread.{why.value}", n=count, where=where))
    return said


def _place(place: Place) -> Say:
    return Say("chat.line-in" if place.file else "chat.line", line=place.line, file=place.file)
