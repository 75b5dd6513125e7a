"""How saves, backups and links are written and read. See docs/formats.md."""

from liarsdice.formats.backup import MAX_BACKUP_BYTES, read_backup, write_backup
from liarsdice.formats.errors import Cause, FormatError, Problem
from liarsdice.formats.links import Link, Purpose, is_link, percent_decoded, read_link, write_link

__all__ = [
    "MAX_BACKUP_BYTES",
    "Cause",
    "FormatError",
    "Link",
    "Problem",
    "Purpose",
    "is_link",
    "percent_decoded",
    "read_backup",
    "read_link",
    "write_backup",
    "write_link",
]
