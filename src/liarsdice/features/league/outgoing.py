"""What the player has to tell a group that its sheets do not yet say."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from functools import lru_cache

from liarsdice.features.league.lines import Entry
from liarsdice.features.league.public.joined import JoinedGroup
from liarsdice.features.league.sheets import (
    MAX_RUNS,
    Run,
    Sheet,
    run_of,
    write_game,
    write_runs,
    write_sheet,
)
from liarsdice.features.league.signed import PAGES, VERSION
from liarsdice.formats.packing import DIGITS
from liarsdice.games import Kind, Result
from liarsdice.play.own_moves import own_moves
from liarsdice.relay.orders import MAX_CARRIED_BYTES
from liarsdice.ui.scheduler import Job

_SETTLED = timedelta(62)
_PAGE_ROOM = MAX_CARRIED_BYTES - 400
"""What the author's own run leaves for others'."""


_moves = lru_cache(1024)(own_moves)
"""It takes a replay, and every group asks again at every change."""


def own_entry(person: str, result: Result) -> Entry:
    """One of the player's dailies, as friends are told of it."""
    assert result.record
    return Entry(person, _moves(result.record), result.hints, result.late)


class Outgoing:
    def __init__(self, group: JoinedGroup, name: str, today: date) -> None:
        self._today = today
        self._group, self._card = group, Run(group.person, name)
        self.texts: dict[str, str] = {}
        """By slot, what is to be signed."""

    def add_own(self, month: str, said: list[Sheet], anyway: bool) -> Job[None]:
        """`said` are the player's sheets for it from any device, the one that stands first."""
        store = self._group.store
        start, games = date.fromisoformat(f"{month}-01"), {g for s in said for g in s.runs[0].games}
        # Replaying years of games at every visit would find nothing new.
        told = {game[0] for game in games} if self._today - start > _SETTLED else set()
        for day in sorted({it.day for it in store.history.month(Kind.DAILY, month)}):
            due = day >= self._group.since and DIGITS[day.day - 1] not in told
            if due and (result := store.daily(day)) and result.record:
                games.add(write_game(start, result.day, own_entry("", result)))
                yield 0.0
        run = run_of(*self._card[:2], games)
        if anyway or run.games != (said[0].runs[0].games if said else ()):
            self._add(month, [run])

    def add_heard(self, month: str, said: dict[str, Sheet]) -> None:
        """Results that came by link, unless a sheet has them, or a signed one beats them."""
        group, start = self._group, date.fromisoformat(f"{month}-01")
        filed = {day: entries for day, entries in group.filed(month).items() if entries}
        carried, games = group.carried(month) if filed else {}, dict[str, set[str]]()
        for day, entries in filed.items():
            known = {entry[:4] for entry in carried.get(day, ())}
            beaten = {group.members.row_of(it.person) for it in carried.get(day, ()) if it.signed}
            for it in entries:
                if it[:4] not in known and group.members.row_of(it.person) not in beaten:
                    games.setdefault(it.person, set()).add(write_game(start, day, it))
        if not games:
            return
        for run in (run for sheet in said.values() for run in sheet.runs[1:]):
            games.setdefault(run.person, set()).update(run.games)
        runs = (run_of(it, group.members[it].name, games[it]) for it in sorted(games))
        for number, page in zip(range(1, PAGES + 1), _pages(runs), strict=False):
            old = said.get(slot := f"{month}-{number}")
            if not old or _games(old.runs[1:]) != _games(page):
                self._add(slot, [self._card, *page])

    def _add(self, slot: str, runs: list[Run]) -> None:
        self.texts[slot] = VERSION + write_sheet(Sheet(self._group.since, tuple(runs)))


def _games(runs: Iterable[Run]) -> list[tuple[str, tuple[str, ...]]]:
    """Names are left out, or two of the player's devices could correct each other for ever."""
    return [(run.person, run.games) for run in runs]


def _pages(runs: Iterable[Run]) -> Iterator[list[Run]]:
    page, size = list[Run](), 0
    for run in runs:
        length = len(write_runs([run])) + 1
        if size + length > _PAGE_ROOM or len(page) == MAX_RUNS - 1:
            yield page
            page, size = [], 0
        page, size = [*page, run], size + length
    yield page
