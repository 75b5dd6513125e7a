"""The text of a chat, from what a chat app exports or an email program saves."""

from __future__ import annotations

import re
import zlib
from binascii import a2b_base64
from contextlib import suppress

from liarsdice.formats import Cause, FormatError
from liarsdice.formats.files import decoded

MAX_CHAT = 5_000_000
"""Bytes of a file, or characters of pasted text."""

# A ZIP member's header: its method, its packed size, and the lengths of its name and extra field.
_MEMBER = re.compile(rb"PK\x03\x04.{4}(..).{8}(.{4}).{4}(..)(..)", re.DOTALL)
_BASE64_PART = re.compile(r"Encoding: (?i:base64)\n(?:.+\n){0,8}\n((?:[A-Za-z0-9+/=]+(?:\n|$))++)")


def chat_text(chat: bytes | str) -> str:
    """Plain lines. Raises `FormatError`."""
    if len(chat) > MAX_CHAT:
        raise FormatError(Cause.TOO_LARGE)
    if isinstance(chat, bytes):
        chat = decoded(_unzipped(chat) if chat.startswith(b"PK\x03\x04") else chat)
    if not chat.strip("\ufeff \t\r\n"):
        raise FormatError(Cause.EMPTY)
    return _BASE64_PART.sub(_decoded_part, chat.replace("\r\n", "\n").replace("\r", "\n"))


def _unzipped(data: bytes) -> bytes:
    """WhatsApp's export. `zipfile` would add to every first visit more than all the league does."""
    for header in _MEMBER.finditer(data):
        method, size, name, extra = (int.from_bytes(field, "little") for field in header.groups())
        start = header.end() + name + extra
        if not data[header.end() : header.end() + name].lower().endswith(b".txt"):
            continue
        if not method:
            return data[start : start + size if size else None]
        stream = zlib.decompressobj(-zlib.MAX_WBITS)
        with suppress(zlib.error):
            text = stream.decompress(data[start:], MAX_CHAT + 1)
            if len(text) > MAX_CHAT:
                raise FormatError(Cause.TOO_LARGE)
            if stream.eof:
                return text
        raise FormatError(Cause.DAMAGED)
    raise FormatError(Cause.NOT_OURS)


def _decoded_part(part: re.Match[str]) -> str:
    """An email with emoji in it is often saved in Base64."""
    try:
        return "\n" + a2b_base64(part[1] + "==").decode().replace("\r\n", "\n") + "\n"
    except ValueError:
        return part[0]
