"""Notices the phone being shaken, while a screen wants to know."""

from collections.abc import Callable

from pyscript import window
from pyscript.ffi import create_proxy, is_none

from liarsdice.browser import JsObject, loader

_JOLT = 16
"""In metres a second squared, beyond gravity: more than picking a phone up or putting it down."""
_JOLTS, _WITHIN_MS, _REST_MS = 6, 800, 700


class Shakes:
    """One bout of shaking counts once, however long it goes on."""

    def __init__(self, shaken: Callable[[], object]) -> None:
        self._shaken, self._listener = shaken, create_proxy(self._moved)
        self._jolts: list[float] = []
        self._resting_until = 0.0

    def listen(self) -> None:
        window.addEventListener("devicemotion", self._listener)

    def stop(self) -> None:
        window.removeEventListener("devicemotion", self._listener)

    def ask_permission(self) -> None:
        """Only an iPhone has this to ask, and a refusal leaves the Roll button."""
        events = getattr(window, "DeviceMotionEvent", None)
        loader.ask(events, "requestPermission", done=lambda *_: None)

    def _moved(self, event: JsObject) -> None:
        push, now = event.acceleration, event.timeStamp
        if is_none(push) or is_none(push.x) or push.x**2 + push.y**2 + push.z**2 < _JOLT**2:
            return
        self._jolts = [at for at in self._jolts if now - at < _WITHIN_MS] + [now]
        if now < self._resting_until:
            self._resting_until = now + _REST_MS
        elif len(self._jolts) >= _JOLTS:
            self._resting_until = now + _REST_MS
            self._shaken()
