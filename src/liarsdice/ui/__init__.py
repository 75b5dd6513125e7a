"""The interface, with no DOM: messages in, a page and effects out."""

from liarsdice.saves import MAX_BACKUP_BYTES, StorageError
from liarsdice.ui.app import App, first_screen
from liarsdice.ui.context import Device

__all__ = ["MAX_BACKUP_BYTES", "App", "Device", "StorageError", "first_screen"]
