"""Filing every result in a stretch of a group chat."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from datetime import date
from enum import Enum
from itertools import pairwise

from liarsdice.formats import Cause, FormatError, Link, write_link
from liarsdice.formats.daily_link import DailyLink
from liarsdice.formats.wrapped import HEAD, RESULT, Found, find_links, unescaped
from liarsdice.league.senders import sender_of
from liarsdice.play import FIRST_DAY
from liarsdice.play.challenges import as_daily_link
from liarsdice.play.own_moves import own_moves
from liarsdice.store import Store
from liarsdice.store.filing import Filed, Filer

_LINKS_A_STEP = 150
_LINK_WITHIN = 600
"""A result's link comes within this many characters of its first line."""
_LINES_NAMED = 3
_RUN = re.compile("[0-9A-Za-z/.-]+")


class Unread(Enum):
    """Why something that looks like a result was not filed."""

    CUT_SHORT = "cut-short"
    DAMAGED = "damaged"
    ILLEGAL = "illegal"
    NEWER = "newer"
    NO_LINK = "no-link"
    NOT_A_DAILY = "not-a-daily"


@dataclass
class Report:
    """What was in a chat. A link counts once, however often it is there."""

    filed: Counter[Filed] = field(default_factory=Counter)
    people: dict[str, None] = field(default_factory=dict)
    """Whose results were added, in order."""
    early: int = 0
    """Of those added, how many are for a day that has not begun here."""
    unread: Counter[Unread] = field(default_factory=Counter)
    lines: dict[Unread, list[tuple[int, str]]] = field(default_factory=dict)
    """Where the first few of each are, and who sent them if the chat says."""


def read_chat(store: Store, text: str, today: date) -> Generator[float, None, Report]:
    """File the links in `chat_text`. They are filed unchecked, to be replayed later."""
    reader = _Reader(store, unescaped(text), today)
    yield 0.0
    for number, found in enumerate(find_links(reader.text), start=1):
        for _ in reader.take(found):
            yield 0.8 * found.at / len(text)
        if number % _LINKS_A_STEP == 0:
            yield 0.8 * found.at / len(text)
    for _ in reader.finish():
        yield 0.9
    return reader.report


class _Reader:
    def __init__(self, store: Store, text: str, today: date) -> None:
        self.text, self.report = text, Report()
        self._store, self._filer, self._today = store, Filer(store, today), today
        self._read: set[DailyLink | Link] = set()
        self._long: set[str] = set()
        """The long links so far, as their runs. Reading one again would play it through again."""
        self._whole: set[str] = set()
        self._broken: dict[str, tuple[int, Cause]] = {}
        self._seen: set[str] = set()

    def take(self, found: Found) -> Iterator[float]:
        """One link. Only a long one has work to pause in."""
        start = _RUN.match(found.rest)
        run = found.label + (start[0].rstrip(".") if start else "")
        if not found.daily:
            if run in self._long:
                self._whole.add(run)
                return
            yield 0.0
        try:
            link = found.read_daily() if found.daily else found.read_game()
            if link not in self._read:
                self._read.add(link)
                if isinstance(link, Link):
                    self._long.add(write_link(link).replace("/v", "", 1))
                    yield from self._take_long(link, found.at)
                elif link.day < FIRST_DAY:
                    raise FormatError(Cause.ILLEGAL)
                else:
                    self._file(self._named(link, found.at))
            self._whole.add(run)
        except FormatError as error:
            self._broken.setdefault(run, (found.at, error.cause))

    def finish(self) -> Iterator[None]:
        """Store the results, and note what could not be read."""
        yield from self._filer.save()
        # Previews and quoted replies show the start of a link that is whole elsewhere.
        runs = sorted(self._whole | self._broken.keys())
        previews = {run for run, longer in pairwise(runs) if longer.startswith(run)}
        for run, (at, cause) in self._broken.items():
            if cause is not Cause.CUT_SHORT or run not in previews:
                self._unread(Unread.__members__.get(cause.name, Unread.DAMAGED), at)
        yield
        text = self.text
        starts = [result.start() for result in RESULT.finditer(text)]
        for number, (at, after) in enumerate(pairwise([*starts, len(text)])):
            if not HEAD.search(text, at, min(after, at + _LINK_WITHIN)):
                line = text[max(at - 200, 0) : at].rpartition("\n")[2]
                if not line.startswith((">", "Subject")):
                    self._unread(Unread.NO_LINK, at)
            if number % (10 * _LINKS_A_STEP) == 0:
                yield

    def _named(self, link: DailyLink, at: int) -> DailyLink:
        first = link.person not in self._seen
        self._seen.add(link.person)
        if first and not link.name and not self._filer.has_name(link.person):
            return link._replace(name=sender_of(self.text, at))
        return link

    def _take_long(self, game: Link, at: int) -> Iterator[float]:
        """The first release's link names nobody, so it is known by its moves."""
        link = as_daily_link(game, sender_of(self.text, at))
        yield 0.0
        if link is None:
            self._unread(Unread.NOT_A_DAILY, at)
        elif (
            (own := self._store.daily(link.day))
            and own.record
            and own_moves(own.record) == link.moves
        ):
            self.report.filed[Filed.OWN] += 1
        elif self._filer.has_game(link.day, link.moves):
            self.report.filed[Filed.KNOWN] += 1
        else:
            self._file(link)

    def _file(self, link: DailyLink) -> None:
        filed, report = self._filer.file(link), self.report
        report.filed[filed] += 1
        if filed is Filed.ADDED:
            report.people[link.person] = None
            report.early += link.day > self._today

    def _unread(self, why: Unread, at: int) -> None:
        self.report.unread[why] += 1
        if len(lines := self.report.lines.setdefault(why, [])) < _LINES_NAMED:
            lines.append((self.text.count("\n", 0, at) + 1, sender_of(self.text, at)))
