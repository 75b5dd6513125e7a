"""What is kept on the device: games, results, settings and any collection. See docs/formats.md."""

from liarsdice.store.collection import Collection, Shelf, Shelves
from liarsdice.store.forks import fork, is_fork
from liarsdice.store.report import Clash, Fate, Imported, Side
from liarsdice.store.storage import MemoryStorage, Storage, StorageError
from liarsdice.store.store import Store, export_backup, import_backup

__all__ = [
    "Clash",
    "Collection",
    "Fate",
    "Imported",
    "MemoryStorage",
    "Shelf",
    "Shelves",
    "Side",
    "Storage",
    "StorageError",
    "Store",
    "export_backup",
    "fork",
    "import_backup",
    "is_fork",
]
