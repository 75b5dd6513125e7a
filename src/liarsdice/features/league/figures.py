"""A result's place and skill follow from its moves, so they are kept wherever those moves are."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from itertools import count

from liarsdice.engine import Record
from liarsdice.features.league.memberships import Groups, key_of
from liarsdice.features.league.public.stored import LeagueStore
from liarsdice.features.league.signed import ILLEGAL, Figures, Signed
from liarsdice.formats import FormatError
from liarsdice.formats.packing import DIGITS
from liarsdice.games.result import REVIEW
from liarsdice.play.own_moves import SEAT, Replayed, replay_daily
from liarsdice.store import StorageError, Store
from liarsdice.store.history import month_of
from liarsdice.ui.scheduler import Job

_MOVES_A_STEP = 16
"""A pause after every move would spend more time between slices than in them."""


def replayed(store: Store, day: date, moves: str) -> Job[Record | None]:
    """The game, or None if it is illegal. Either is noted, for `keep_figures`."""
    job, league, steps = replay_daily(day, moves), store.part(LeagueStore), count(1)
    while True:
        try:
            progress = next(job)
        except StopIteration as end:
            game: Replayed = end.value
            league.note(day, moves, (game.place, None))
            return game.record
        except FormatError:
            league.note(day, moves, None)
            return None
        if next(steps) % _MOVES_A_STEP == 0:
            yield progress


def place_in(record: Record) -> int:
    """Of a daily's player."""
    return record.end().table.places[SEAT] or 0


def keep_figures(store: Store, day: date) -> None:
    """Store what has been noted of that day, if there is room."""
    league, groups = store.part(LeagueStore), store.part(Groups)
    league.store_figures(day)
    known = {(DIGITS[day.day - 1], moves): _figures(it) for moves, it in league.noted(day).items()}

    def figured(sheets: list[Signed]) -> list[Signed]:
        return [it.knowing(known) if any(m in it.text for _, m in known) else it for it in sheets]

    for id_ in groups.all():
        with suppress(StorageError):
            groups.signed.change_now(key_of(id_, month_of(day)), figured)


def _figures(found: tuple[int, int | None] | None) -> Figures:
    place, skill = found or (ILLEGAL, None)
    return (place, 0, 0) if skill is None else (place, REVIEW, skill)
