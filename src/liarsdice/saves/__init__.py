"""Stored and shared forms: saves, statistics, backups and links. See docs/formats.md."""

from liarsdice.saves.attempts import daily_slot, fork, game_slot, home, is_fork, parted, touched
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
from liarsdice.saves.report import Clash, Fate, Imported, Side
from liarsdice.saves.statistics import Habits, Skill, Statistics, Tally
from liarsdice.saves.storage import MemoryStorage, Storage, StorageError
from liarsdice.saves.store import Store

__all__ = [
    "MAX_BACKUP_BYTES",
    "MAX_MISTAKES",
    "MAX_NAME_LENGTH",
    "Cause",
    "Clash",
    "Fate",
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
    "Side",
    "Skill",
    "Statistics",
    "Storage",
    "StorageError",
    "Store",
    "Tally",
    "clean_name",
    "daily_slot",
    "export_backup",
    "fork",
    "game_slot",
    "home",
    "import_backup",
    "is_fork",
    "is_link",
    "opposition",
    "parted",
    "read_link",
    "touched",
    "write_link",
]
