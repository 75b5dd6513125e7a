"""Filing every result in a group chat."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from liarsdice.features.league.charter import Charter
from liarsdice.features.league.exports import texts_in, unwrapped
from liarsdice.features.league.memberships import Groups
from liarsdice.features.league.public.filing import Filed, Filer
from liarsdice.features.league.public.groups import joined_groups
from liarsdice.features.league.search import is_quoted, stretches
from liarsdice.features.league.texts import MAX_TEXT, Refusal, Text, UnreadableError
from liarsdice.features.league.week_link import read_week_link
from liarsdice.formats import Cause, FormatError
from liarsdice.formats.backup import has_backup
from liarsdice.formats.daily_link import DailyLink
from liarsdice.formats.files import File
from liarsdice.formats.wrapped import Found
from liarsdice.play import FIRST_DAY
from liarsdice.store import Store

_LINKS_A_STEP = 100
_PLACES_NAMED = 3
_MOST_UNREAD = 10_000
_RUN = re.compile("[0-9A-Za-z/.-]*")


class Unread(Enum):
    """Why something that looks like a result was not filed."""

    CUT_SHORT = "cut-short"
    DAMAGED = "damaged"
    ILLEGAL = "illegal"
    NEWER = "newer"
    NO_LINK = "no-link"
    NOT_A_DAILY = "not-a-daily"
    OTHER_GROUP = "other-group"


_UNREAD_FOR = {
    Cause.CUT_SHORT: Unread.CUT_SHORT,
    Cause.ILLEGAL: Unread.ILLEGAL,
    Cause.NEWER: Unread.NEWER,
}


class Place(NamedTuple):
    file: str
    """Empty for pasted text."""
    line: int


@dataclass
class Report:
    """What was in a chat. A link counts once, however often it is there."""

    filed: Counter[Filed] = field(default_factory=Counter)
    people: set[str] = field(default_factory=set)
    """Whose results were added."""
    early: int = 0
    """Of those added, how many are for a day that has not begun here."""
    unread: Counter[Unread] = field(default_factory=Counter)
    places: dict[Unread, list[Place]] = field(default_factory=dict)
    """Where the first few of each are."""
    refused: dict[Refusal, list[str]] = field(default_factory=dict)
    """The names of the files that could not be read, or not to their end."""
    backup: bool = False
    """Whether there was a backup in it."""
    group: str = ""
    """The id of the group that its results were for, if any."""


def read_chat(
    store: Store,
    files: Sequence[File],
    today: date,
    need_unpackers: Callable[[], None] = lambda: None,
    group: str = "",
) -> Generator[float, None, Report]:
    """File the links unchecked, to be replayed later. Nothing is stored until all is read.

    Everybody in the chat becomes a member of the `group` with that id.
    """
    reader = _Reader(store, today, need_unpackers, group)
    for _ in reader.read(files):
        yield reader.progress
    return reader.report


class _Reader:
    def __init__(
        self, store: Store, today: date, need_unpackers: Callable[[], None], group: str
    ) -> None:
        self._store, self._joined = store, store.part(Groups).all()
        self._group = group if group in self._joined else ""
        self.report, self.progress = Report(group=self._group), 0.0
        self._guests: dict[tuple[str, date], set[str]] = {}
        """By group and the day from which they count."""
        self._charters: list[tuple[str, Charter]] = []
        self._filer, self._today, self._need_unpackers = Filer(store, today), today, need_unpackers
        self._read: set[DailyLink] = set()
        self._whole: set[str] = set()
        """How the links that were read begin, up to any gap."""
        self._unfiled: dict[str, tuple[Unread, Place]] = {}
        """The same for the others."""

    def read(self, files: Sequence[File]) -> Iterator[object]:
        texts: list[Text] = []
        for file in files:
            with self._noting_refusal(file.name):
                texts += yield from texts_in(file, self._need_unpackers)
        size = sum(text.size for text in texts)
        if size > MAX_TEXT:
            self.report.refused[Refusal.TOO_LARGE] = []
            return
        for text in texts:
            with self._noting_refusal(text.name):
                chunks = unwrapped(self._measured(text.chunks, size), self._need_unpackers)
                yield from self._search(text.name, chunks)
        yield from self._filer.save()
        self._count_unfiled()
        for group in joined_groups(self._store) if self.report.group else ():
            for (id_, since), people in self._guests.items():
                group.add_guests(people if id_ == group.id else (), since)
            for id_, charter in self._charters:
                if id_ == group.id and not group.can_edit:
                    group.amend(charter)

    @contextmanager
    def _noting_refusal(self, name: str) -> Iterator[None]:
        try:
            yield
        except (UnreadableError, OSError) as error:
            why = error.why if isinstance(error, UnreadableError) else Refusal.DAMAGED
            self.report.refused.setdefault(why, []).append(name)

    def _measured(self, chunks: Iterable[bytes], size: int) -> Iterator[bytes]:
        for chunk in chunks:
            self.progress += 0.9 * len(chunk) / (size or 1)
            yield chunk

    def _search(self, name: str, chunks: Iterable[bytes]) -> Iterator[None]:
        for stretch in stretches(chunks):
            self.report.backup |= has_backup(stretch.text)
            for number, (found, line) in enumerate(stretch.links(), start=1):
                # The player's own link takes longest, as it is checked against their game.
                if self._take(found, Place(name, line)) is Filed.OWN or number % _LINKS_A_STEP == 0:
                    yield
            for text, line in stretch.week_links():
                self._take_week(text, Place(name, line))
                yield
            yield
            for line in stretch.results_without_links():
                self._unread(Unread.NO_LINK, Place(name, line))

    def _take(self, found: Found, place: Place) -> Filed | None:
        start = _RUN.match(found.rest)
        run = found.label + (start[0].rstrip(".") if start else "")
        link = _daily_link(found)
        if isinstance(link, Unread):
            if not is_quoted(found) and len(self._unfiled) < _MOST_UNREAD:
                self._unfiled.setdefault(run, (link, place))
            return None
        self._whole.add(run)
        return self._file(link, self._group, FIRST_DAY)

    def _take_week(self, text: str, place: Place) -> None:
        try:
            week = read_week_link(text)
        except FormatError as error:
            self._unread(_UNREAD_FOR.get(error.cause, Unread.DAMAGED), place)
            return
        if week.group and week.group not in self._joined:
            self._unread(Unread.OTHER_GROUP, place)
            return
        self.report.group = self.report.group or week.group
        self._charters += [(week.group, week.charter)] if week.charter else []
        for link in week.links():
            if link.day >= FIRST_DAY:
                self._file(link, week.group or self._group, week.monday)

    def _file(self, link: DailyLink, group: str, since: date) -> Filed | None:
        self._guests.setdefault((group, since), set()).add(link.person)
        if link in self._read:
            return None
        self._read.add(link)
        apart = bool(group) and not self._joined[group].league
        filed, report = self._filer.file(link, apart=apart), self.report
        report.filed[filed] += 1
        if filed is Filed.ADDED:
            report.people.add(link.person)
            report.early += link.day > self._today
        return filed

    def _count_unfiled(self) -> None:
        # A preview shows the start of a link that is whole elsewhere.
        runs = sorted(self._whole | self._unfiled.keys())
        previews = {run for run, longer in pairwise(runs) if longer.startswith(run)}
        for run, (why, place) in self._unfiled.items():
            if why not in (Unread.CUT_SHORT, Unread.NOT_A_DAILY) or run not in previews:
                self._unread(why, place)

    def _unread(self, why: Unread, place: Place) -> None:
        self.report.unread[why] += 1
        if len(places := self.report.places.setdefault(why, [])) < _PLACES_NAMED:
            places.append(place)


def _daily_link(found: Found) -> DailyLink | Unread:
    if not found.daily:
        return Unread.NOT_A_DAILY
    try:
        link = found.read_daily()
    except FormatError as error:
        return _UNREAD_FOR.get(error.cause, Unread.DAMAGED)
    return Unread.ILLEGAL if link.day < FIRST_DAY else link
