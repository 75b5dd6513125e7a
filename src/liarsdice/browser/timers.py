"""Timeouts that share one JavaScript callback, so that none leaks."""

from collections.abc import Callable
from itertools import count

from pyscript import window
from pyscript.ffi import create_proxy


class Timers:
    def __init__(self) -> None:
        self._due: dict[int, Callable[[], object]] = {}
        self._serials = count()
        self._callback = create_proxy(self._fire)

    def after(self, ms: int, action: Callable[[], object], *, paint_first: bool) -> None:
        """Run `action` later. A hidden tab paints nothing, so `paint_first` is for input alone."""
        serial = next(self._serials)
        self._due[serial] = action
        if paint_first:
            window.requestAnimationFrame(window.setTimeout.bind(None, self._callback, ms, serial))
        else:
            window.setTimeout(self._callback, ms, serial)

    def cancel(self) -> None:
        """Forget everything that has not run yet."""
        self._due.clear()

    def _fire(self, serial: int, *_: object) -> None:
        if action := self._due.pop(serial, None):
            action()
