"""When the player last had the regulars forget them. It is all that is stored of that."""

import re

from liarsdice.formats.fields import require
from liarsdice.store import Collection, Store

_KEY = "regulars-erased"


def _read_time(body: str) -> int:
    require(re.fullmatch("[1-9][0-9]{0,10}", body))
    return int(body)


ERASED = Collection[int](_KEY, _read_time, str, name=lambda _: _KEY, join=max)


def erased_at(store: Store) -> int:
    """The time of the latest erasing, or 0."""
    return max(store.shelf(ERASED).read(_KEY), default=0)


def mark_erased(store: Store, time: int) -> None:
    """Note an erasing, unless a later one is noted."""
    store.shelf(ERASED).add(_KEY, [time])
