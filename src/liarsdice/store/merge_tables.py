"""Adding another device's live tables to this one's. A seat that was dealt in is never lost."""

from __future__ import annotations

from liarsdice.formats.tables import write_table
from liarsdice.games import SavedTable
from liarsdice.store.line_store import LineStore
from liarsdice.store.sent import SENT_FOLDER, Sent
from liarsdice.store.tables import TABLE_FOLDER, Tables, sent_folder, table_at


def merge_tables(ours: LineStore, theirs: LineStore) -> int:
    """Bring over tables and messages, and count the tables that are new or have gained any."""
    held, moved_on, other_seats = _tables(ours), set(), set()
    for key, table in _tables(theirs).items():
        mine = held.get(key)
        other_seat = mine and sent_folder(mine) != sent_folder(table)
        if mine and other_seat and mine.summary.onlooker and not table.summary.onlooker:
            # The link was opened here first, and only then was the seat brought over.
            Tables(ours).drop(mine.invite)
            mine = None
        if mine and other_seat:
            other_seats.add(sent_folder(table))
        elif mine is None or _progress(table) > _progress(mine):
            ours.put(key, [write_table(table)])
            held[key] = table
            if mine is None:
                moved_on.add(sent_folder(table))
    # Messages come even without their table, whose line may only have been set aside.
    folders = {key[: key.rindex("/") + 1] for key in theirs.listing(SENT_FOLDER)}
    for folder in sorted(folders - other_seats):
        if Sent(ours, folder).add(Sent(theirs, folder).read()):
            moved_on.add(folder)
    return len(moved_on.intersection(map(sent_folder, held.values())))


def _tables(lines: LineStore) -> dict[str, SavedTable]:
    return {key: table for key in lines.listing(TABLE_FOLDER) if (table := table_at(lines, key))}


def _progress(table: SavedTable) -> tuple[int, int, int]:
    """Two devices' clocks may disagree, so they count last."""
    return table.summary.game_number, table.summary.round_number, table.summary.changed_at
