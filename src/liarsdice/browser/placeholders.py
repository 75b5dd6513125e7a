"""Keeps the next visit's placeholders up to date, at moments when the player is not waiting."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from pyscript import document, window
from pyscript.ffi import create_proxy

from liarsdice.app import App
from liarsdice.browser import JsObject, loader
from liarsdice.browser.storage import LocalStorage
from liarsdice.browser.timers import Timers
from liarsdice.ui.device import Device

if TYPE_CHECKING:
    from liarsdice.app.placeholders import Opening, Placeholders

_QUIET_MS = 700


class PlaceholderKeeper:
    """Draws one after each quiet spell, and all that are left when the player leaves."""

    def __init__(self, app: App, device: Device) -> None:
        self._app, self._device, self._timers = app, device, Timers()
        self._live = self._watching = self._disturbed = False
        self._state: tuple[object, ...] = ()
        self._due: list[Opening] = []
        leave = create_proxy(self._leave)
        window.addEventListener("pagehide", leave)
        document.addEventListener("visibilitychange", leave)

    @cached_property
    def _placeholders(self) -> Placeholders:
        # Start-up has no need of it.
        from liarsdice.app.placeholders import Placeholders

        return Placeholders(self._app, loader.text, self._device, LocalStorage())

    def drawn(self) -> None:
        """A message has been handled, and its page drawn."""
        self._live = self._live or loader.take_over(fetching=bool(self._app.fetching))
        self._disturbed = self._watching
        self._watch()

    def _watch(self) -> None:
        if not self._watching:
            self._watching = True
            self._timers.after(_QUIET_MS, self._look, paint_first=False)

    def _look(self) -> None:
        disturbed, self._disturbed, self._watching = self._disturbed, False, False
        # At a live table, another device's move may come at any moment.
        if disturbed or (not self._app.context.visit and self._keep(1)):
            self._watch()

    def _leave(self, event: JsObject) -> None:
        if event.type == "pagehide" or document.hidden:
            self._state = ()  # Another tab may have put its own in their place.
            self._keep(None)

    def _keep(self, most: int | None) -> bool:
        """Store up to `most` of those that are out of date; returns whether any are left."""
        if document.body.dataset.phase == "failed":
            return False
        kept = loader.placeholders
        stamp = kept.stamp()
        state = stamp, self._app.address, self._device.clock.today()
        if state != self._state:
            wanted = self._placeholders.openings() if stamp else []
            kept.forget(stamp, *map(_name, wanted))
            self._state, self._due = state, [it for it in wanted if not kept.find(stamp, _name(it))]
        for opening in self._due[:most]:
            self._due.remove(opening)
            if markup := self._placeholders.draw(opening):
                kept.keep(stamp, _name(opening), markup)
        return bool(self._due)


def _name(opening: Opening) -> str:
    return f"{opening.day} {opening.address}"
