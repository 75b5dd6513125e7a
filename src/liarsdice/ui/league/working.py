"""Working out each result's place and skill from its moves, while a league's screen is open."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from itertools import count, product

from liarsdice.engine import Record
from liarsdice.formats import FormatError
from liarsdice.formats.league import Entry
from liarsdice.games.result import REVIEW
from liarsdice.league.results import League
from liarsdice.play import daily_game
from liarsdice.play.own_moves import SEAT, replay_daily
from liarsdice.store.members import ME
from liarsdice.ui.context import Context
from liarsdice.ui.scheduler import Job, Scheduler

_MOVES_A_STEP = 8


class Worker:
    """Keeps `league` up to date, and calls `changed` whenever it has.

    Places are quick and skill is slow, so it does the places first, and of each, first the days
    that are `on_show`.
    """

    def __init__(
        self,
        context: Context,
        later: Scheduler,
        changed: Callable[[], object],
        on_show: Callable[[date], bool],
    ) -> None:
        self._context, self._later = context, later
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
        if not self._running:
            self._running = True
            self._later.run(self._work())

    def plan(self) -> None:
        """Put the work in order, as when other days come on show."""
        if league := self.league:
            days = [(self._on_show(day), day, league.day(day)) for day in reversed(league.days())]
            self._queue = [
                (shown, placing, day, row)
                for shown, placing in product((False, True), repeat=2)
                for on_show, day, entries in days
                if on_show == shown
                for row, entry in entries.items()
                if (not entry.place if placing else entry.review < REVIEW)
            ]

    def _work(self) -> Job[None]:
        while self._stale or self._queue:
            if self._stale or self.league is None:
                self._stale = False
                league = League(self._context.store, self._context.today())
                yield from league.load()
                self.league = league
                self.plan()
            else:
                yield from self._next(self.league)
            self._changed()
            yield 0.0
        self._running = False

    def _next(self, league: League) -> Job[None]:
        _, placing, day, row = self._queue[-1]
        entry, legal = league.day(day).get(row), True
        if entry and entry.person == ME:
            yield from self._score_own(day)
        elif entry and (not entry.place if placing else entry.review < REVIEW):
            legal = yield from self._work_out(day, entry, placing)
        league.reload(day)
        self.done += 1
        self.illegal += not legal
        self._stale |= not legal
        if self._queue and self._queue[-1][1:] == (placing, day, row):
            self._queue.pop()
        else:  # Other days have come on show meanwhile.
            self.plan()

    def _score_own(self, day: date) -> Job[None]:
        context = self._context
        if (result := context.store.daily(day)) and result.record:
            review = yield from context.reviews.review(result.record, result.players, SEAT)
            if scores := review.scores:
                context.store.set_scores(result, scores)

    def _work_out(self, day: date, entry: Entry, placing: bool) -> Job[bool]:
        context = self._context
        try:
            record = yield from _in_strides(replay_daily(day, entry.moves))
        except FormatError:
            context.store.league.drop(day, entry)
            return False
        entry = entry._replace(place=record.end().table.places[SEAT] or 0)
        if not placing:
            review = yield from context.reviews.review(record, daily_game(day).players, SEAT)
            entry = entry._replace(review=REVIEW, skill=review.skill)
        context.store.league.add({day: [entry]})
        return True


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
