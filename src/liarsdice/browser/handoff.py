"""Handing text and files to the world outside the page. Any of it may be missing or refuse."""

from collections.abc import Callable

from pyscript import document, window
from pyscript.ffi import to_js

from liarsdice.browser import JsObject, loader
from liarsdice.ui import MAX_BACKUP_BYTES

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


def copy(text: str, done: Done) -> None:
    """Put text on the clipboard."""
    _attempt(getattr(window.navigator, "clipboard", None), "writeText", text, done=done)


def persist() -> None:
    """Ask the browser not to erase our storage. There is nothing to do if it says no."""
    _attempt(getattr(window.navigator, "storage", None), "persist", done=lambda _: None)


def download(filename: str, text: str) -> None:
    """Offer text as a file."""
    link = document.createElement("a")
    blob = window.Blob.new(to_js([text]), to_js({"type": "text/plain"}))
    link.href, link.download = window.URL.createObjectURL(blob), filename
    link.click()


def read_file(file: JsObject, done: Callable[[bytes], object]) -> None:
    """Read a chosen file, but only just enough of a huge one to know that it is too large."""

    def read(buffer: JsObject, error: str) -> None:
        done(b"" if error else buffer.to_bytes())

    loader.ask(file.slice(0, MAX_BACKUP_BYTES + 1), "arrayBuffer", done=read)
