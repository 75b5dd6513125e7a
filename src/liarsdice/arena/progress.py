"""A progress bar, without a run-time dependency."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

_Step = TypeVar("_Step")
_WIDTH = 30


def progress(steps: Iterable[_Step], total: int) -> Iterator[_Step]:
    """Pass on `total` steps, with a bar on standard error if that is a terminal."""
    if not sys.stderr.isatty():
        yield from steps
        return
    start, line = time.monotonic(), ""
    try:
        for done, step in enumerate(steps, 1):
            left = (time.monotonic() - start) * (total - done) / done
            bar = "#" * (_WIDTH * done // total)
            line = f"[{bar:{_WIDTH}}] {done / total:4.0%} {left:5.0f} s left"
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            yield step
    finally:
        print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
