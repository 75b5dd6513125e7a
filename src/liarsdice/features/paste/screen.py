"""Open a link or a chat: an installed app has no address bar to paste one into."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import TypedDict

from liarsdice.formats import Cause, FormatError, read_link, write_link
from liarsdice.formats.backup import has_backup
from liarsdice.formats.daily_link import write_daily_link
from liarsdice.formats.files import File, HeldFile
from liarsdice.formats.links import MAX_MESSAGE_LENGTH, is_daily_link, percent_decoded
from liarsdice.formats.wrapped import find_links, is_chat, read_daily_link
from liarsdice.play import daily_date
from liarsdice.ui.addresses import address_in
from liarsdice.ui.bundles import MissingError
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Go, Press
from liarsdice.ui.parts import ProgressFields, progress_of
from liarsdice.ui.scheduler import Job, Task
from liarsdice.ui.screen import Handlers, Phase, Screen
from liarsdice.ui.words import Say, Text, say


class PasteFields(TypedDict):
    label: Say
    error: list[Say]
    held: Text
    reading: ProgressFields | None


class PasteScreen(Screen):
    template = "paste/paste"

    def __init__(self, context: Context, group: str) -> None:
        super().__init__(context)
        self._group = group
        """The id of the one that a chat is for, if any."""
        self._error: list[Say] = []
        self._held = ""
        """A paste too long to show, which the browser has kept out of the field."""
        self._chat: Sequence[File] | None = None
        """What is being read, or waits for the code that reads it."""
        self._pasted = ""
        self._task: Task[Screen | list[Say] | MissingError] | None = None

    def title(self) -> Say:
        return say.ui.paste_title()

    @property
    def phase(self) -> Phase:
        return "page" if self._chat is None else "waiting"

    def enter(self) -> None:
        self.context.bundles.fetch("league")

    def handlers(self) -> Handlers:
        return {"open": self._open, "edit": lambda _: self._forget_error()}

    def press(self, press: Press) -> None:
        if press.name == "long-paste":
            self._held, self._error = press.typed, []
        else:
            super().press(press)

    def upload(self, files: Sequence[File]) -> None:
        self._read(files, "")

    def _forget_error(self) -> None:
        self._error = []

    def _open(self, text: str) -> None:
        text = self._held + text
        several = is_chat(text) or "#standings/" in text or has_backup(text)
        if several or (self._group and _has_daily(text)):
            self._read([HeldFile(text.encode("utf-8", "replace"))], text)
        else:
            self._follow(text)

    def _follow(self, text: str) -> None:
        try:
            self.context.do(Go(_fragment(text)))
        except FormatError as error:
            address = (
                address_in(text, self.context.routes) if error.cause is Cause.NOT_OURS else None
            )
            if not address:
                self._error = [say.ui.link_refused(cause=error.cause.value)]
            elif "#" not in text and self._played(address):
                # It leads nowhere new, so it was meant for the league.
                self._error = [say.ui.link_refused_no_moves()]
            else:
                self.context.do(Go(address))

    def _played(self, address: str) -> bool:
        day = daily_date(address.removeprefix("daily/"))
        return bool(day and self.context.store.daily(day))

    def _read(self, chat: Sequence[File], pasted: str) -> None:
        if self._chat is None:
            self._chat, self._pasted, self._error = chat, pasted, []
            self.with_bundle("league", self._begin)

    def _begin(self, can: bool) -> None:
        if can and self._chat is not None:
            self._task = self.later.run(self._reading(self._chat), self._done)
        else:
            self._chat, self._error = None, [say.ui.fetching_failed()]

    def _reading(self, chat: Sequence[File]) -> Job[Screen | list[Say] | MissingError]:
        from liarsdice.features.league.public.reading import read

        yield 0.0
        try:
            return (yield from read(self.context, chat, self._group))
        except MissingError as error:
            return error

    def _done(self, outcome: Screen | list[Say] | MissingError) -> None:
        self._task = None
        if isinstance(outcome, MissingError):
            self.with_bundle(outcome.bundle, self._begin)
            return
        self._chat, self._held = None, ""
        if isinstance(outcome, Screen):
            self.give_way(outcome)
            return
        self._error = outcome
        if _one_game(self._pasted):
            self._follow(self._pasted)

    def fields(self) -> PasteFields:
        reading = None if self._chat is None else progress_of(self._task)
        held = say.paste.held() if self._held and not reading else ""
        label = say.paste.label(into="group" if self._group else "league")
        return {"label": label, "error": self._error, "held": held, "reading": reading}


def _has_daily(text: str) -> bool:
    """Whether the first link in it is to someone's daily."""
    found = next(find_links(percent_decoded(text)), None)
    return bool(is_daily_link(text) or (found and found.daily))


def _fragment(text: str) -> str:
    """The link in one message, as it was written. Raises `FormatError`."""
    if _has_daily(text):
        return write_daily_link(read_daily_link(text))
    return write_link(read_link(text))


def _one_game(text: str) -> bool:
    """Whether text with several links has one game in it, as when a preview comes first."""
    if len(text) > MAX_MESSAGE_LENGTH:
        return False
    games = set()
    for found in find_links(percent_decoded(text)):
        with suppress(FormatError):
            games.add(found.read_game())
    return len(games) == 1


def open_paste(context: Context, text: str) -> Screen:
    """`#open`, or `#open/GROUP`."""
    return PasteScreen(context, text)
