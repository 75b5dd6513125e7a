"""What a group's members have signed, kept so that any of them can give it back to a relay."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, cached_property
from itertools import accumulate, chain, repeat

from liarsdice.features.league.charter import Charter, read_charter
from liarsdice.features.league.lines import Entry
from liarsdice.features.league.sheets import Sheet, key_id, read_sheet
from liarsdice.formats.daily_link import read_claims
from liarsdice.formats.fields import require
from liarsdice.formats.packing import DIGIT, DIGITS, read_digits, write_digits
from liarsdice.store import Collection

CHARTER, TABLE, PORTRAIT = "charter", "table", "portrait"
"""Slots. A sheet's is its month, with a page's number after it for what was heard of."""
PAGES = 4
MONTH_ROOM = 150_000
"""The characters of one group's sheets for a month, so that no member can fill a phone.

A hundred members who play daily take about 105,000.
"""
VERSION = "1/"
ILLEGAL = 7
"""In place of a place."""

_SLOT = rf"20[0-9]{{2}}-(?:0[1-9]|1[0-2])(?:-[1-{PAGES}])?|{CHARTER}|{TABLE}|{PORTRAIT}"
_LINE = re.compile(
    rf"([0-9a-f]{{64}}) ({_SLOT}) ([0-9]{{1,11}},[!-~]+) ([!-~]+) ((?:[0-7]{DIGIT}{{3}})*+)"
)
_NOTES = {TABLE: "live/[0-9]{1,3}/[0-9a-f]{1,150}", PORTRAIT: "[a-z]{0,20}"}
_UNKNOWN = "0000"

Figures = tuple[int, int, int]
"""A place, a review and a skill, as in an `Entry`."""


@dataclass(frozen=True)
class Signed:
    """One member's latest message in a slot. The carrier has checked its `seal`."""

    author: str
    slot: str
    seal: str
    text: str
    figures: str = ""
    """What this phone has worked out: four characters for each game of a sheet."""
    content: Sheet | Charter | str = field(default="", compare=False)
    """`text`, as read. A live table's is its address, and a portrait's its name."""

    @property
    def time(self) -> int:
        """In seconds, by the author's clock."""
        return int(self.seal.partition(",")[0])

    @property
    def page(self) -> str:
        """Ends the key that it is stored under."""
        return self.slot[:7] if self.slot[0].isdigit() else "notes"

    @cached_property
    def entries(self) -> list[tuple[date, Entry]]:
        """A sheet's legal games. Its author's own are under their `key_id`."""
        days, found = _days(self.page), []
        for person, game, figures in self._games():
            if game[0] in days and figures[0] != ILLEGAL:
                entry = Entry(person, game[2:], *read_claims(game[1]), *figures)
                found.append((days[game[0]], entry))
        return found

    def known(self) -> dict[tuple[str, str], Figures]:
        """By a day's digit and the moves."""
        return {(game[0], game[2:]): figures for _, game, figures in self._games() if figures[0]}

    def knowing(self, known: Mapping[tuple[str, str], Figures]) -> Signed:
        """With those figures too. A later review's stay, as in the league."""
        merged = (
            max(old, known.get((game[0], game[2:]), old), key=lambda it: (it[1], it[0]))
            for _, game, old in self._games()
        )
        text = "".join(map(_write_figures, merged))
        return replace(self, figures=text if text.strip("0") else "")

    def _games(self) -> Iterator[tuple[str, str, Figures]]:
        if isinstance(self.content, Sheet):
            figures = map(_read_figures, chain(re.findall("....", self.figures), repeat(_UNKNOWN)))
            for number, run in enumerate(self.content.runs):
                person = run.person if number else key_id(self.author)
                yield from zip(repeat(person), run.games, figures)


@cache
def _days(month: str) -> dict[str, date]:
    first = date.fromisoformat(f"{month}-01").toordinal()
    days = (date.fromordinal(first + n) for n in range(31))
    return {DIGITS[day.day - 1]: day for day in days if day.isoformat().startswith(month)}


@cache
def _read_figures(text: str) -> Figures:
    return int(text[0]), read_digits(text[1]), min(read_digits(text[2:]), 100)


@cache
def _write_figures(figures: Figures) -> str:
    return f"{figures[0]}{write_digits(figures[1], 1)}{write_digits(figures[2], 2)}"


def write_signed(signed: Signed) -> str:
    """The body of its line."""
    return " ".join([signed.author, signed.slot, signed.seal, signed.text, signed.figures])


def read_signed(body: str) -> Signed:
    """The inverse of `write_signed`. Raises `ValueError` for anything that no member would say."""
    found = _LINE.fullmatch(body)
    author, slot, seal, text, figures = found.groups() if found else ()
    require(text.startswith(VERSION))
    said = text.removeprefix(VERSION)
    if slot in _NOTES:
        require(re.fullmatch(_NOTES[slot], said))
        return Signed(author, slot, seal, text, "", said)
    content = read_charter(said) if slot == CHARTER else read_sheet(said)
    return Signed(author, slot, seal, text, figures, content)


def later(one: Signed, other: Signed) -> Signed:
    """The one that stands, whichever came first, with what was worked out for either."""
    old, new = sorted((one, other), key=lambda it: (it.time, it.text, it.seal))
    return new.knowing(old.known()) if old.figures and old != new else new


def _within_room(all_signed: list[Signed]) -> list[Signed]:
    """Members' own sheets come before hearsay, and short ones before long."""
    ordered = sorted(all_signed, key=lambda it: (len(it.slot), len(it.text), it.slot, it.author))
    sizes = accumulate(len(it.text) for it in ordered)
    return [it for it, size in zip(ordered, sizes, strict=True) if size <= MONTH_ROOM]


SIGNED = Collection(
    "group/[0-9a-f]{12}/.+",
    read_signed,
    write_signed,
    name=lambda it: (it.author, it.slot),
    join=later,
    arrange=_within_room,
)
