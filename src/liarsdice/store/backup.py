"""Taking a backup of a store, and merging one in."""

from liarsdice.formats import read_backup, write_backup
from liarsdice.store.report import Imported
from liarsdice.store.store import Store


def export_backup(store: Store) -> str:
    """Results, games under way, settings and set-aside entries, even those not yet stored."""
    return write_backup(store.lines.snapshot())


def import_backup(store: Store, data: bytes | str) -> Imported:
    """Merge a backup into `store`, wholly, or raise `FormatError`."""
    # Few visits merge anything, so start-up does not import the code for it.
    from liarsdice.store.restore import in_memory, restore, take_back

    theirs = in_memory(read_backup(data))
    take_back(theirs)
    imported = restore(store.lines, theirs)
    store.lines.problems |= theirs.problems
    return imported
