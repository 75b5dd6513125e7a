"""What saved emails say, without their encodings and attachments."""

from __future__ import annotations

from collections.abc import Iterator
from email.feedparser import BytesFeedParser

from liarsdice.features.league.texts import Refusal, UnreadableError
from liarsdice.formats.files import CHUNK

_NEXT = b"\nFrom "
"""Begins each email in a mailbox."""


def bodies(chunks: Iterator[bytes], several: bool) -> Iterator[bytes]:
    """The text of one email, or of a mailbox of `several`. An empty chunk is a pause."""
    parser, held = BytesFeedParser(), b""
    try:
        for chunk in chunks:
            *ended, last = (held + chunk).split(_NEXT) if several else [held + chunk]
            for end in ended:
                parser.feed(end)
                yield from _said(parser)
                parser = BytesFeedParser()
                parser.feed(_NEXT.lstrip())
            # The chunk may end in the middle of `_NEXT`.
            parser.feed(last[: -len(_NEXT)])
            held = last[-len(_NEXT) :]
            yield b""
        parser.feed(held)
        yield from _said(parser)
    except RecursionError:
        raise UnreadableError(Refusal.DAMAGED) from None


def _said(parser: BytesFeedParser) -> Iterator[bytes]:
    for part in parser.close().walk():
        is_text = part.get_content_maintype() == "text"
        if is_text and isinstance(body := part.get_payload(decode=True), bytes):
            yield from (body[at : at + CHUNK] for at in range(0, len(body), CHUNK))
            yield b"\n"
