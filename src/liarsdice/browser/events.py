"""Turns the page's events into messages, through a few delegated listeners."""

from collections.abc import Callable

from pyscript import document, window
from pyscript.ffi import create_proxy, is_none

from liarsdice.browser import JsObject, handoff
from liarsdice.ui.messages import Key, Message, Navigate, Press, Refresh, Upload

_DOUBLE_TAP_MS, _DOUBLE_TAP_PX = 300, 24
_REFRESH_MS = 20_000
_SCROLLER = "[tabindex='0']"
_INNER = "liarsdice"
"""The `history.state` of an entry that was reached from another of ours."""


def navigation() -> Navigate:
    """Where the address bar stands."""
    return Navigate(window.location.hash.removeprefix("#"), window.history.state == _INNER)


class Events:
    """`send` returns whether the message was a key that the game used."""

    def __init__(self, send: Callable[[Message], bool], on_gesture: Callable[[], None]) -> None:
        self._send, self._on_gesture = send, on_gesture
        self._pointed_at: JsObject = None
        self._last_tap = (0.0, 0.0, 0.0)
        self._double_tap = False

    def listen(self) -> None:
        """Begin. The listeners last as long as the page."""
        refresh = create_proxy(self._refresh)
        for name in ("storage", "pageshow", "focus"):
            window.addEventListener(name, refresh)
        document.addEventListener("visibilitychange", refresh)
        window.setInterval(refresh, _REFRESH_MS)
        window.addEventListener("hashchange", create_proxy(self._navigate))
        document.addEventListener("keydown", create_proxy(self._key))
        root = document.getElementById("root")
        root.addEventListener("pointerdown", create_proxy(self._point))
        root.addEventListener("click", create_proxy(self._click))
        root.addEventListener("input", create_proxy(lambda event: self._input(event.target)))
        root.addEventListener("close", create_proxy(self._close), True)
        if is_none(window.history.state):
            window.history.replaceState("", "")
        # A choice made on the first screen, before Python was here to hear it.
        for radio in root.querySelectorAll("input:checked:not([checked])"):
            self._input(radio)

    def _refresh(self, *_: object) -> None:
        self._send(Refresh())

    def _close(self, _: object) -> None:
        self._send(Press("close"))

    def _navigate(self, _: object) -> None:
        if is_none(window.history.state):
            window.history.replaceState(_INNER, "")
        self._send(navigation())

    def _point(self, event: JsObject) -> None:
        self._pointed_at = event.target.closest(f"button, a, {_SCROLLER}")
        # Safari does not count taps as it counts clicks.
        (then, x, y), now = self._last_tap, (event.timeStamp, event.clientX, event.clientY)
        near = abs(now[1] - x) + abs(now[2] - y) < _DOUBLE_TAP_PX
        self._double_tap = event.pointerType == "touch" and near and now[0] - then < _DOUBLE_TAP_MS
        self._last_tap = now

    def _click(self, event: JsObject) -> None:
        self._on_gesture()
        again = event.detail > 1 or (event.detail == 1 and self._double_tap)
        control = event.target.closest("button[data-do], a")
        if is_none(control):
            if is_none(event.target.closest("label, input, select, textarea")):
                self._send(Press("", again=again))
        elif not control.hasAttribute("data-do"):
            # A link that has just appeared under a double click was not aimed at.
            if again:
                event.preventDefault()
        elif control.getAttribute("aria-disabled") == "true":
            self._send(Press("", again=again))
        else:
            event.preventDefault()
            value = _attribute(control, "data-value")
            if source := _attribute(control, "data-from"):
                value = document.getElementById(source).value
            self._send(Press(control.getAttribute("data-do"), value, again))

    def _input(self, control: JsObject) -> None:
        name = _attribute(control, "data-do")
        if name == "upload":
            for file in control.files:
                handoff.read_file(file, lambda data: self._send(Upload(data)))
            control.value = ""
        elif name:
            self._send(Press(name, _attribute(control, "data-value") + control.value))

    def _key(self, event: JsObject) -> None:
        key, target = getattr(event, "key", None), event.target
        if not key or event.ctrlKey or event.metaKey or event.altKey:
            return
        if key == "Tab":
            self._pointed_at = None
        elif key != "Escape":
            self._on_gesture()
        element = target.nodeType == 1
        if element and target.matches("textarea, select, [type=text], #failure *"):
            return
        tabbed_to = element and target != self._pointed_at
        if tabbed_to and target.matches(_SCROLLER) and (key == "Enter" or key.startswith("Arrow")):
            return
        on_control = tabbed_to and target.matches("button, a, input")
        used = self._send(Key(key, event.code, event.repeat, on_control))
        # A held Enter would otherwise press whichever button has focus, again and again.
        if used or (event.repeat and key == "Enter"):
            event.preventDefault()


def _attribute(element: JsObject, name: str) -> str:
    value = element.getAttribute(name)
    return value if isinstance(value, str) else ""
