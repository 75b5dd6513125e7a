"""Merging in what was kept elsewhere: on another device, or set aside by an earlier release."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeAlias

from liarsdice.formats.errors import FormatError
from liarsdice.games import Kind, Result
from liarsdice.store.collection import Collection, Shelf, Shelves
from liarsdice.store.history import PLAYED, History, folder_of
from liarsdice.store.line_store import ASIDE, PREFIX, LineStore
from liarsdice.store.merge_games import GameMerger
from liarsdice.store.merge_results import Results, by_spot, merge_results, result_lines
from liarsdice.store.migration import migrate
from liarsdice.store.report import Clash, Imported
from liarsdice.store.slots import GAME_FOLDER, Slots
from liarsdice.store.storage import MemoryStorage

Collections: TypeAlias = Sequence[Collection[Any]]

_FIRST = (folder_of(Kind.PRACTICE), PLAYED, GAME_FOLDER)
"""The order of writing. A game that becomes practice, or a result, is there before it leaves."""


def restore(lines: LineStore, collections: Collections, backup: dict[str, str]) -> Imported:
    """Merge a backup's keys and values into `lines`, wholly, or raise `FormatError`."""
    theirs = _in_memory(backup)
    migrate(theirs, lines)
    take_back(theirs, collections)
    imported = _merge_in(lines, collections, theirs)
    lines.problems |= theirs.problems
    return imported


def take_back(lines: LineStore, collections: Collections) -> None:
    """Merge in the lines that were set aside, but that this release can read."""
    for aside, text in lines.snapshot(ASIDE).items():
        trial = _in_memory({aside.removeprefix(ASIDE).rpartition("/")[0]: text})
        migrate(trial, lines)
        if _keep_readable(trial, collections):
            with suppress(FormatError):  # They stay where they are until there is room.
                _merge_in(lines, collections, trial, remove=aside)


def _in_memory(values: dict[str, str]) -> LineStore:
    return LineStore(MemoryStorage({PREFIX + key: value for key, value in values.items()}))


def _keep_readable(lines: LineStore, collections: Collections) -> bool:
    """Set aside what cannot be read or played, and return whether anything is left."""
    history = History(lines)
    slots, shelves = Slots(lines, history), [Shelf(lines, it) for it in collections]
    results, games = [*map(history.playable, history.all())], [*map(slots.load, slots.names())]
    values = [shelf.read(key) for shelf in shelves for key in shelf.keys()]  # noqa: SIM118
    return any([*results, *games, *values])


def _merge_in(
    lines: LineStore, collections: Collections, theirs: LineStore, remove: str = ""
) -> Imported:
    old = lines.stored()
    draft = _in_memory(old)
    results, games, clashes = _merge_played(draft, theirs)
    counts = _merge_collections(Shelves(draft), Shelves(theirs), collections)

    def turn(key: str) -> int:
        """Collections are written last to first, so that none lacks what belongs to it."""
        owners = [*map(key.startswith, _FIRST), *(it.has(key) for it in collections[::-1]), True]
        return owners.index(True)

    # Keys that nothing here owns are set aside, or a later release's.
    unowned = len(_FIRST) + len(collections)
    new = {key: text for key, text in theirs.snapshot().items() if turn(key) == unowned}
    new |= draft.snapshot()
    new.pop(remove, None)
    lines.rewrite(old, {key: new[key] for key in sorted(new, key=turn)})
    lines.problems |= draft.problems
    changed = new != {key: value for key, value in old.items() if value}
    return Imported(results, games + counts.pop("games", 0), clashes, changed, counts)


def _merge_collections(ours: Shelves, theirs: Shelves, collections: Collections) -> Counter[str]:
    counts = Counter[str]()
    for collection in collections:
        if collection.meet:
            counts[collection.counts_as] += collection.meet(ours, theirs)
        here, there = ours.shelf(collection), theirs.shelf(collection)
        for key in there.keys():  # noqa: SIM118
            here.read(key)  # This sets aside what cannot be read.
            here.add(key, there.read(key))
    return counts


def _merge_played(ours: LineStore, theirs: LineStore) -> tuple[int, int, tuple[Clash, ...]]:
    """Results and games go together, since two attempts may claim one id or one slot."""
    their_slots = Slots(theirs, History(theirs))
    held, offered = Slots(ours, History(ours)).listed(), their_slots.listed()
    before, incoming = by_spot(History(ours).all()), by_spot(History(theirs).all())
    after, clashes = merge_results(before, incoming, [*held.values(), *offered.values()])
    bodies = result_lines(after.values())
    for key in {*ours.listing(PLAYED), *bodies}:
        ours.put(key, bodies.get(key, []))
    games = GameMerger(ours, held, _plain(after))
    games.meet_results(_plain(before))
    games.add(their_slots, offered, _plain(incoming))
    return len(after) - len(before), games.added, (*clashes, *games.clashes)


def _plain(results: Results) -> list[Result]:
    """Those that a game in a slot can end in."""
    return [result for result in results.values() if result.kind is not Kind.LIVE]
