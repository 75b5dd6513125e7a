"""What is kept on the device: saves, results, statistics and settings. See docs/formats.md."""

from liarsdice.store.backup import export_backup, import_backup
from liarsdice.store.forks import fork, is_fork
from liarsdice.store.report import Clash, Fate, Imported, Side
from liarsdice.store.statistics import Habits, Skill, Statistics, Tally
from liarsdice.store.storage import MemoryStorage, Storage, StorageError
from liarsdice.store.store import Store

__all__ = [
    "Clash",
    "Fate",
    "Habits",
    "Imported",
    "MemoryStorage",
    "Side",
    "Skill",
    "Statistics",
    "Storage",
    "StorageError",
    "Store",
    "Tally",
    "export_backup",
    "fork",
    "import_backup",
    "is_fork",
]
