"""What this seat, or the others, have sent at a table, over numbered keys of bounded size."""

from __future__ import annotations

from collections.abc import Iterable

from liarsdice.features.live.room_lines import read_message, write_message
from liarsdice.store import Collection, Shelves

SENT = Collection("sent/.+/[0-9]{1,9}", read_message, write_message)

_FULL = 4_000
"""A key with this many bytes takes no more messages."""


class Sent:
    """It remembers which key holds each message, so adding one reads only the latest keys."""

    def __init__(self, store: Shelves, folder: str) -> None:
        self._shelf, self._folder = store.shelf(SENT), folder
        self._places: dict[bytes, int] = {}
        self._last: int | None = None

    def read(self) -> tuple[bytes, ...]:
        """Every message, once, in the order that they were stored."""
        pages = (self._shelf.read(self._key(number)) for number in self._numbers())
        return tuple(dict.fromkeys(message for page in pages for message in page))

    def add(self, messages: Iterable[bytes]) -> int:
        """Store those that are new, all or none, and count them. Raises `StorageError`."""
        offered, last = list(dict.fromkeys(messages)), self._catch_up()
        places = {self._places[message] for message in offered if message in self._places}
        held = {message for number in places for message in self._shelf.held(self._key(number))}
        new = [message for message in offered if message not in held]
        if new:
            last += sum(map(len, self._shelf.held(self._key(last)))) >= _FULL
            self._shelf.change_now(self._key(last), lambda old: [*old, *new])
        return len(new)

    def _catch_up(self) -> int:
        """Note what any tab has stored since the last call, and return the last key's number."""
        if self._last is None or not self._note(self._last):
            self._last = max(filter(self._note, self._numbers()), default=0)
        while self._note(self._last + 1):
            self._last += 1
        return self._last

    def _note(self, number: int) -> bool:
        messages = self._shelf.held(self._key(number))
        self._places |= dict.fromkeys(messages, number)
        return bool(messages)

    def _numbers(self) -> list[int]:
        ends = (key.removeprefix(self._folder) for key in self._shelf.keys(self._folder))
        return sorted(int(end) for end in ends if end.isdecimal())

    def _key(self, number: int) -> str:
        return f"{self._folder}{number}"
