"""Puts the features together, from what each declares."""

from liarsdice.app.app import App
from liarsdice.store import StorageError

__all__ = ["App", "StorageError"]
