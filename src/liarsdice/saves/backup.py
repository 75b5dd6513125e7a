"""Everything kept, as one text that serves both as a file and as a code to paste."""

from __future__ import annotations

import zlib
from binascii import a2b_base64, b2a_base64
from codecs import BOM_UTF16_BE, BOM_UTF16_LE, utf_16_be_decode, utf_16_le_decode

from liarsdice.saves.errors import Cause, FormatError
from liarsdice.saves.fields import read_text, write_text
from liarsdice.saves.report import Imported
from liarsdice.saves.restore import in_memory, restore, take_back
from liarsdice.saves.seal import unwrap, wrap
from liarsdice.saves.store import Store

MAX_BACKUP_BYTES = 10_000_000
MAX_UNPACKED_BYTES = 8_000_000
MAX_LINES = 100_000
MAX_KEYS = 10_000

_LABEL = "liarsdice-backup"
_WIDTH = 76
_ALPHABET = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/-"
_NOISE = bytes(set(range(256)) - set(_ALPHABET))


def export_backup(store: Store) -> str:
    """Results, games under way, settings and set-aside entries, even those not yet stored."""
    listing = "\n".join(
        f"{name} {line}"
        for name, value in ((write_text(k), v) for k, v in store.shelf.snapshot().items())
        for line in value.split("\n")
    )
    packed = zlib.compress(listing.encode("utf-8", "surrogatepass"))
    text = wrap(_LABEL, b2a_base64(packed).decode().rstrip("=\n"))
    return "".join(text[at : at + _WIDTH] + "\n" for at in range(0, len(text), _WIDTH))


def import_backup(store: Store, data: bytes | str) -> Imported:
    """Merge a backup into `store`, wholly, or raise `FormatError`."""
    _, body = unwrap(f"(?i:{_LABEL})(?=/|$)", _essence(data))
    theirs = in_memory(_read_listing(_unpack(body)))
    take_back(theirs)
    imported = restore(store.shelf, theirs)
    store.shelf.problems |= theirs.problems
    return imported


def _essence(data: bytes | str) -> str:
    """The characters that a backup can hold. Editors and chat apps add only others."""
    if len(data) > MAX_BACKUP_BYTES:
        raise FormatError(Cause.TOO_LARGE)
    if isinstance(data, bytes):
        data = _decode(data)
    if not data.replace("\ufeff", "").strip():
        raise FormatError(Cause.EMPTY)
    return data.encode("ascii", "ignore").translate(None, _NOISE).decode()


def _decode(data: bytes) -> str:
    if data.startswith(BOM_UTF16_LE) or data[1:2] == b"\0":
        return utf_16_le_decode(data, "ignore")[0]
    if data.startswith((BOM_UTF16_BE, b"\0")):
        return utf_16_be_decode(data, "ignore")[0]
    return data.decode("utf-8", "replace")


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
