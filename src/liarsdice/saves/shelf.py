"""Sealed lines under our keys, on storage that may be shared, damaged, blocked or full."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeAlias, TypeVar

from liarsdice.saves.errors import Problem
from liarsdice.saves.seal import checksum, seal, unseal
from liarsdice.saves.storage import Storage, StorageError

PREFIX = "liarsdice/"
ASIDE = "aside/"

T = TypeVar("T")
Edit: TypeAlias = Callable[[list[str]], list[str]]
"""Returns a key's new bodies from its present ones, which it leaves unchanged."""


class _Page(NamedTuple):
    """A key's value, sorted into the bodies of its sound lines and the other lines."""

    raw: str
    bodies: list[str]
    unread: list[str]


_BLANK = _Page("", [], [])


class Shelf:
    """Reads and edits the lines of a key. Only `stored` and `rewrite` raise `StorageError`.

    A write that fails is kept as an edit, not as a value. So reads see it, and when it is retried
    it applies to whatever another tab has stored meanwhile.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._pages: dict[str, _Page] = {}
        self._waiting: dict[tuple[str, str], Edit] = {}
        self._rejected: set[tuple[str, str]] = set()
        self._told: set[str] = set()
        self._readable = True
        self.problems: set[Problem] = set()

    @property
    def saving(self) -> bool:
        """Whether storage could be read when last tried, and holds every edit."""
        return self._readable and not self._waiting

    def listing(self, folders: str | tuple[str, ...] = "") -> list[str]:
        """Our keys in those folders, sorted. Some may hold no sound line."""
        try:
            keys = self._stored_keys()
        except StorageError:
            self._readable = False
            keys = [key for key, page in self._pages.items() if page.raw]
        keys += (key for key, _ in self._waiting)
        return sorted({key for key in keys if key.startswith(folders)})

    def bodies(self, key: str) -> list[str]:
        """The key's sound lines as they stand now, unsealed. Other lines are set aside."""
        with suppress(StorageError):
            page = self._load(key)
            if page.unread:
                self._write(key, page, page.bodies)
        return self._edited(key, self._pages.get(key, _BLANK))

    def read(self, key: str, parse: Callable[[str], T], start: str = "") -> list[T]:
        """Parse the bodies that begin with `start`, setting aside any that raise `ValueError`."""
        values, bad = [], []
        for body in self.bodies(key):
            if body.startswith(start):
                try:
                    values.append(parse(body))
                except ValueError:
                    bad.append((key, body))
        if bad:
            self._rejected.update(bad)
            self._pages[key] = self._sift(key, self._pages.get(key, _BLANK).raw)
            self.bodies(key)
        return values

    def edit(self, key: str, name: str, edit: Edit) -> None:
        """Apply `edit` now, or when storage allows. It supersedes a waiting edit of that name."""
        self._waiting.pop((key, name), None)
        self._waiting[key, name] = edit
        with suppress(StorageError):
            self._flush()

    def snapshot(self) -> dict[str, str]:
        """Every key and value of ours, as storage would hold them with the waiting edits made."""
        values = {}
        for key in self.listing():
            with suppress(StorageError):
                self._load(key)
            page = self._pages.get(key, _BLANK)
            bodies = self._edited(key, page)
            edited = bodies is not page.bodies
            values[key] = "\n".join([*map(seal, bodies), *page.unread]) if edited else page.raw
        return {key: value for key, value in values.items() if value}

    def stored(self) -> dict[str, str]:
        """As `snapshot`, but raises `StorageError` unless storage itself holds all of it."""
        self._flush()
        return {key: self._load(key).raw for key in self._stored_keys()}

    def rewrite(self, old: dict[str, str], new: dict[str, str]) -> None:
        """Turn what was `stored` into `new`: wholly, or not at all and raise `StorageError`."""
        changed = [key for key in old | new if new.get(key, "") != old.get(key, "")]
        # What grows goes first, so that a tab killed half way has lost nothing.
        changed.sort(key=lambda key: len(new.get(key, "")) < len(old.get(key, "")))
        done = []
        try:
            for key in changed:
                self._put(key, new.get(key, ""))
                done.append(key)
        except StorageError:
            for key in reversed(done):
                self._put(key, old.get(key, ""))
            raise

    def _flush(self) -> None:
        # In order, and no further than a failure: a game is not dropped before its result is in.
        for (key, name), edit in list(self._waiting.items()):
            page = self._load(key)
            self._write(key, page, edit(page.bodies))
            del self._waiting[key, name]

    def _stored_keys(self) -> list[str]:
        everyones = self._storage.keys()
        return [key.removeprefix(PREFIX) for key in everyones if key.startswith(PREFIX)]

    def _load(self, key: str) -> _Page:
        self._readable = False
        raw = self._storage.get(PREFIX + key) or ""
        self._readable = True
        if raw != self._pages.get(key, _BLANK).raw:
            self._pages[key] = self._sift(key, raw)
        return self._pages.get(key, _BLANK)

    def _sift(self, key: str, raw: str) -> _Page:
        page = _Page(raw, [], [])
        for line in raw.split("\n") if raw else ():
            body = unseal(line)
            if isinstance(body, str) and (key, body) not in self._rejected:
                page.bodies.append(body)
            else:
                page.unread.append(line)
        return page

    def _edited(self, key: str, page: _Page) -> list[str]:
        bodies = page.bodies
        for (edited, _), edit in self._waiting.items():
            if edited == key:
                bodies = edit(bodies)
        return bodies

    def _write(self, key: str, page: _Page, bodies: list[str]) -> None:
        if page.unread:
            self._set_aside(key, page.unread)
        elif bodies == page.bodies:
            return
        raw = "\n".join(map(seal, bodies))
        self._put(key, raw)
        self._pages[key] = _Page(raw, bodies, [])

    def _set_aside(self, key: str, lines: list[str]) -> None:
        text = "\n".join(lines)
        aside = f"{ASIDE}{key}/{checksum(text)}"
        if aside not in self._told:
            self._told.add(aside)
            for found in map(unseal, filter(None, lines)):
                self.problems.add(Problem.DAMAGED if isinstance(found, str) else found)
        self._put(aside, text)

    def _put(self, key: str, value: str) -> None:
        if value:
            self._storage.set(PREFIX + key, value)
        else:
            self._storage.remove(PREFIX + key)
