"""Keeps the screen on, where the browser can."""

from pyscript import window

from liarsdice.browser import JsObject, loader


class WakeLock:
    """A browser takes the lock away whenever the tab is hidden, and may refuse it."""

    def __init__(self) -> None:
        self._lock: JsObject = None
        self._wanted = self._asking = False

    def keep(self, wanted: bool, *, retry: bool) -> None:
        """Take the lock or let it go. One that was lost or refused is asked for only on `retry`."""
        newly, self._wanted = wanted and not self._wanted, wanted
        if self._lock and not wanted:
            loader.ask(self._lock, "release", done=lambda *_: None)
            self._lock = None
        elif wanted and (newly or retry) and not (self._asking or self._held()):
            self._asking = True
            locks = getattr(window.navigator, "wakeLock", None)
            loader.ask(locks, "request", "screen", done=self._answered)

    def _held(self) -> bool:
        return bool(self._lock and not self._lock.released)

    def _answered(self, lock: JsObject, error: str) -> None:
        self._asking, self._lock = False, None if error else lock
        self.keep(self._wanted, retry=False)  # The player may have left meanwhile.
