"""The key-value store that saves live in: localStorage in the page, a dict elsewhere."""

from __future__ import annotations

from typing import Protocol


class StorageError(Exception):
    """Storage is blocked or full."""


class Storage(Protocol):
    """Text by key, perhaps shared with other tabs and sites. Any call may raise `StorageError`."""

    def get(self, key: str) -> str | None:
        """The key's value, if it has one."""

    def set(self, key: str, value: str) -> None:
        """Replace the key's value, wholly or not at all."""

    def remove(self, key: str) -> None:
        """Forget the key, if it is there."""

    def keys(self) -> list[str]:
        """Every key, in any order."""

    def holding(self, text: str) -> list[str]:
        """Every key whose value holds `text`. The browser looks far faster than it hands over."""


class MemoryStorage:
    """A `Storage` in a dict, `items`."""

    def __init__(self, items: dict[str, str] | None = None) -> None:
        self.items = dict(items or {})

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def set(self, key: str, value: str) -> None:
        self.items[key] = value

    def remove(self, key: str) -> None:
        self.items.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.items)

    def holding(self, text: str) -> list[str]:
        return [key for key in self.keys() if text in self.items[key]]
