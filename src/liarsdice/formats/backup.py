"""Everything kept, as one text that serves both as a file and as a code to paste."""

from __future__ import annotations

import zlib
from binascii import a2b_base64, b2a_base64
from codecs import BOM_UTF16_BE, BOM_UTF16_LE, utf_16_decode

from liarsdice.formats.envelope import unwrap, wrap
from liarsdice.formats.errors import Cause, FormatError
from liarsdice.formats.fields import read_text, write_text

MAX_BACKUP_BYTES = 10_000_000
MAX_UNPACKED_BYTES = 8_000_000
MAX_LINES = 100_000
MAX_KEYS = 10_000

_LABEL = "liarsdice-backup"
_VERSION = 2
"""Version 1 is spelled the same, and holds the keys that `store.migration` reads."""
_WIDTH = 76
_ALPHABET = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/-"
_NOISE = bytes(set(range(256)) - set(_ALPHABET))


def write_backup(values: dict[str, str]) -> str:
    """The text that holds these stored keys and their values."""
    listing = "\n".join(
        f"{name} {line}"
        for name, value in ((write_text(k), v) for k, v in values.items())
        for line in value.split("\n")
    )
    packed = zlib.compress(listing.encode("utf-8", "surrogatepass"))
    text = wrap(_LABEL, b2a_base64(packed).decode().rstrip("=\n"), _VERSION)
    return "".join(text[at : at + _WIDTH] + "\n" for at in range(0, len(text), _WIDTH))


def has_backup(text: str) -> bool:
    """Whether a backup begins somewhere in `text`."""
    return f"{_LABEL}/v" in text


def read_backup(data: bytes | str) -> dict[str, str]:
    """The inverse of `write_backup`. Raises `FormatError`."""
    _, body, _ = unwrap(f"(?i:{_LABEL})(?=/|$)", _without_noise(data), {_LABEL: (_VERSION,)})
    return _read_listing(_unpack(body))


def _without_noise(data: bytes | str) -> str:
    """The characters that a backup can hold. Editors and chat apps add only others."""
    if len(data) > MAX_BACKUP_BYTES:
        raise FormatError(Cause.TOO_LARGE)
    if isinstance(data, bytes):
        marked = data.startswith((BOM_UTF16_LE, BOM_UTF16_BE))  # Windows calls this "Unicode".
        data = utf_16_decode(data, "ignore")[0] if marked else data.decode("utf-8", "replace")
    if not data.replace("\ufeff", "").strip():
        raise FormatError(Cause.EMPTY)
    return data.encode("ascii", "ignore").translate(None, _NOISE).decode()


def _unpack(body: str) -> str:
    stream = zlib.decompressobj()
    try:
        listing = stream.decompress(a2b_base64(body + "=="), MAX_UNPACKED_BYTES + 1)
        if stream.eof and len(listing) <= MAX_UNPACKED_BYTES:
            return listing.decode("utf-8", "surrogatepass")
    except (ValueError, zlib.error):
        raise FormatError(Cause.DAMAGED) from None
    raise FormatError(Cause.TOO_LARGE if len(listing) > MAX_UNPACKED_BYTES else Cause.DAMAGED)


def _read_listing(listing: str) -> dict[str, str]:
    if listing.count("\n") >= MAX_LINES:
        raise FormatError(Cause.TOO_LARGE)
    lines: dict[str, list[str]] = {}
    for entry in listing.split("\n") if listing else ():
        name, _, line = entry.partition(" ")
        lines.setdefault(name, []).append(line)
    if len(lines) > MAX_KEYS:
        raise FormatError(Cause.TOO_LARGE)
    try:
        return {read_text(name): "\n".join(value) for name, value in lines.items()}
    except ValueError:
        raise FormatError(Cause.DAMAGED) from None
