"""What the game asks of the loader, the JavaScript that fetched and started Python."""

import gc
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

import _loader
from pyodide.ffi import create_once_callable

_SITE = Path(__file__).parent.parent / "site"


def text(path: str) -> str:
    """The text of a screen or a file of words, by its path under `site/`."""
    return (_SITE / path).read_text("utf-8")


def ready() -> None:
    """Python is live: hide the progress bar, and fetch what playing offline needs."""
    # Collecting was off for the start, and need never look at what the start made.
    gc.freeze()
    gc.enable()
    _loader.ready()


def fail(error: BaseException) -> None:
    """Log `error` to the console, and show the failure panel, whose retry reloads the page."""
    _loader.fail("".join(traceback.format_exception(error)))


def load_late(done: Callable[[bool], None]) -> None:
    """Make Master and the review importable, then call `done` with whether that worked.

    `done` is never called before this returns. After a failure, another call tries again.
    """

    def finish(installed: bool) -> None:
        sys.path_importer_cache.clear()  # It remembers the folders as they were.
        done(installed)

    _loader.loadLate(create_once_callable(finish))
