"""Checksummed lines under our keys, on storage that may be shared, damaged, blocked or full."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeAlias, TypeVar

from liarsdice.formats.envelope import checksum, read_line, write_line
from liarsdice.formats.errors import Cause, FormatError, NewerError, Problem
from liarsdice.store.storage import Storage, StorageError

PREFIX = "liarsdice/"
ASIDE = "aside/"

T = TypeVar("T")
Edit: TypeAlias = Callable[[list[str]], list[str]]
"""Returns a key's new bodies from its present ones, which it leaves unchanged."""
Label: TypeAlias = tuple[str, str]
"""An edit's key and name."""


class _Page(NamedTuple):
    """A key's value, sorted into the bodies of its sound lines and the other lines."""

    raw: str
    bodies: list[str]
    unread: list[str]


_BLANK = _Page("", [], [])


class LineStore:
    """Reads and edits the lines of a key. A method raises for storage trouble only if it says so.

    A write that fails is kept as an edit, not as a value. So reads see it, and when it is retried
    it applies to whatever another tab has stored meanwhile.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._pages: dict[str, _Page] = {}
        self._waiting: dict[str, dict[str, Edit]] = {}
        self._needs: dict[str, set[Label]] = {}
        self._rejected: dict[tuple[str, str], Problem] = {}
        self._told: set[str] = set()
        self._readable = True
        self.problems: set[Problem] = set()

    @property
    def saving(self) -> bool:
        """Whether storage could be read when last tried, and holds every edit."""
        return self._readable and not self._waiting

    def waiting(self) -> list[str]:
        """The keys with an edit that storage lacks."""
        return list(self._waiting)

    def listing(self, folders: str | tuple[str, ...] = "", holding: str = "") -> list[str]:
        """Our keys in those folders that may be `holding` a text, sorted. Some may be unsound."""
        try:
            keys = self._stored_keys(holding)
        except StorageError:
            self._readable = False
            keys = [key for key, page in self._pages.items() if page.raw]
        keys += self._waiting
        return sorted({key for key in keys if key.startswith(folders)})

    def text(self, key: str) -> str:
        """The key's lines as one text, to search. It is quick, as no checksum is checked."""
        with suppress(StorageError):
            if key not in self._waiting:
                return self._storage.get(PREFIX + key) or ""
        return "\n".join(self.bodies(key))

    def search(self, folders: str | tuple[str, ...], text: str) -> list[tuple[str, str]]:
        """Each body that holds `text`, with its key. Other keys' lines are not looked at."""
        keys = self.listing(folders, holding=text)
        return [(body, key) for key in keys for body in self.bodies(key) if text in body]

    def bodies(self, key: str) -> list[str]:
        """The key's sound lines as they stand now, as bodies. Other lines are set aside."""
        with suppress(StorageError):
            page = self._load(key)
            if page.unread:
                self._write(key, page, page.bodies)
        return self._edited(key, self._pages.get(key, _BLANK))

    def read(
        self, key: str, parse: Callable[[str], T], start: str | tuple[str, ...] = ""
    ) -> list[T]:
        """Parse the bodies that begin with `start`, setting aside any that raise `ValueError`."""
        values, bad = [], {}
        for body in self.bodies(key):
            if body.startswith(start):
                try:
                    values.append(parse(body))
                except NewerError:
                    bad[key, body] = Problem.NEWER
                except ValueError:
                    bad[key, body] = Problem.DAMAGED
        if bad:
            self._rejected.update(bad)
            self._pages[key] = self._sift(key, self._pages.get(key, _BLANK).raw)
            self.bodies(key)
        return values

    def edit(self, key: str, name: str, edit: Edit, *after: Label) -> None:
        """Apply `edit` now, or when storage allows. It supersedes a waiting edit of that name.

        The key is not written for as long as an edit of `after` is waiting.
        """
        edits = self._waiting.setdefault(key, {})
        edits.pop(name, None)
        edits[name] = edit
        self._needs.setdefault(key, set()).update(after)
        self.retry()

    def put(self, key: str, bodies: list[str]) -> None:
        """Replace the key's lines, whatever they are."""
        self.edit(key, "put", lambda _: bodies)

    def held(self, key: str) -> list[str]:
        """The bodies in storage itself, whatever edits are waiting. Raises `StorageError`."""
        return self._load(key).bodies

    def edit_now(self, key: str, edit: Edit) -> None:
        """Edit storage itself, or raise `StorageError` and leave nothing waiting."""
        page = self._load(key)
        self._write(key, page, edit(page.bodies))

    def retry(self) -> None:
        """Write every waiting key that can be written. One may make room for another."""
        while [key for key in list(self._waiting) if self._flush(key)]:
            pass

    def snapshot(self, folder: str = "") -> dict[str, str]:
        """Our keys and values, as storage would hold them with the waiting edits made."""
        values = {}
        for key in self.listing(folder):
            with suppress(StorageError):
                if key not in self._waiting:  # Its checksums are for the reader to check.
                    values[key] = self._storage.get(PREFIX + key) or ""
                    continue
                self._load(key)
            page = self._pages.get(key, _BLANK)
            bodies = self._edited(key, page)
            edited = bodies is not page.bodies
            values[key] = (
                "\n".join([*map(write_line, bodies), *page.unread]) if edited else page.raw
            )
        return {key: value for key, value in values.items() if value}

    def stored(self) -> dict[str, str]:
        """As `snapshot`, but raises `FormatError` unless storage itself holds all of it."""
        self.retry()
        if not self._waiting:
            with suppress(StorageError):
                return {key: self._load(key).raw for key in self._stored_keys()}
        raise FormatError(Cause.NO_ROOM)

    def rewrite(self, old: dict[str, str], new: dict[str, str]) -> None:
        """Turn what was `stored` into `new`, or else undo what was done and raise `FormatError`.

        Keys that only gain lines go first, then the others in the order of `new`, and removals
        last. So a line that moves is never missing, even if the tab is killed half way.
        """

        def loses_lines(key: str) -> bool:
            return key in old and not {*old[key].split("\n")} <= {*new.get(key, "").split("\n")}

        changed = [key for key in new | old if new.get(key, "") != old.get(key, "")]
        done = []
        try:
            for key in sorted(changed, key=loses_lines):
                self._put(key, new.get(key, ""))
                done.append(key)
        except StorageError:
            with suppress(StorageError):
                while done:
                    self._put(done[-1], old.get(done[-1], ""))
                    done.pop()
            raise FormatError(Cause.NO_ROOM, changed=bool(done)) from None

    def _flush(self, key: str) -> bool:
        if any(name in self._waiting.get(other, ()) for other, name in self._needs.get(key, ())):
            return False
        try:
            page = self._load(key)
            self._write(key, page, self._edited(key, page))
        except StorageError:
            return False
        del self._waiting[key]
        self._needs.pop(key, None)
        return True

    def _stored_keys(self, holding: str = "") -> list[str]:
        everyones = self._storage.holding(holding) if holding else self._storage.keys()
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
            body = read_line(line)
            if isinstance(body, str) and (key, body) not in self._rejected:
                page.bodies.append(body)
            else:
                page.unread.append(line)
        return page

    def _edited(self, key: str, page: _Page) -> list[str]:
        bodies = page.bodies
        for edit in self._waiting.get(key, {}).values():
            bodies = edit(bodies)
        return bodies

    def _write(self, key: str, page: _Page, bodies: list[str]) -> None:
        if page.unread:
            self._set_aside(key, page.unread)
        elif bodies == page.bodies:
            return
        raw = "\n".join(map(write_line, bodies))
        self._put(key, raw)
        self._pages[key] = _Page(raw, bodies, [])

    def _set_aside(self, key: str, lines: list[str]) -> None:
        text = "\n".join(lines)
        aside = f"{ASIDE}{key}/{checksum(text)}"
        if aside not in self._told:
            self._told.add(aside)
            for found in map(read_line, filter(None, lines)):
                self.problems.add(self._rejected[key, found] if isinstance(found, str) else found)
        self._put(aside, text)

    def _put(self, key: str, value: str) -> None:
        if value:
            self._storage.set(PREFIX + key, value)
        else:
            self._storage.remove(PREFIX + key)
