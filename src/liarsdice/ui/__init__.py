"""The interface, with no DOM: messages in, a page and effects out."""

from liarsdice.ui.app import App, first_screen
from liarsdice.ui.context import Device

__all__ = ["App", "Device", "first_screen"]
