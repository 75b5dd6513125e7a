"""What this seat, or the others, have sent at a table, over numbered keys of bounded size."""

from __future__ import annotations

from collections.abc import Iterable

from liarsdice.formats.tables import read_message, write_message
from liarsdice.store.line_store import LineStore

SENT_FOLDER = "sent/"

_FULL = 4_000
"""A key with this many characters takes no more messages."""


class Sent:
    """It remembers which key holds each message, so adding one reads only the latest keys."""

    def __init__(self, lines: LineStore, folder: str) -> None:
        self._lines, self._folder = lines, folder
        self._places: dict[str, int] = {}
        self._last: int | None = None

    def read(self) -> tuple[bytes, ...]:
        """Every message, once, in the order that they were stored."""
        pages = (self._lines.read(self._key(number), read_message) for number in self._numbers())
        return tuple(dict.fromkeys(message for page in pages for message in page))

    def add(self, messages: Iterable[bytes]) -> int:
        """Store those that are new, all or none, and count them. Raises `StorageError`."""
        bodies = list(dict.fromkeys(map(write_message, messages)))
        last = self._catch_up()
        places = {self._places[body] for body in bodies if body in self._places}
        held = {body for number in places for body in self._lines.held(self._key(number))}
        new = [body for body in bodies if body not in held]
        if new:
            last += sum(map(len, self._lines.held(self._key(last)))) >= _FULL
            self._lines.append_now(self._key(last), new)
        return len(new)

    def _catch_up(self) -> int:
        """Note what any tab has stored since the last call, and return the last key's number."""
        if self._last is None or not self._note(self._last):
            self._last = max(filter(self._note, self._numbers()), default=0)
        while self._note(self._last + 1):
            self._last += 1
        return self._last

    def _note(self, number: int) -> bool:
        bodies = self._lines.held(self._key(number))
        self._places |= dict.fromkeys(bodies, number)
        return bool(bodies)

    def _numbers(self) -> list[int]:
        ends = (key.removeprefix(self._folder) for key in self._lines.listing(self._folder))
        return sorted(int(end) for end in ends if len(end) < 10 and end.isdecimal())

    def _key(self, number: int) -> str:
        return f"{self._folder}{number}"
