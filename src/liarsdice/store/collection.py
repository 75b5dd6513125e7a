"""Any kind of value that is kept: how it is declared, read, changed and merged."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from itertools import count
from typing import Any, Generic, TypeAlias, TypeVar

from liarsdice.formats.entries import read_setting, write_setting
from liarsdice.formats.fields import require
from liarsdice.store.line_store import Edit, Label, LineStore

T = TypeVar("T")
Change: TypeAlias = Callable[[list[T]], Iterable[T]]
"""Returns a key's new values from its present ones. It may be called again, on others."""

_changes = count()


class Collection(Generic[T]):
    """Immutable values, one to a line, under the keys that match the pattern `keys`.

    `read` raises `ValueError` for a line that is to be set aside. By default, a merge is a union.
    """

    def __init__(
        self,
        keys: str,
        read: Callable[[str], T],
        write: Callable[[T], str],
        *,
        name: Callable[[T], Hashable] = lambda value: value,
        join: Callable[[T, T], T] = lambda ours, _: ours,
        arrange: Change[T] = list,
        key_of: Callable[[T], str] | None = None,
        meet: Callable[[Shelves, Shelves], int] | None = None,
        counts_as: str = "games",
    ) -> None:
        self.keys, self.read, self.write = keys, read, write
        self.name = name
        """A key holds one value of each name."""
        self.join = join
        """What becomes of two with one name. Ours is given first."""
        self.arrange = arrange
        """Sorts a key's values after each change, or drops some."""
        self.key_of = key_of
        """The only key under which a value can be, if there is one."""
        self.meet = meet
        """For rules that span lines. Before a restore merges this, it may change either side.

        It returns how much is new here, which the restore reports as `counts_as`.
        """
        self.counts_as = counts_as

    def has(self, key: str) -> bool:
        return bool(re.fullmatch(self.keys, key))

    def merged(self, ours: Iterable[T], theirs: Iterable[T]) -> list[T]:
        """The one merge: every name of either side, joined where both have it."""
        values: dict[Hashable, T] = {}
        for value in (*ours, *theirs):
            name = self.name(value)
            values[name] = self.join(values[name], value) if name in values else value
        return list(values.values())


class Shelf(Generic[T]):
    """One collection in one storage. Each call reads storage, but parses only new lines.

    A change that storage refuses waits in memory, where reads see it. A value that could not be
    read back is a `ValueError`.
    """

    def __init__(self, lines: LineStore, collection: Collection[T]) -> None:
        self._lines, self._collection = lines, collection
        self._parsed: dict[tuple[str, str], T] = {}

    @property
    def saved(self) -> bool:
        """False while a change is only in memory, as storage is full or blocked."""
        return not any(map(self._collection.has, self._lines.waiting()))

    def keys(self, folder: str = "") -> list[str]:
        """Those that begin with `folder`, sorted."""
        return list(filter(self._collection.has, self._lines.listing(folder)))

    def read(self, key: str, start: str = "") -> list[T]:
        """The values under a key whose lines begin with `start`."""
        return self._lines.read(key, partial(self._parse, key), start)

    def held(self, key: str) -> list[T]:
        """The values in storage itself, whatever is waiting. Raises `StorageError`."""
        return self._sift(key, self._lines.held(key))[0]

    def add(self, key: str, values: Iterable[T]) -> None:
        """Merge values in, as a restore would."""
        new = self._checked(key, values)
        self.change(key, lambda old: self._collection.merged(old, new))

    def put(self, key: str, *values: T) -> None:
        """Store values in place of any with their names."""
        name = self._collection.name
        new = {name(value): value for value in self._checked(key, values)}
        self.change(key, lambda old: ({name(it): it for it in old} | new).values(), repr([*new]))

    def change(self, key: str, change: Change[T], name: str = "", *after: Label) -> Label:
        """Make a change once storage holds those `after`. It supersedes a waiting namesake."""
        name = name or str(next(_changes))
        self._lines.edit(key, name, self._editing(key, change), *after)
        return key, name

    def change_now(self, key: str, change: Change[T]) -> None:
        """Change storage itself, or raise `StorageError` and leave nothing waiting."""
        self._lines.edit_now(key, self._editing(key, change))

    def clear(self, key: str, *after: Label) -> Label:
        """Remove a key, once storage holds the changes `after`."""
        self._lines.edit(key, "clear", lambda _: [], *after)
        return key, "clear"

    def _parse(self, key: str, body: str) -> T:
        if (key, body) not in self._parsed:
            value, key_of = self._collection.read(body), self._collection.key_of
            require(key_of is None or key_of(value) == key)
            self._parsed[key, body] = value
        return self._parsed[key, body]

    def _checked(self, key: str, values: Iterable[T]) -> list[T]:
        """Better refused now than set aside at the next visit."""
        return [self._parse(key, self._collection.write(value)) for value in values]

    def _sift(self, key: str, bodies: list[str]) -> tuple[list[T], list[str]]:
        values, unread = [], []
        for body in bodies:
            try:
                values.append(self._parse(key, body))
            except ValueError:
                unread.append(body)  # The next read sets it aside.
        return values, unread

    def _editing(self, key: str, change: Change[T]) -> Edit:
        """While storage is full an edit is made again at every read, so it remembers its answer."""
        last: tuple[list[str], list[str]] | None = None

        def edit(bodies: list[str]) -> list[str]:
            nonlocal last
            if last is None or last[0] != bodies:
                values, unread = self._sift(key, bodies)
                # A value that is left alone keeps its line, with any fields that we do not know.
                lines = {self._parsed[key, body]: body for body in bodies if body not in unread}
                new = self._collection.arrange(list(change(values)))
                last = bodies, [lines.get(it) or self._collection.write(it) for it in new] + unread
                for body in {*lines.values()} - {*last[1]}:
                    self._parsed.pop((key, body), None)
            return last[1]

        return edit


SETTINGS_KEY = "settings"
SETTINGS = Collection(SETTINGS_KEY, read_setting, write_setting, name=lambda setting: setting[0])


class Shelves:
    """Every collection in one storage, and the settings."""

    def __init__(self, lines: LineStore) -> None:
        self._lines = lines
        self._opened: dict[object, Any] = {}

    def shelf(self, collection: Collection[T]) -> Shelf[T]:
        if collection not in self._opened:
            self._opened[collection] = Shelf(self._lines, collection)
        shelf: Shelf[T] = self._opened[collection]
        return shelf

    def part(self, make: Callable[[Shelves], T]) -> T:
        """A feature's own view of its collections. It is made once, so it can remember."""
        if make not in self._opened:
            self._opened[make] = make(self)
        part: T = self._opened[make]
        return part

    def stamp(self, *folders: str) -> int:
        """Changes whenever a key that begins with one of these does. It is quick to get."""
        return hash(tuple(map(self._lines.text, self._lines.listing(folders))))

    def retry(self) -> None:
        """Try the waiting changes again, as another tab may have made room."""
        self._lines.retry()

    def settings(self) -> dict[str, str]:
        """Every setting that has been made, in a new dict."""
        return dict(self.shelf(SETTINGS).read(SETTINGS_KEY))

    def setting(self, name: str) -> str | None:
        """A setting's value, if it has been made."""
        return self.settings().get(name)

    def set_setting(self, name: str, value: str) -> None:
        """Keep a short text under `name`."""
        self.shelf(SETTINGS).put(SETTINGS_KEY, (name, value))
