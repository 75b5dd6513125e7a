"""Stored and shared forms: saves, statistics, backups and links. See docs/formats.md."""

from liarsdice.saves.backup import MAX_BACKUP_BYTES, export_backup, import_backup
from liarsdice.saves.errors import Cause, FormatError, Problem
from liarsdice.saves.fields import clean_name
from liarsdice.saves.game import (
    MAX_MISTAKES,
    MAX_NAME_LENGTH,
    Fault,
    Game,
    Kind,
    Mistake,
    Player,
    Result,
    Scores,
    opposition,
)
from liarsdice.saves.links import Link, Purpose, is_link, read_link, write_link
from liarsdice.saves.merge import Imported
from liarsdice.saves.statistics import Habits, Skill, Statistics, Tally
from liarsdice.saves.storage import MemoryStorage, Storage, StorageError
from liarsdice.saves.store import Store

__all__ = [
    "MAX_BACKUP_BYTES",
    "MAX_MISTAKES",
    "MAX_NAME_LENGTH",
    "Cause",
    "Fault",
    "FormatError",
    "Game",
    "Habits",
    "Imported",
    "Kind",
    "Link",
    "MemoryStorage",
    "Mistake",
    "Player",
    "Problem",
    "Purpose",
    "Result",
    "Scores",
    "Skill",
    "Statistics",
    "Storage",
    "StorageError",
    "Store",
    "Tally",
    "clean_name",
    "export_backup",
    "import_backup",
    "is_link",
    "opposition",
    "read_link",
    "write_link",
]
