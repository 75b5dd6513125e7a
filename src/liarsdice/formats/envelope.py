"""Versions and checksums: around a stored line, and around text that travels through other apps."""

import re
from binascii import crc32
from collections.abc import Container, Mapping
from itertools import islice

from liarsdice.formats.errors import Cause, FormatError, Problem

VERSION = 1

_HEAD = f"v{VERSION}/"
_TAIL_LENGTH = len("/89abcdef")
_MAX_CANDIDATES = 8


def checksum(text: str) -> str:
    """The CRC-32 of `text`, as eight hex digits."""
    return f"{crc32(text.encode('utf-8', 'surrogatepass')):08x}"


def _signed(text: str) -> str:
    return f"{text}/{checksum(text)}"


def write_line(body: str) -> str:
    """The stored line that holds `body`."""
    return _signed(_HEAD + body)


def read_line(line: str) -> str | Problem:
    """The body of a stored line, or why it cannot be read."""
    if line.startswith(_HEAD) and line == _signed(line[:-_TAIL_LENGTH]):
        return line[len(_HEAD) : -_TAIL_LENGTH]
    version = re.match("v([0-9]{1,4})/", line)
    return Problem.NEWER if version and int(version[1]) > VERSION else Problem.DAMAGED


def wrap(label: str, body: str, version: int = VERSION) -> str:
    """An envelope: it states its length, so its end is found even with other text after it."""
    return _signed(f"{label}/v{version}/{len(body)}/{body}")


def unwrap(
    labels: str, text: str, versions: Mapping[str, Container[int]] = {}
) -> tuple[str, str, int]:
    """The label, body and version of the first sound envelope in `text`; `labels` is a pattern.

    There may be several, as when a message holds a shortened preview and then the whole.
    `versions` gives the known versions of any label that has more than one.
    """
    causes = []
    for head in islice(re.finditer(labels, text), _MAX_CANDIDATES):
        found = _body(text, head, versions.get(head[0].lower(), ()))
        if not isinstance(found, Cause):
            return head[0].lower(), *found
        causes.append(found)
    raise FormatError(causes[0] if causes else Cause.NOT_OURS)


def _body(text: str, label: re.Match[str], versions: Container[int]) -> tuple[str, int] | Cause:
    head = re.compile("/[vV]([0-9]{1,4})/(?:([0-9]{1,9})/)?").match(text, label.end())
    if head and int(head[1]) > VERSION and int(head[1]) not in versions:
        return Cause.NEWER
    if not head or not head[2]:
        return Cause.CUT_SHORT
    end = head.end() + int(head[2])
    tail = re.compile("/([0-9a-fA-F]{8})").search(text, end)
    if not tail:
        return Cause.CUT_SHORT
    # Keyboards capitalise a first word. Only in the body does a letter's case mean anything.
    front, body = text[label.start() : head.end()].lower(), text[head.end() : end]
    if head[1].startswith("0") or tail[1].lower() != checksum(front + body):
        return Cause.DAMAGED
    return body, int(head[1])
