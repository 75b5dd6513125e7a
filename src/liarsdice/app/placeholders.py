"""What the player's next visit will open on, drawn now so that it can be shown before Python is up.

A second `App` opens each address as a new visit would. It reads the real storage, but its writes
and effects go nowhere. So a placeholder has no dialog, half-made bid or anything else that a reload
would lose, and the real page takes over from it without a jump. For that, a screen's first draw
must have its final layout, and text that depends on the time takes `class="countdown"`.
"""

from __future__ import annotations

from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from liarsdice.app.app import App
from liarsdice.features.game.screen import GameScreen
from liarsdice.games import daily_slot
from liarsdice.store import Storage
from liarsdice.ui.device import Clock, Device
from liarsdice.ui.messages import Fetched, Navigate
from liarsdice.ui.nodes import html
from liarsdice.ui.screen import Screen
from liarsdice.ui.templates import Read

_DAY_SECONDS = 24 * 60 * 60
_NO_SEED = "0" * 16
"""Marks a game that was dealt just now, where the next visit will deal another."""


class Opening(NamedTuple):
    """An address, opened on a day."""

    day: date
    address: str


class Placeholders:
    """Draws them for the player of `app`, whose other three arguments these are."""

    def __init__(self, app: App, read: Read, device: Device, storage: Storage) -> None:
        self._app = app
        self._storage, self._clock = _Scratch(storage), _Calendar(device.clock)
        self._here: set[str] = set()
        """A new visit has no bundle until its screen has waited for it."""
        device = replace(
            device, clock=self._clock, token=lambda: _NO_SEED, has_bundle=self._here.__contains__
        )
        self._next = App(read, device, self._storage)

    def openings(self) -> list[Opening]:
        """Where the player may come back to, likeliest first."""
        context = self._app.context
        today, store = context.today(), context.store
        addresses = [self._app.address] if _may_wait(self._app.screen) else []
        addresses.append("")
        if store.load(daily_slot(today)) or store.daily(today):
            addresses.append("daily")
        # Most players come once a day.
        tomorrow = Opening(today + timedelta(1), "")
        return [*(Opening(today, address) for address in dict.fromkeys(addresses)), tomorrow]

    def draw(self, opening: Opening) -> str:
        """The markup of that page, or nothing if it must not be shown early."""
        app = self._next
        app.context.words.speak(self._app.context.words.language)
        self._storage.forget()
        self._clock.day = opening.day
        self._here.clear()
        app.handle(Navigate(opening.address))
        while (bundle := app.fetching) and self._app.context.bundles.has(bundle):
            self._here.add(bundle)
            app.handle(Fetched(bundle, ok=True))
        return html(app.page.children[0]) if _may_wait(app.screen) else ""


def _may_wait(screen: Screen) -> bool:
    """Home, a result or a table for one. Any other table has a cup that someone must not see."""
    if isinstance(screen, GameScreen):
        session = screen.session
        return len(session.people) == 1 and session.game.record.seed != _NO_SEED
    return screen.template in ("home/menu", "game/result")


class _Scratch:
    """Reads another storage, and keeps its own changes to itself."""

    def __init__(self, real: Storage) -> None:
        self._real = real
        self._changed: dict[str, str | None] = {}

    def forget(self) -> None:
        self._changed.clear()

    def get(self, key: str) -> str | None:
        return self._changed[key] if key in self._changed else self._real.get(key)

    def set(self, key: str, value: str) -> None:
        self._changed[key] = value

    def remove(self, key: str) -> None:
        self._changed[key] = None

    def keys(self) -> list[str]:
        everything = dict.fromkeys(self._real.keys(), "") | self._changed
        return [key for key, value in everything.items() if value is not None]

    def holding(self, text: str) -> list[str]:
        unchanged = [key for key in self._real.holding(text) if key not in self._changed]
        return unchanged + [key for key, value in self._changed.items() if text in (value or "")]


class _Calendar:
    """Another clock's time of day, on a `day` of one's choosing."""

    def __init__(self, real: Clock) -> None:
        self._real, self.day = real, real.today()

    def today(self) -> date:
        return self.day

    def seconds_to_midnight(self) -> int:
        return self._real.seconds_to_midnight()

    def zone(self) -> str:
        return self._real.zone()

    def utc_offset(self, seconds: int) -> int:
        return self._real.utc_offset(seconds)

    def now(self) -> float:
        return self._real.now() + (self.day - self._real.today()).days * _DAY_SECONDS

    def ticks(self) -> float:
        return self._real.ticks()
