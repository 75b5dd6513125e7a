"""Reading a chat, and saying what was in it."""

from __future__ import annotations

from liarsdice.formats import FormatError
from liarsdice.league.chat import Report, Unread, read_chat
from liarsdice.league.exports import MAX_CHAT, chat_text
from liarsdice.store.filing import MAX_MEMBERS, Filed
from liarsdice.ui.context import Context
from liarsdice.ui.friends import Names
from liarsdice.ui.league.screen import LeagueScreen
from liarsdice.ui.scheduler import Job
from liarsdice.ui.screen import Screen
from liarsdice.ui.words import Say, Text

_PEOPLE_NAMED = 6


def read(context: Context, chat: bytes | str) -> Job[Screen | list[Say]]:
    """The league with a report on top or, if nothing in the chat is in it, the reasons."""
    try:
        text = chat_text(chat)
    except FormatError as error:
        return [Say(f"chat.refused.{error.cause.value}", megabytes=MAX_CHAT // 10**6)]
    yield 0.0
    report = yield from read_chat(context.store, text, context.today())
    said = _filed(context, report) + _unread(report)
    if report.filed:
        return LeagueScreen(context, None, said)
    return said or [Say("chat.nothing")]


def _filed(context: Context, report: Report) -> list[Say]:
    members, filed = context.store.league.members(), report.filed
    names, rows = Names(context, members), list(dict.fromkeys(map(members.row_of, report.people)))
    people: Text = tuple(map(names.shown, rows))
    if len(rows) > _PEOPLE_NAMED:
        people = Say("chat.people", n=len(rows))
    counted = (why for why in Filed if filed[why])
    said = [
        Say(f"chat.filed.{why.value}", n=filed[why], people=people, most=MAX_MEMBERS)
        for why in counted
    ]
    if filed and not filed[Filed.ADDED]:
        said.insert(0, Say("chat.nothing-new"))
    return said + [Say("chat.early", n=report.early)] * bool(report.early)


def _unread(report: Report) -> list[Say]:
    said = []
    for why in filter(report.unread.get, Unread):
        count = report.unread[why]
        lines = tuple(
            Say("chat.line-from", line=str(line), name=name) if name else str(line)
            for line, name in report.lines[why]
        )
        where = Say(
            "chat.lines" if count == len(lines) else "chat.some-lines", n=count, lines=lines
        )
        said.append(Say(f"chat.unread.{why.value}", n=count, where=where))
    return said
