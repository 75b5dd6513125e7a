"""Turns the page's events into messages, through a few delegated listeners."""

from collections.abc import Callable

from pyscript import document, window
from pyscript.ffi import create_proxy, is_none

from liarsdice.browser import JsObject, handoff
from liarsdice.ui.guard import control_name
from liarsdice.ui.messages import (
    FIELD,
    LINK,
    Gesture,
    Hold,
    Key,
    Message,
    Navigate,
    Press,
    Refresh,
    Upload,
)

_DOUBLE_TAP_MS, _DOUBLE_TAP_PX = 300, 24
_IME_KEY_CODE = 229
_LONG_PASTE = 50_000
_REFRESH_MS = 20_000
_SCROLLER = "[tabindex='0']"
_INNER = "liarsdice"
"""The `history.state` of an entry that was reached from another of ours."""


def navigation() -> Navigate:
    """Where the address bar stands."""
    return Navigate(window.location.hash.removeprefix("#"), window.history.state == _INNER)


class Events:
    """`send` returns whether the browser must leave the message's key or click alone."""

    def __init__(self, send: Callable[[Message], bool], on_gesture: Callable[[], None]) -> None:
        self._send, self._on_gesture = send, on_gesture
        self._pointed_at: JsObject = None
        self._last_tap = (0.0, 0.0, 0.0)
        self._holding = False
        self._down: Gesture | None = None
        """The finger, mouse button or key that the next click will come from."""

    def listen(self) -> None:
        """Begin. The listeners last as long as the page."""
        refresh = create_proxy(self._refresh)
        for name in ("storage", "pageshow", "focus", "online"):
            window.addEventListener(name, refresh)
        document.addEventListener("visibilitychange", refresh)
        window.setInterval(refresh, _REFRESH_MS)
        window.addEventListener("hashchange", create_proxy(self._navigate))
        document.addEventListener("keydown", create_proxy(self._key))
        let_go = create_proxy(self._let_go)
        for name in ("pointerup", "pointercancel", "keyup", "blur"):
            window.addEventListener(name, let_go)
        root = document.getElementById("root")
        root.addEventListener("contextmenu", create_proxy(self._context_menu))
        root.addEventListener("pointerdown", create_proxy(self._point))
        root.addEventListener("click", create_proxy(self._click))
        root.addEventListener("input", typed := create_proxy(self._typed))
        root.addEventListener("compositionend", typed)
        root.addEventListener("paste", create_proxy(self._paste))
        root.addEventListener("close", create_proxy(self._close), True)
        if is_none(window.history.state):
            window.history.replaceState("", "")
        # A choice made on the first screen, before Python was here to hear it.
        for radio in root.querySelectorAll("input:checked:not([checked])"):
            self._input(radio)

    def _refresh(self, event: JsObject = None) -> None:
        returned = event and event.type in ("visibilitychange", "pageshow", "online")
        self._send(Refresh(bool(returned) and not document.hidden))

    def _close(self, _: object) -> None:
        self._send(Press("close"))

    def _navigate(self, _: object) -> None:
        if is_none(window.history.state):
            window.history.replaceState(_INNER, "")
        self._send(navigation())

    def _hold(self, target: JsObject) -> None:
        if not self._holding and target.matches("[data-hold]"):
            self._holding = True
            self._send(Hold(down=True))

    def _let_go(self, event: JsObject) -> None:
        if event.type == "pointercancel":
            self._down = None  # It was a scroll, and the next click is none of its doing.
        if self._holding:
            self._holding = False
            self._send(Hold(down=False))

    def _context_menu(self, event: JsObject) -> None:
        if self._holding:
            event.preventDefault()

    def _point(self, event: JsObject) -> None:
        self._hold(event.target)
        self._pointed_at = event.target.closest(f"button, a, summary, {_SCROLLER}")
        # Safari does not count taps as it counts clicks.
        (then, x, y), now = self._last_tap, (event.timeStamp, event.clientX, event.clientY)
        near = abs(now[1] - x) + abs(now[2] - y) < _DOUBLE_TAP_PX
        double = event.pointerType == "touch" and near and now[0] - then < _DOUBLE_TAP_MS
        self._last_tap, self._down = now, Gesture(now[0], now[0], now[1:], double)

    def _click(self, event: JsObject) -> None:
        self._on_gesture()
        control = event.target.closest("button, a, input")
        if is_none(control) and not is_none(event.target.closest("label, select, textarea")):
            return  # A label clicks its field in turn.
        down, self._down = self._down or Gesture(event.timeStamp, 0), None
        gesture = down._replace(ended=event.timeStamp, double=down.double or event.detail > 1)
        press = Press("") if is_none(control) else _press_of(control)
        refused = self._send(press._replace(gesture=gesture))
        if refused or press.name not in ("", LINK, FIELD):
            event.preventDefault()

    def _typed(self, event: JsObject) -> None:
        """What an IME is still composing is not yet text, and a redraw would cut it short."""
        if not getattr(event, "isComposing", False):
            self._input(event.target)

    def _input(self, control: JsObject) -> None:
        name = _attribute(control, "data-do")
        if control.type == "file":
            if files := tuple(map(handoff.ChosenFile, control.files)):
                self._send(Upload(files))
            control.value = ""
        elif name:
            self._send(Press(name, _attribute(control, "data-value") + control.value))

    def _paste(self, event: JsObject) -> None:
        """Laying out a whole chat in a field would freeze the page for seconds."""
        if name := _attribute(event.target, "data-long-paste"):
            text = event.clipboardData.getData("text/plain")
            if len(text) > _LONG_PASTE:
                event.preventDefault()
                self._send(Press(name, typed=text))

    def _key(self, event: JsObject) -> None:
        key, target = getattr(event, "key", None), event.target
        if not key or event.ctrlKey or event.metaKey or event.altKey:
            return
        if key == "Tab":
            self._pointed_at = None
        elif key != "Escape":
            self._on_gesture()
        element = target.nodeType == 1
        if element and key == "Enter" and not _is_for_ime(event) and target.matches("[data-enter]"):
            event.preventDefault()
            self._down = None  # The finger that chose the field is long gone.
            document.getElementById(target.dataset.enter).click()
            return
        if element and target.matches("textarea, select, [type=text], #failure *"):
            return
        if element and key in ("Enter", " "):
            self._hold(target)
        tabbed_to = element and target != self._pointed_at
        if tabbed_to and target.matches(_SCROLLER) and (key == "Enter" or key.startswith("Arrow")):
            return
        on_control = tabbed_to and target.matches("button, a, input, summary")
        gesture = Gesture(event.timeStamp, event.timeStamp, key.lower())
        if not event.repeat:
            self._down = gesture if key in ("Enter", " ") else None
        used = self._send(Key(key, event.code, event.repeat, on_control, gesture))
        if used:
            self._down = None
        # A held Enter would otherwise press whichever button has focus, again and again.
        if used or (event.repeat and key == "Enter"):
            event.preventDefault()


def _is_for_ime(event: JsObject) -> bool:
    """Safari ends the composition first, and then sends the Enter that ended it."""
    return bool(event.isComposing or event.keyCode == _IME_KEY_CODE)


def _press_of(control: JsObject) -> Press:
    attributes = {name: control.getAttribute(name) for name in control.getAttributeNames()}
    source = attributes.get("data-from")
    typed = document.getElementById(source).value if source else ""
    return Press(*control_name(control.localName, attributes), typed=typed)


def _attribute(element: JsObject, name: str) -> str:
    value = element.getAttribute(name)
    return value if isinstance(value, str) else ""
