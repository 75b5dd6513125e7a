"""Working out each result's place and skill from its moves, while a league's screen is open."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from itertools import count, product

from liarsdice.engine import Record
from liarsdice.features.league.lines import Entry
from liarsdice.features.league.public.stored import LeagueStore
from liarsdice.features.league.results import League
from liarsdice.features.league.skills import friends_skill, own_skill
from liarsdice.formats import FormatError
from liarsdice.play.own_moves import SEAT, replay_daily
from liarsdice.ui.bundles import COACH
from liarsdice.ui.scheduler import Job
from liarsdice.ui.screen import Screen

_MOVES_A_STEP = 8


class Worker:
    """Keeps `league` up to date, and calls `changed` whenever it has.

    Places are quick and skill is slow, so it does the places first, and of each, first the days
    that are `on_show`.
    """

    def __init__(
        self,
        screen: Screen,
        changed: Callable[[], object],
        on_show: Callable[[date], bool],
    ) -> None:
        self._context, self._screen = screen.context, screen
        self._changed, self._on_show = changed, on_show
        self.league: League | None = None
        self.illegal = self.done = 0
        self._queue: list[tuple[bool, bool, date, str]] = []
        """Whether on show, whether it is a place, the day and the row. The last is next."""
        self._stale = self._running = False

    @property
    def left(self) -> int:
        """How many places and skills are still to be worked out."""
        return len(self._queue)

    @property
    def settled(self) -> bool:
        """Whether all that is on show has been worked out."""
        return self.league is not None and not (self._queue and self._queue[-1][0])

    def refresh(self) -> None:
        """Read storage again, as soon as the result in hand is done."""
        self._stale = True
        self._run(can=True)

    def _run(self, can: bool) -> None:
        if can and not self._running:
            self._running = True
            self._screen.later.run(self._work())

    def plan(self) -> None:
        """Put the work in order, as when other days come on show."""
        if league := self.league:
            standings = league.standings
            days = [(self._on_show(day), day, standings.day(day)) for day in standings.days()[::-1]]
            self._queue = [
                (shown, placing, day, row)
                for shown, placing in product((False, True), repeat=2)
                for on_show, day, entries in days
                if on_show == shown
                for row, entry in entries.items()
                if _lacks(entry, placing)
            ]

    def _work(self) -> Job[None]:
        context = self._context
        while self._stale or self._queue:
            if self._stale or self.league is None:
                self._stale = False
                league = League(context.store, context.today(), context.device.clock.now())
                yield from league.load()
                self.league = league
                self.plan()
            elif not (self._queue[-1][1] or context.bundles.has(COACH)):
                self._screen.with_bundle(COACH, self._run)
                break
            else:
                yield from self._next(self.league)
            self._changed()
            yield 0.0
        self._running = False

    def _next(self, league: League) -> Job[None]:
        (_, placing, day, row), first_day = self._queue[-1], league.standings.first_day
        # A row may have several results for a day, of which any may prove the one that counts.
        while (entry := league.standings.day(day).get(row)) and _lacks(entry, placing):
            yield from self._work_out(day, entry, placing)
            league.reload(day)
        self.done += 1
        same_days = league.standings.first_day == first_day
        if same_days and self._queue and self._queue[-1][1:] == (placing, day, row):
            self._queue.pop()
        else:  # Other days have come on show meanwhile, or have come to count.
            self.plan()

    def _work_out(self, day: date, entry: Entry, placing: bool) -> Job[None]:
        context = self._context
        if not entry.moves:
            if result := context.store.daily(day):
                yield from own_skill(context, result)
            return
        try:
            record = yield from _in_strides(replay_daily(day, entry.moves))
        except FormatError:
            context.store.part(LeagueStore).drop(day, entry.moves)
            self.illegal += 1
            return
        if placing:
            context.store.part(LeagueStore).set_figures(
                day, entry.moves, record.end().table.places[SEAT] or 0
            )
        else:
            yield from friends_skill(context, day, entry.moves, record)


def _lacks(entry: Entry, placing: bool) -> bool:
    return not (entry.place if placing else entry.reviewed)


def _in_strides(job: Job[Record]) -> Job[Record]:
    """A pause after every move would spend more time between slices than in them."""
    steps = count(1)
    while True:
        try:
            progress = next(job)
        except StopIteration as end:
            record: Record = end.value
            return record
        if next(steps) % _MOVES_A_STEP == 0:
            yield progress
