"""Merging in what was kept elsewhere: on another device, or set aside by an earlier release."""

from __future__ import annotations

from contextlib import suppress

from liarsdice.saves.errors import FormatError
from liarsdice.saves.game import Result
from liarsdice.saves.history import DAILY_FOLDER, OTHER_FOLDER, RECENT, History
from liarsdice.saves.merge_games import GameMerger
from liarsdice.saves.merge_results import Results, merge_results, read_results, write_results
from liarsdice.saves.order import ORDER_FOLDER
from liarsdice.saves.report import Imported
from liarsdice.saves.settings import SETTINGS, merge_settings, read_settings
from liarsdice.saves.shelf import ASIDE, PREFIX, Shelf
from liarsdice.saves.slots import GAME_FOLDER, Slots
from liarsdice.saves.storage import MemoryStorage

_MERGED_FOLDERS = (GAME_FOLDER, DAILY_FOLDER, OTHER_FOLDER, ORDER_FOLDER)


def in_memory(values: dict[str, str]) -> Shelf:
    """A shelf with those keys and values, apart from any storage."""
    return Shelf(MemoryStorage({PREFIX + key: value for key, value in values.items()}))


def restore(shelf: Shelf, theirs: Shelf, remove: str = "") -> Imported:
    """Merge `theirs` into `shelf` and remove one key, or raise `FormatError`."""
    old = shelf.stored()
    draft = in_memory(old)
    imported = _merge(draft, theirs)
    carried = {key: value for key, value in theirs.snapshot().items() if not _is_merged(key)}
    new = carried | draft.snapshot()
    new.pop(remove, None)
    # A daily that becomes practice must be among the other games before it leaves the dailies.
    shelf.rewrite(old, {key: new[key] for key in new if key.startswith(OTHER_FOLDER)} | new)
    shelf.problems |= draft.problems
    return imported._replace(changed=new != {key: value for key, value in old.items() if value})


def take_back(shelf: Shelf) -> None:
    """Merge in the lines that were set aside, but that this release can read."""
    for aside, text in shelf.snapshot(ASIDE).items():
        key = aside.removeprefix(ASIDE).rpartition("/")[0]
        trial = in_memory({key: text})
        if _sift(trial, key):
            with suppress(FormatError):  # They stay where they are until there is room.
                restore(shelf, trial, remove=aside)


def _sift(shelf: Shelf, key: str) -> bool:
    """Set aside what cannot be read or played under a key, and return whether anything is left."""
    history = History(shelf)
    if key.startswith(GAME_FOLDER):
        return Slots(shelf, history).game(key.removeprefix(GAME_FOLDER)) is not None
    if key.startswith((DAILY_FOLDER, OTHER_FOLDER)):
        legal = [history.playable(key, result.id) for result in history.filed(key)]
        return any(legal)
    return key == SETTINGS and bool(read_settings(shelf))


def _is_merged(key: str) -> bool:
    """Other keys are set aside, or a later release's."""
    return key in (SETTINGS, RECENT) or key.startswith(_MERGED_FOLDERS)


def _merge(ours: Shelf, theirs: Shelf) -> Imported:
    their_slots = Slots(theirs, History(theirs))
    held, offered = Slots(ours, History(ours)).listed(), their_slots.listed()
    before, incoming = read_results(ours), read_results(theirs)
    after, clashes = merge_results(before, incoming, [*held.values(), *offered.values()])
    if after != before:
        write_results(ours, after)
    games = GameMerger(ours, held, _plain(after))
    games.meet_results(_plain(before))
    games.add(their_slots, offered, _plain(incoming))
    merge_settings(ours, theirs)
    return Imported(len(after) - len(before), games.added, (*clashes, *games.clashes), True)


def _plain(results: Results) -> list[Result]:
    return [timed.result for timed in results.values()]
