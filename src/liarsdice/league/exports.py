"""The texts in what a chat app exports or an email program saves."""

from __future__ import annotations

import re
from codecs import BOM_UTF8
from collections.abc import Callable, Generator, Iterator
from enum import Enum
from itertools import chain
from typing import NamedTuple

from liarsdice.formats.files import File, chunks, part

MAX_TEXT = 200_000_000
"""Bytes of text in all, once unpacked."""
MAX_INDEX = 16_000_000
"""Bytes of a ZIP's list of its files: room for 100,000 of them."""

_EMAIL = re.compile(
    rb"(?im)^(?:MIME-Version|Content-Transfer-Encoding|Content-Type(?=: multipart/)):"
)


class Refusal(Enum):
    """Why a file was not read."""

    EMPTY = "empty"
    NO_TEXT = "no-text"
    DAMAGED = "damaged"
    LOCKED = "locked"
    """It has a password, or is packed in an unusual way."""
    TOO_MANY = "too-many"
    TOO_LARGE = "too-large"


class UnreadableError(Exception):
    def __init__(self, why: Refusal) -> None:
        super().__init__(why.value)
        self.why = why


class Text(NamedTuple):
    """A file, or one in a ZIP. Nothing is read until its chunks are. An empty one is a pause."""

    name: str
    size: int
    chunks: Iterator[bytes]


def texts_in(file: File, need_unpackers: Callable[[], None]) -> Generator[bytes, None, list[Text]]:
    """Raises `UnreadableError` or `OSError`, as the texts' chunks may.

    `need_unpackers` is called before `zipfile` or `email` is imported: a page must fetch them.
    """
    if not file.size:
        raise UnreadableError(Refusal.EMPTY)
    if file.media_type.startswith(("image/", "video/", "audio/")):
        return []
    if (yield from part(file, 0, 4)) not in (b"PK\3\4", b"PK\5\6"):
        return [Text(file.name, file.size, chunks(file))]
    need_unpackers()
    from liarsdice.league.unpacking.zips import texts_in_zip

    yield b""
    return (yield from texts_in_zip(file))


def unwrapped(text: Iterator[bytes], need_unpackers: Callable[[], None]) -> Iterator[bytes]:
    """The chunks as they are or, if they begin with an email's headers, what the emails say."""
    for first in text:
        if first:
            break
        yield first
    else:
        return
    whole: Iterator[bytes] = chain([first], text)
    first = first.removeprefix(BOM_UTF8).lstrip()
    if _EMAIL.search(re.split(rb"\n\r?\n", first, maxsplit=1)[0]):
        need_unpackers()
        from liarsdice.league.unpacking.emails import bodies

        yield b""
        whole = bodies(chain([first], text), several=first.startswith(b"From "))
    yield from whole
