"""Merging in what was kept elsewhere: on another device, or set aside by an earlier release."""

from __future__ import annotations

from contextlib import suppress

from liarsdice.formats.answers import read_attempts, read_five
from liarsdice.formats.errors import FormatError
from liarsdice.formats.tables import read_message
from liarsdice.games import Kind, Result
from liarsdice.store.attempts import ATTEMPTS_FOLDER, merge_attempts
from liarsdice.store.erasing import ERASED, erased_at, mark_erased
from liarsdice.store.five import FIVE_FOLDER, merge_five
from liarsdice.store.history import OTHER_FOLDER, RECENT, RESULT_FOLDERS, History
from liarsdice.store.league import LeagueStore, is_league_key, merge_league
from liarsdice.store.line_store import ASIDE, PREFIX, LineStore
from liarsdice.store.members import MEMBERS
from liarsdice.store.merge_games import GameMerger
from liarsdice.store.merge_results import Results, merge_results, read_results, write_results
from liarsdice.store.merge_tables import merge_tables
from liarsdice.store.notes import NOTES_FOLDER, merge_notes
from liarsdice.store.order import ORDER_FOLDER
from liarsdice.store.report import Imported
from liarsdice.store.sent import SENT_FOLDER
from liarsdice.store.settings import SETTINGS, merge_settings, read_settings
from liarsdice.store.slots import GAME_FOLDERS, Slots, slot_of
from liarsdice.store.storage import MemoryStorage
from liarsdice.store.tables import TABLE_FOLDER, table_at

_MERGED_KEYS = (SETTINGS, RECENT, ERASED)
_MERGED_FOLDERS = (
    *GAME_FOLDERS,
    *RESULT_FOLDERS,
    ORDER_FOLDER,
    TABLE_FOLDER,
    SENT_FOLDER,
    FIVE_FOLDER,
    ATTEMPTS_FOLDER,
    NOTES_FOLDER,
)


def in_memory(values: dict[str, str]) -> LineStore:
    """Those keys and values, apart from any storage."""
    return LineStore(MemoryStorage({PREFIX + key: value for key, value in values.items()}))


def restore(lines: LineStore, theirs: LineStore, remove: str = "") -> Imported:
    """Merge `theirs` into `lines` and remove one key, or raise `FormatError`."""
    old = lines.stored()
    draft = in_memory(old)
    imported = _merge(draft, theirs)
    carried = {key: value for key, value in theirs.snapshot().items() if not _is_merged(key)}
    new = carried | draft.snapshot()
    new.pop(remove, None)
    # A daily that becomes practice must be among the other games before it leaves the dailies.
    # A table's secrets must not be there before the messages that were made from them.
    first = {key: new[key] for key in new if key.startswith((OTHER_FOLDER, SENT_FOLDER))}
    lines.rewrite(old, first | new)
    lines.problems |= draft.problems
    return imported._replace(changed=new != {key: value for key, value in old.items() if value})


def take_back(lines: LineStore) -> None:
    """Merge in the lines that were set aside, but that this release can read."""
    for aside, text in lines.snapshot(ASIDE).items():
        key = aside.removeprefix(ASIDE).rpartition("/")[0]
        trial = in_memory({key: text})
        if _keep_readable(trial, key):
            with suppress(FormatError):  # They stay where they are until there is room.
                restore(lines, trial, remove=aside)


def _keep_readable(lines: LineStore, key: str) -> bool:
    """Set aside what cannot be read or played under a key, and return whether anything is left."""
    history = History(lines)
    if key.startswith(GAME_FOLDERS):
        return Slots(lines, history).load(slot_of(key)) is not None
    if key.startswith(RESULT_FOLDERS):
        legal = [history.playable(key, result.id) for result in history.filed(key)]
        return any(legal)
    if key.startswith(TABLE_FOLDER):
        return table_at(lines, key) is not None
    if key.startswith(SENT_FOLDER):
        return bool(lines.read(key, read_message))
    if is_league_key(key):
        league = LeagueStore(lines)
        return bool(league.members().all if key == MEMBERS else league.month(key))
    if key.startswith(FIVE_FOLDER):
        return bool(lines.read(key, read_five))
    if key.startswith(ATTEMPTS_FOLDER):
        return bool(lines.read(key, read_attempts))
    if key == ERASED:
        return bool(erased_at(lines))
    return key == SETTINGS and bool(read_settings(lines))


def _is_merged(key: str) -> bool:
    """Other keys are set aside, or a later release's."""
    return key in _MERGED_KEYS or key.startswith(_MERGED_FOLDERS) or is_league_key(key)


def _merge(ours: LineStore, theirs: LineStore) -> Imported:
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
    merge_five(ours, theirs)
    merge_attempts(ours, theirs)
    merge_notes(ours, theirs)
    mark_erased(ours, erased_at(theirs))
    added = games.added + merge_tables(ours, theirs)
    league = merge_league(ours, theirs)
    return Imported(len(after) - len(before), added, (*clashes, *games.clashes), True, league)


def _plain(results: Results) -> list[Result]:
    """Those that a game in a slot can end in."""
    return [timed.result for timed in results.values() if timed.result.kind is not Kind.LIVE]
