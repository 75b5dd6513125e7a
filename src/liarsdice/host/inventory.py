"""The list of the files that we wrote to a folder, which alone may be replaced or removed."""

import re
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple, Self

# Not hidden, so that it goes wherever the site is copied.
INVENTORY = "liarsdice.sha256"
_HEADING = "# The files of Liar's Dice. A later release replaces these and no others."
_NAME = r"\.?[^./\\:][^/\\:]*"  # Neither `..` nor a drive.
_LINE = re.compile(rf"([0-9a-f]{{64}})  ({_NAME}(?:/{_NAME})*)")


class Entry(NamedTuple):
    """A file's path inside the folder, and the SHA-256 of what it was given."""

    path: str
    checksum: str

    @classmethod
    def of(cls, path: str, data: bytes) -> Self:
        """The entry for `data` at `path`."""
        return cls(path, sha256(data).hexdigest())


def format_inventory(entries: Iterable[Entry]) -> bytes:
    """The list, as `sha256sum --check` reads it."""
    lines = [_HEADING, *(f"{checksum}  {path}" for path, checksum in sorted(entries))]
    return "".join(f"{line}\n" for line in lines).encode()


def parse_inventory(data: bytes) -> set[Entry] | None:
    """The entries, or `None` if this is no list of ours. No path leads out of the folder."""
    lines = data.decode(errors="replace").splitlines()
    found = [match for match in map(_LINE.fullmatch, lines[1:]) if match]
    if lines[:1] != [_HEADING] or len(found) != len(lines) - 1:
        return None
    return {Entry(match[2], match[1]) for match in found}
