"""One person's daily, in a fragment short enough for one line of a chat."""

from __future__ import annotations

import re
from binascii import crc32
from collections.abc import Iterable
from datetime import date
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from liarsdice.formats.errors import Cause, FormatError
from liarsdice.formats.fields import require
from liarsdice.formats.packing import BASE, DIGIT, pack, read_digits, unpack, write_digits
from liarsdice.games import visible_name

LABEL, VERSION = "day", 1
PERSON_LENGTH = 5
MAX_HINTS = 30
"""More are written as this many."""
MAX_RENAMES = 2047
_RENAMES = 0xD800
"""No name holds a surrogate, so one that follows a name is free to count renames."""

_MOVE_ORDER, _NAME_ORDER = 2, 4
_LENGTH_WIDTH, _CHECK_WIDTH = 2, 4
_BODY = re.compile(f"({DIGIT}{{4}})({DIGIT}{{{PERSON_LENGTH}}})({DIGIT})({DIGIT}+)/({DIGIT}+)")


class DailyLink(NamedTuple):
    """It states no result: that follows from the moves."""

    day: date
    person: str
    name: str
    moves: str
    """The person's own moves, as `write_choices` gives them. Filing a link need not unpack them."""
    hints: int = 0
    late: bool = False
    """Whether it was played after its day. This and `hints` are the sender's word."""
    renames: int = 0
    """Of one person's links, the one with more has the later name, whatever its day."""


def write_choices(choices: Iterable[int]) -> str:
    """Each move as its index among the legal calls and then the legal bids."""
    return pack(choices, _MOVE_ORDER)


def read_choices(moves: str) -> list[int]:
    """The inverse of `write_choices`. Raises `FormatError`."""
    try:
        return unpack(moves, _MOVE_ORDER)
    except ValueError:
        raise FormatError(Cause.DAMAGED) from None


def write_daily_link(link: DailyLink) -> str:
    """The fragment, without `#`."""
    day, claims = write_digits(link.day.toordinal(), 4), write_claims(link.hints, link.late)
    body = f"{day}{link.person}{claims}{_write_name(link.name, link.renames)}/{link.moves}"
    text = write_digits(len(body), _LENGTH_WIDTH) + body
    return f"{LABEL}/v{VERSION}/{text}{_check(text)}"


def read_daily_body(text: str) -> DailyLink:
    """Read a link from its version's number on, whatever follows it; or raise `FormatError`."""
    version, _, rest = text.partition("/")
    if version != str(VERSION):
        later = re.fullmatch("[1-9][0-9]{0,3}", version)
        raise FormatError(Cause.NEWER if later else Cause.CUT_SHORT)
    try:
        end = _LENGTH_WIDTH + read_digits(rest[:_LENGTH_WIDTH])
        require(rest[end : end + _CHECK_WIDTH] == _check(rest[:end]))
        found = _BODY.fullmatch(rest, _LENGTH_WIDTH, end)
        day, person, claims, packed, moves = found.groups() if found else ()
        name, renames = _read_name(packed)
        return DailyLink(_read_day(day), person, name, moves, *read_claims(claims), renames)
    except ValueError:
        raise FormatError(_fault(rest)) from None


def _fault(rest: str) -> Cause:
    """What is wrong with an unreadable link, from what follows its version."""
    run = re.split("[^0-9A-Za-z/]", rest, maxsplit=1)[0]
    stated = run[:_LENGTH_WIDTH].replace("/", "0").ljust(_LENGTH_WIDTH, "z")
    whole = _LENGTH_WIDTH + read_digits(stated) + _CHECK_WIDTH
    return Cause.CUT_SHORT if len(run) < whole else Cause.DAMAGED


@cache
def write_claims(hints: int, late: bool) -> str:
    """One character."""
    return write_digits(2 * min(hints, MAX_HINTS) + late, 1)


@cache
def read_claims(digit: str) -> tuple[int, bool]:
    """The inverse of `write_claims`."""
    hints, late = divmod(read_digits(digit), 2)
    return hints, bool(late)


def _check(text: str) -> str:
    return write_digits(crc32(text.encode("ascii", "replace")) % BASE**_CHECK_WIDTH, _CHECK_WIDTH)


@lru_cache(512)
def _read_day(text: str) -> date:
    return date.fromordinal(read_digits(text))


def _write_name(name: str, renames: int) -> str:
    """Each letter as a step from the one before, so that no alphabet costs more than another."""
    count = chr(_RENAMES + min(renames, MAX_RENAMES)) if renames else ""
    steps = (b - a for a, b in pairwise(map(ord, "`" + visible_name(name) + count)))
    return pack((2 * step if step >= 0 else ~(2 * step) for step in steps), _NAME_ORDER)


@lru_cache(128)
def _read_name(text: str) -> tuple[str, int]:
    steps = (~(n // 2) if n % 2 else n // 2 for n in unpack(text, _NAME_ORDER))
    codes = list(accumulate(steps, initial=ord("`")))[1:]
    require(all(0 <= code <= 0x10FFFF for code in codes))
    renames = codes[-1] - _RENAMES if codes else 0
    return visible_name("".join(map(chr, codes))), renames if 0 < renames <= MAX_RENAMES else 0
