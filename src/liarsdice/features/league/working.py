"""Working out places and skills from moves, while a group's screen is open."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import date
from typing import NamedTuple, TypeAlias

from liarsdice.features.league.figures import keep_figures, replayed
from liarsdice.features.league.group import Group
from liarsdice.features.league.lines import Entry
from liarsdice.features.league.memberships import Groups
from liarsdice.features.league.results import League, stamp
from liarsdice.features.league.scoring import Day
from liarsdice.features.league.skills import friends_skill, own_skill
from liarsdice.play.daily import earliest_today
from liarsdice.ui.bundles import COACH
from liarsdice.ui.scheduler import Job
from liarsdice.ui.screen import Screen

_PLACES_A_DRAW = 40

Need: TypeAlias = tuple[Mapping[date, Day], Collection[str]]
"""Days that are on show, and the rows whose skills on them are shown or break a tie."""


class _Item(NamedTuple):
    day: date
    entry: Entry
    shown: bool


class Worker:
    """Keeps `league` up to date, and calls `changed` whenever it has. It is None once left.

    Every place is worked out, those on show first. A skill is slow, so only those that are needed.
    `first` names the months to draw before the others have been read.
    """

    def __init__(
        self,
        screen: Screen,
        group: Group,
        changed: Callable[[], object],
        needs: Callable[[League], Iterable[Need]] = lambda _: (),
        first: Collection[str] = (),
    ) -> None:
        self._context, self._screen, self._group = screen.context, screen, group
        self._changed, self._needs, self._first = changed, needs, first
        self.league: League | None = None
        self.illegal = self.done = 0
        self.gone = False
        """The player has left the group."""
        self._queue: list[_Item] = []
        self._stamp: object = None
        self._stale = self._running = False

    @property
    def left(self) -> int:
        """How many places and skills are known to be lacking."""
        return len(self._queue)

    @property
    def settled(self) -> bool:
        """Whether all that is on show has been worked out."""
        whole = self.league is not None and self.league.whole
        return whole and not (self._queue and self._queue[0].shown)

    def refresh(self) -> None:
        """Read storage again if it has changed, as soon as the work in hand is done."""
        if self._stamp != self._stamp_now():
            self._stale = True
            self._run()

    def plan(self) -> None:
        """Put the work in order, as when other days come on show."""
        if not (league := self.league):
            return
        needs = list(self._needs(league))
        shown = {day: rows for days, _ in needs for day, rows in days.items()}
        every = {day: league.standings.day(day) for day in (*shown, *league.standings.days())}
        places = [
            _Item(day, entry, day in shown)
            for day, rows in every.items()
            for entry in rows.values()
            if not entry.place
        ]
        skills = {
            (day, row): _Item(day, entries[row], shown=True)
            for days, rows in ([] if places and places[0].shown else needs)
            for day, entries in days.items()
            for row in rows
            if row in entries and not entries[row].reviewed
        }
        self._queue = [*skills.values(), *places]
        if self._queue:
            self._run()

    def _stamp_now(self) -> object:
        context = self._context
        return stamp(context.store), context.today(), earliest_today(context.device.clock.now())

    def _run(self, can: bool = True) -> None:
        if can and not self._running:
            self._running = True
            self._screen.later.run(self._work())

    def _work(self) -> Job[None]:
        while (self._stale or self._queue) and not self.gone:
            if self._stale or self.league is None:
                yield from self._load()
            elif self._queue[0].entry.place and not self._context.bundles.has(COACH):
                self._screen.with_bundle(COACH, self._run)
                break
            else:
                yield from self._next(self.league)
            self.plan()
            self._changed()
            yield 0.0
        self._running = False

    def _load(self) -> Job[None]:
        context = self._context
        self._stale, self._stamp = False, self._stamp_now()
        yield from context.store.part(Groups).reading(self._group.id)
        if (group := self._group.again()) is None:
            self.gone = True
            return
        league = League(group, context.today(), context.device.clock.now())
        if self.league is None and self._first and group.first_day:
            yield from league.load(self._first)
            self.league = league
            self._changed()
            yield 0.0
        yield from league.load()
        self.league = league

    def _next(self, league: League) -> Job[None]:
        """One skill, or some places. Another of a row's results may then prove the one to count."""
        first = self._queue[0]
        some = [it for it in self._queue[:_PLACES_A_DRAW] if it.shown == first.shown]
        batch = [first] if first.entry.place else some
        for day, entry, _ in batch:
            yield from self._work_out(day, entry)
        days = {item.day for item in batch}
        for day in days:
            self.refresh()
            keep_figures(self._context.store, day)
            self._stamp = self._stamp_now()
            yield 0.0
        self.done += len(batch)
        league.reload(days)

    def _work_out(self, day: date, entry: Entry) -> Job[None]:
        context = self._context
        if not entry.moves:
            if result := context.store.daily(day):
                yield from own_skill(context, result)
        elif not entry.place and self._group.links.noted(day).get(entry.moves):
            return  # Another group, or the courier, has just replayed it.
        elif (record := (yield from replayed(context.store, day, entry.moves))) is None:
            self.illegal += 1
        elif entry.place:
            yield from friends_skill(context, day, entry.moves, record, keep=False)
