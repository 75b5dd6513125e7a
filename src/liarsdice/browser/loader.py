"""What the game asks of the loader, the JavaScript that fetched and started Python."""

import gc
import traceback
from collections.abc import Callable

import _loader
from pyodide.ffi import create_once_callable

from liarsdice.browser import JsObject

# Not through pathlib, which is slow to import.
_SITE = __file__.rsplit("/", 2)[0] + "/site/"

drawing: JsObject = _loader.drawing
"""`adopt` and `apply`, from `site/loader/drawing.js`."""
placeholders: JsObject = _loader.placeholders
"""Their storage: `stamp`, `find`, `keep` and `forget`, from `site/loader/placeholder.js`."""
keys_holding: JsObject = _loader.keysHolding
"""The keys of a storage whose values hold a text."""
language: str = _loader.language
"""The one that the page opened in."""


def text(path: str) -> str:
    """The text of a screen or a file of words, by its path under `site/`."""
    with open(_SITE + path, encoding="utf-8") as file:  # noqa: PTH123
        return file.read()


def ask(
    owner: JsObject, method: str, *arguments: object, done: Callable[[JsObject, str], object]
) -> None:
    """Call a method that answers with a promise, and pass on its value or its error's name.

    Waiting for it in Python would need asyncio, which the page leaves out to start sooner.
    """
    _loader.ask(create_once_callable(done), owner, method, *arguments)


def take_over(fetching: bool) -> bool:
    """Uncover Python's page, unless that is only `fetching` what a placeholder already shows."""
    return _loader.takeOver(fetching)


def ready() -> None:
    """Python is live: fetch what playing offline needs."""
    # The collector need never look again at what the start made.
    gc.freeze()
    gc.enable()
    _loader.ready()


def fail(error: BaseException) -> None:
    """Log `error` to the console, and show the failure panel, whose retry reloads the page."""
    _loader.fail("".join(traceback.format_exception(error)))


def speak(language: str) -> None:
    """Put the page around the game into a language that has been loaded, and remember it."""
    _loader.speak(language)


def has(bundle: str) -> bool:
    """Whether a bundle can be imported now. One that has been downloaded is installed at once."""
    return _loader.has(bundle)


def load(bundle: str, done: Callable[[bool], object]) -> None:
    """Download and install a bundle, then call `done` with whether that worked.

    `done` is never called before this returns. After a failure, another call tries again.
    """
    _loader.load(bundle, create_once_callable(done))
