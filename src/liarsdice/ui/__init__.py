"""The interface, with no DOM: messages in, a page and effects out."""

from liarsdice.store import StorageError
from liarsdice.ui.app import App
from liarsdice.ui.device import Device

__all__ = ["App", "Device", "StorageError"]
