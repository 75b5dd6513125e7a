"""The texts in what a chat app exports or an email program saves."""

from __future__ import annotations

import re
from codecs import BOM_UTF8
from collections.abc import Callable, Generator, Iterator
from itertools import chain

from liarsdice.features.league.texts import Refusal, Text, UnreadableError
from liarsdice.formats.files import File, chunks, part

_EMAIL = re.compile(
    rb"(?im)^(?:MIME-Version|Content-Transfer-Encoding|Content-Type(?=: multipart/)):"
)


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
    from liarsdice.features.league.unpacking.zips import texts_in_zip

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
        from liarsdice.features.league.unpacking.emails import bodies

        yield b""
        whole = bodies(chain([first], text), several=first.startswith(b"From "))
    yield from whole
