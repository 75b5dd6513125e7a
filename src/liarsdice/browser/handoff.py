"""Handing text and files to the world outside the page. Any of it may be missing or refuse."""

import re
from collections.abc import Callable
from typing import Literal

from pyscript import document, window
from pyscript.ffi import to_js

from liarsdice.browser import JsObject, loader

Done = Callable[[bool], object]


def _attempt(owner: JsObject, method: str, *arguments: object, done: Done) -> None:
    def settled(_: object, error: str) -> None:
        # Closing the share sheet is a choice, not a failure.
        if error != "AbortError":
            done(not error)

    loader.ask(owner, method, *arguments, done=settled)


def can_share() -> bool:
    """Whether the system has a share sheet."""
    return callable(getattr(window.navigator, "share", None))


def share(text: str, done: Done) -> None:
    """Open the share sheet."""
    _attempt(window.navigator, "share", to_js({"text": text}), done=done)


def share_file(file: JsObject, done: Done) -> None:
    """Open the share sheet, which not every system does for a file."""
    _attempt(window.navigator, "share", to_js({"files": [file]}), done=done)


def copy(text: str, done: Done) -> None:
    """Put text on the clipboard."""
    _attempt(getattr(window.navigator, "clipboard", None), "writeText", text, done=done)


def persist() -> None:
    """Ask the browser not to erase our storage. There is nothing to do if it says no."""
    _attempt(getattr(window.navigator, "storage", None), "persist", done=lambda _: None)


def way_to_install() -> Literal["ios", "ios-app", "browser"] | None:
    """See `Device.install`."""
    navigator = window.navigator
    installed = window.matchMedia("(display-mode: standalone)").matches
    if window.location.protocol == "file:":
        return None
    # An iPad passes itself off as a Mac, but no Mac has a touch screen.
    ipad = "Macintosh" in navigator.userAgent and navigator.maxTouchPoints > 1
    if ipad or re.search("iPhone|iPad", navigator.userAgent):
        return "ios-app" if installed else "ios"
    return None if installed else "browser"


def install(done: Done) -> None:
    """Show the browser's offer to install, which `site/loader.js` has kept if one was made."""
    offer, window.liarsdiceInstall = getattr(window, "liarsdiceInstall", None), None
    _attempt(offer, "prompt", done=done)


def new_file(name: str, content: str | bytes, media_type: str) -> JsObject:
    """A file to share or to download."""
    return window.File.new(to_js([content]), name, to_js({"type": media_type}))


def download(file: JsObject) -> None:
    """Offer a file."""
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(file), file.name
    link.click()


class ChosenFile:
    """A file from an `input`, as the interface reads one."""

    def __init__(self, file: JsObject) -> None:
        self._file = file
        self.name, self.size, self.media_type = str(file.name), int(file.size), str(file.type)

    def fetch(self, start: int, stop: int, done: Callable[[bytes], object]) -> None:
        def read(buffer: JsObject, error: str) -> None:
            done(b"" if error else buffer.to_bytes())

        loader.ask(self._file.slice(start, stop), "arrayBuffer", done=read)
