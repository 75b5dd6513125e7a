"""Handing text and files to the world outside the page. Any of it may be missing or refuse."""

from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from liarsdice.browser import JsObject
from liarsdice.ui import MAX_BACKUP_BYTES

Done = Callable[[bool], object]


def _attempt(start: Callable[[], JsObject], done: Done) -> None:
    def refused(error: object) -> None:
        # Closing the share sheet is a choice, not a failure.
        if getattr(error, "name", "") != "AbortError":
            done(False)

    def succeeded(_: object) -> None:
        done(True)

    try:
        # Not through Promise.resolve, which would rename every error "PythonError".
        start().then(succeeded, refused)
    except (JsException, AttributeError, TypeError):
        done(False)


def can_share() -> bool:
    """Whether the system has a share sheet."""
    return callable(getattr(window.navigator, "share", None))


def share(text: str, done: Done) -> None:
    """Open the share sheet."""
    _attempt(lambda: window.navigator.share(to_js({"text": text})), done)


def copy(text: str, done: Done) -> None:
    """Put text on the clipboard."""
    _attempt(lambda: window.navigator.clipboard.writeText(text), done)


def persist() -> None:
    """Ask the browser not to erase our storage. There is nothing to do if it says no."""
    _attempt(lambda: window.navigator.storage.persist(), lambda _: None)


def download(filename: str, text: str) -> None:
    """Offer text as a file."""
    link = document.createElement("a")
    blob = window.Blob.new(to_js([text]), to_js({"type": "text/plain"}))
    link.href, link.download = window.URL.createObjectURL(blob), filename
    link.click()


def read_file(file: JsObject, done: Callable[[bytes], object]) -> None:
    """Read a chosen file, but only just enough of a huge one to know that it is too large."""

    def read(buffer: JsObject) -> None:
        done(buffer.to_bytes())

    def unreadable(_: object) -> None:
        done(b"")

    file.slice(0, MAX_BACKUP_BYTES + 1).arrayBuffer().then(read, unreadable)
