"""The texts in a ZIP, read without the media around them."""

from __future__ import annotations

import zlib
from collections.abc import Generator, Iterator
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from liarsdice.features.league.texts import MAX_INDEX, Refusal, Text, UnreadableError
from liarsdice.formats.files import CHUNK, File, part

_TEXTS = (".txt", ".json", ".html", ".htm", ".csv", ".xml", ".md", ".eml", ".mbox")
_LONGEST_HEADER = 30 + 2 * 2**16
_AHEAD = 4 * CHUNK
"""More than `zipfile` reads to give one chunk."""
_ENCRYPTED = 1


class _NotFetchedError(Exception):
    pass


class _Window:
    """A file for `zipfile`, which cannot wait for bytes. What it will want is fetched first."""

    def __init__(self, file: File) -> None:
        self._file, self._data = file, b""
        self._start = self._at = 0

    def fetch(self, start: int, stop: int) -> Iterator[bytes]:
        self._data, self._start = (yield from part(self._file, start, stop)), start

    def has(self, start: int, stop: int) -> bool:
        return self._start <= start and min(stop, self._file.size) <= self._start + len(self._data)

    def read(self, size: int = -1) -> bytes:
        start, stop = self._at, self._file.size if size < 0 else self._at + size
        if not self.has(start, stop):
            raise _NotFetchedError
        data = self._data[start - self._start : stop - self._start]
        self._at += len(data)
        return data

    def seek(self, offset: int, whence: int = 0) -> int:
        at = offset + (0, self._at, self._file.size)[whence]
        if not 0 <= at <= self._file.size:
            raise OSError
        self._at = at
        return at

    def tell(self) -> int:
        return self._at

    def seekable(self) -> bool:
        return True


_FAULTS = (BadZipFile, EOFError, NotImplementedError, ValueError, zlib.error, _NotFetchedError)


def texts_in_zip(file: File) -> Generator[bytes, None, list[Text]]:
    """Raises `UnreadableError` or `OSError`, as the texts' chunks may."""
    window = _Window(file)
    archive = yield from _opened(window, file.size)
    members = [it for it in archive.infolist() if it.filename.lower().endswith(_TEXTS)]
    if not members:
        raise UnreadableError(Refusal.NO_TEXT)
    for member in members:
        if member.flag_bits & _ENCRYPTED or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise UnreadableError(Refusal.LOCKED)
    return [
        Text(it.filename.rpartition("/")[2], it.file_size, _chunks(archive, it, window))
        for it in members
    ]


def _opened(window: _Window, size: int) -> Generator[bytes, None, ZipFile]:
    """The list of its files is at the end, and says there where it begins."""
    start = max(size - CHUNK, 0)
    while size - start <= MAX_INDEX:
        yield from window.fetch(start, size)
        try:
            return ZipFile(window)
        except _NotFetchedError:
            start = window.tell()
        except _FAULTS:
            raise UnreadableError(Refusal.DAMAGED) from None
    raise UnreadableError(Refusal.TOO_MANY)


def _chunks(archive: ZipFile, member: ZipInfo, window: _Window) -> Iterator[bytes]:
    end = member.header_offset + _LONGEST_HEADER + member.compress_size

    def fetched() -> Iterator[bytes]:
        if not window.has(at := window.tell(), min(at + _AHEAD, end)):
            yield from window.fetch(at, min(at + 4 * _AHEAD, end))

    window.seek(member.header_offset)
    yield from fetched()
    try:
        with archive.open(member) as text:
            while chunk := text.read(CHUNK):
                yield chunk
                yield from fetched()
    except _FAULTS:
        raise UnreadableError(Refusal.DAMAGED) from None
