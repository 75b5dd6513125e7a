"""A file that a player has chosen. It may be far too large to hold, so it is read in parts."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple, Protocol

CHUNK = 2**17
"""As many bytes as can be searched without keeping input waiting."""
_FETCHED = 16 * CHUNK


class File(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def size(self) -> int: ...

    @property
    def media_type(self) -> str: ...

    def fetch(self, start: int, stop: int, done: Callable[[bytes], object]) -> None:
        """Hand over those bytes, now or later; or none, if they cannot be read."""


class HeldFile(NamedTuple):
    """One that is in memory, such as pasted text."""

    data: bytes
    name: str = ""
    media_type: str = ""

    @property
    def size(self) -> int:
        return len(self.data)

    def fetch(self, start: int, stop: int, done: Callable[[bytes], object]) -> None:
        done(self.data[start:stop])


def part(file: File, start: int, stop: int) -> Generator[bytes, None, bytes]:
    """Returns some of a file, and yields an empty chunk as a pause until it has come."""
    stop, arrived = min(stop, file.size), list[bytes]()
    file.fetch(start, stop, arrived.append)
    while not arrived:
        yield b""
    if len(arrived[0]) < stop - start:
        raise OSError
    return arrived[0]


def chunks(file: File) -> Iterator[bytes]:
    """All of a file, with an empty chunk for each pause. Raises `OSError`."""
    for start in range(0, file.size, _FETCHED):
        data = yield from part(file, start, start + _FETCHED)
        yield from (data[at : at + CHUNK] for at in range(0, len(data), CHUNK))
