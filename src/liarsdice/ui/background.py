"""A feature's work that goes on behind every screen, such as keeping groups up to date."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from importlib import import_module

from liarsdice.ui.context import Context
from liarsdice.ui.feature import Feature
from liarsdice.ui.messages import Fetched, Message, Navigate, Press, Refresh

_PAUSE_MS = 200
"""The screen that the player came for has the page to itself for this long."""


class Backgrounds:
    """Starts each once its setting has been made and its bundle is here, and keeps it told."""

    def __init__(self, context: Context, features: Mapping[str, Feature]) -> None:
        self._context = context
        self._idle = {name: it.background for name, it in features.items() if it.background}
        self._running: list[Callable[[str], object]] = []
        self._address = self._phase = ""

    def after(self, message: Message, address: str, phase: str) -> None:
        """The app has handled that message."""
        moved_on = (address, phase) != (self._address, self._phase) and phase != "waiting"
        self._address, self._phase = address, phase
        if isinstance(message, Fetched) and not message.ok:
            return  # Asking again at once would never end.
        # Typing has no gesture, so a name is not sent a letter at a time.
        pressed = isinstance(message, Press) and message.gesture and phase == "page"
        if moved_on or pressed or isinstance(message, Navigate | Refresh | Fetched):
            for name, work in list(self._idle.items()):
                if self._context.store.setting(work.setting) and self._context.bundles.fetch(name):
                    self._start(f"liarsdice.features.{name}.{self._idle.pop(name).maker}")
            for tell in self._running:
                tell(address)

    def _start(self, path: str) -> None:
        def start() -> None:
            module, _, maker = path.rpartition(".")
            self._running.append(tell := getattr(import_module(module), maker)(self._context))
            tell(self._address)

        self._context.later.after(_PAUSE_MS, start)
