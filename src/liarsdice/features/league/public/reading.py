"""Reading a chat, and saying what was in it."""

from __future__ import annotations

from collections.abc import Sequence

from liarsdice.features.league.chat import Place, Report, Unread, read_chat
from liarsdice.features.league.choosing import group_of_chat
from liarsdice.features.league.public.filing import Filed
from liarsdice.features.league.public.friends import Names
from liarsdice.features.league.public.members import MAX_MEMBERS
from liarsdice.features.league.public.stored import LeagueStore
from liarsdice.features.league.screen import LeagueScreen
from liarsdice.features.league.texts import MAX_TEXT
from liarsdice.formats.files import File
from liarsdice.ui.context import Context
from liarsdice.ui.notice import Notice, WayFields
from liarsdice.ui.scheduler import Job
from liarsdice.ui.screen import Screen
from liarsdice.ui.words import Say, Text, say

_PEOPLE_NAMED, _FILES_NAMED = 6, 3
_TO_BACKUP: WayFields = {"label": say.league.chat_to_backup(), "address": "backup"}


def read(context: Context, files: Sequence[File], group: str = "") -> Job[Screen | list[Say]]:
    """A group with a report on top or, if nothing in the chat is in one, the reasons."""
    report = yield from read_chat(
        context.store, files, context.today(), lambda: context.bundles.require("unpackers"), group
    )
    said = _filed(context, report) + _refused(report) + _unread(report)
    if report.filed:
        said += [say.league.chat_backup_too()] * report.backup
        return LeagueScreen(context, group_of_chat(context.store, report), None, said)
    if report.backup:
        return Notice(context, say.ui.paste_title(), say.league.chat_backup(), _TO_BACKUP)
    return said or [say.league.chat_nothing()]


def _filed(context: Context, report: Report) -> list[Say]:
    members, filed = context.store.part(LeagueStore).members(), report.filed
    names, rows = Names(context, members), set(map(members.row_of, report.people))
    people: Text = tuple(map(names.shown, sorted(rows, key=names.of)))
    if len(rows) > _PEOPLE_NAMED:
        people = say.league.chat_people(n=len(rows))
    unsaved = not context.store.part(LeagueStore).saved
    said = [
        say.league.chat_unsaved(n=filed[why], people=people)
        if why is Filed.ADDED and unsaved
        else say.league.chat_filed(why=why.value, n=filed[why], people=people, most=MAX_MEMBERS)
        for why in filter(filed.get, Filed)
    ]
    if filed and not (filed[Filed.ADDED] or filed[Filed.SECOND]):
        said.insert(0, say.league.chat_nothing_new())
    return said + [say.league.chat_early(n=report.early)] * bool(report.early)


def _refused(report: Report) -> list[Say]:
    said = []
    for why, names in report.refused.items():
        files: list[Text] = [name or say.league.chat_unnamed() for name in names[:_FILES_NAMED]]
        files += [say.league.chat_more_files(n=len(names) - len(files))] * (len(names) > len(files))
        limit = MAX_TEXT // 10**6
        said.append(say.league.chat_refused(why=why.value, files=tuple(files), megabytes=limit))
    return said


def _unread(report: Report) -> list[Say]:
    said = []
    for why in filter(report.unread.get, Unread):
        count, places = report.unread[why], tuple(map(_place, report.places[why]))
        where = places if count == len(places) else say.league.chat_among_others(places=places)
        said.append(say.league.chat_unread(why=why.value, n=count, where=where))
    return said


def _place(place: Place) -> Say:
    if place.file:
        return say.league.chat_line_in(line=place.line, file=place.file)
    return say.league.chat_line(line=place.line)
