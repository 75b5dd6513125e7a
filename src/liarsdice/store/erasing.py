"""When the player last had the regulars forget them. It is all that is stored of that."""

from __future__ import annotations

import re

from liarsdice.formats.fields import require
from liarsdice.store.line_store import LineStore

ERASED = "regulars-erased"


def erased_at(lines: LineStore) -> int:
    """The time of the latest erasing, or 0."""
    return max(lines.read(ERASED, _read_time), default=0)


def mark_erased(lines: LineStore, time: int) -> None:
    """Note an erasing, unless a later one is noted."""
    if time > erased_at(lines):
        lines.put(ERASED, [str(time)])


def _read_time(body: str) -> int:
    require(re.fullmatch("[1-9][0-9]{0,10}", body))
    return int(body)
