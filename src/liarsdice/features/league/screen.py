"""A group: its standings for a period, the champion, and each head-to-head."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import timedelta
from typing import TypedDict

from liarsdice.features.league.champion import ChampionFields, champion_fields, champion_period
from liarsdice.features.league.choosing import groups_of
from liarsdice.features.league.copying import standings_text
from liarsdice.features.league.group import Group
from liarsdice.features.league.memberships import Groups
from liarsdice.features.league.periods import ALL, DAY, SPANS, WEEK, Period, liveliest
from liarsdice.features.league.public.friends import Names
from liarsdice.features.league.public.joined import JoinedGroup
from liarsdice.features.league.records import (
    RecordFields,
    everyone,
    member_address,
    records,
    work_fields,
)
from liarsdice.features.league.results import League
from liarsdice.features.league.rows import Ranking, RowFields
from liarsdice.features.league.undos import UndoFields, undo, undos
from liarsdice.features.league.working import Need, Worker
from liarsdice.store.history import month_of
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Focus, Go, Rename
from liarsdice.ui.parts import ProgressFields
from liarsdice.ui.screen import Elsewhere, Handlers, Phase, Screen
from liarsdice.ui.sharing import ShareFields, Sharer, TextFields
from liarsdice.ui.words import Say, Text, say

_LINK_ID = "group-link"


class SpanFields(TypedDict):
    span: str
    label: Say
    current: bool


class TabFields(TypedDict):
    address: str
    label: Text
    current: str | None


class AdviceFields(TypedDict):
    address: str
    advice: Say


class StandingsFields(TypedDict):
    spans: list[SpanFields]
    period: Say
    state: Say | None
    steps: bool
    earliest: bool
    latest: bool
    rows: list[RowFields]
    nobody: bool
    advice: AdviceFields | None
    began: Say | None
    weekly: bool
    champion: ChampionFields | None
    records: list[RecordFields]


class LeagueFields(TextFields):
    about: str
    tabs: list[TabFields]
    report: list[Say]
    working: ProgressFields | None
    invitation: ShareFields | None
    standings: StandingsFields | None
    carriage: Say | None
    paste: str
    live: bool
    empty: bool
    removed: bool
    played: bool
    undos: list[UndoFields]


class LeagueScreen(Screen):
    """With no `period`, it opens on the liveliest. `report` says what a chat has just added."""

    template = "league/league"

    def __init__(
        self, context: Context, group: Group, period: Period | None, report: list[Say]
    ) -> None:
        super().__init__(context)
        self._group, self._period, self._report = group, period, report
        self._today = context.today()
        day = period.day if period else self._today
        near = {month_of(day + timedelta(days)) for days in (-6, 0, 6)}
        first = () if period and period.span == ALL else near
        self._worker = Worker(self, group, self._redraw, self._needs, first)
        self._copier, self._inviter = Sharer(self, "league-text"), Sharer(self, _LINK_ID)
        self._standings: StandingsFields | None = None
        self._tabs: list[TabFields] = []
        self._undos: list[UndoFields] = []
        self._copied, self._played, self._inviting = "", False, False

    def title(self) -> Say:
        name = self._group.name
        return say.league.member_title(name=name) if name else say.league.title()

    @property
    def phase(self) -> Phase:
        return "page" if self._worker.settled else "waiting"

    def enter(self) -> None:
        if self._report:
            self.context.do(Rename(self._group.address))
            self.context.announce(self._report)
        self._list_groups()
        self.refresh()

    def refresh(self) -> None:
        self._worker.refresh()

    def handlers(self) -> Handlers:
        return {
            "span": lambda span: self._show(Period(span, self._today)),
            "step": lambda step: self._step(int(step)),
            "copy-table": lambda _: self._copy_standings(),
            "invite": lambda _: self._invite(),
            "share": lambda _: self._use(self._inviter).share(self._link()),
            "copy": lambda _: self._use(self._inviter).copy(self._link()),
            "live": lambda _: self._go_live(),
            "start": lambda _: self.context.do(Go("group/new")),
            "undo": self._undo,
        }

    def _needs(self, league: League) -> Iterator[Need]:
        standings, period = league.standings, self._period or liveliest(league)
        stretch = period.stretch(standings)
        if period.span == ALL:
            yield from ((week.days, ()) for week in standings.weeks.values())
            yield from ((it.counted, it.tied_first) for it in standings.finished())
        elif period.span == DAY:
            yield stretch.days, standings.day(period.day)
        else:
            yield from ((stretch.days, ()), (stretch.counted, stretch.tied))
        if (crowned := champion_period(league, period)) and crowned.is_over(standings):
            yield (stretch := crowned.stretch(standings)).counted, stretch.tied_first

    def _show(self, period: Period | None) -> None:
        if period and (league := self._worker.league):
            self._period, self._copied, self._copier.status = period, "", ""
            self.context.do(Rename(period.address(league)))
            self._worker.plan()
            self._redraw()

    def _step(self, step: int) -> None:
        if self._period and self._worker.league:
            self._show(self._period.beside(self._worker.league, step))

    def _use(self, sharer: Sharer) -> Sharer:
        self.on_reply = [sharer.reply]
        return sharer

    def _copy_standings(self) -> None:
        if self._period and (league := self._worker.league):
            self._copied = standings_text(self.context, league, self._period, self._worker.settled)
            self._use(self._copier).copy(self._copied)

    def _invite(self) -> None:
        self._inviting = True
        self.context.do(Focus(_LINK_ID) if self._group.id else Go("group/league"))

    def _link(self) -> str:
        if not isinstance(group := self._group, JoinedGroup):
            return ""
        invitation = group.membership.invitation._replace(name=group.name)
        return f"{self.context.device.web_page}#{invitation}"

    def _go_live(self) -> None:
        self.context.store.part(Groups).calling = self._group.id
        self.context.do(Go("live"))

    def _undo(self, person: str) -> None:
        if self._group.members[person].removed:
            self._report = [say.league.let_back()]
        undo(self._group.again() or self._group, person)
        self.refresh()

    def _list_groups(self) -> None:
        groups = groups_of(self.context.store)
        self._tabs = [
            {
                "address": it.address,
                "label": it.name or say.league.title(),
                "current": "page" if it.id == self._group.id else None,
            }
            for it in (groups if groups[1:] else ())
        ]

    def _redraw(self) -> None:
        league = self._worker.league
        if league is None or self._worker.gone:
            self.give_way(Elsewhere(self.context, "league"))
            return
        if league.group is not self._group:
            self._group = league.group
            self._list_groups()
        period, names = self._period or liveliest(league), Names(self.context, league.members)
        if self._period and period.has(self._today):
            period = period._replace(day=league.today)  # "Today" follows the clock past midnight.
        self._today, shown = league.today, bool(league.standings.weeks or league.group.id)
        if shown and period != self._period and (league.whole or self._period):
            self._period = period
            self._worker.plan()
        # The link stays up until the player leaves, so that no row moves when a friend joins.
        self._inviting |= league.whole and league.group.can_edit and not everyone(league)[1:]
        # It may have been played on another device, and a second result could only be worse.
        elsewhere = league.members.me in league.standings.day(league.today)
        self._played = elsewhere or self.context.store.daily(league.today) is not None
        portrait = self.context.portrait
        self._standings = _standings(league, period, names, portrait) if shown else None
        self._undos = [] if league.group.id else undos(league.group, names)

    def fields(self) -> LeagueFields:
        worker, group, groups = self._worker, self._group, self.context.store.part(Groups)
        report = self._report + [say.league.illegal(n=worker.illegal)] * bool(worker.illegal)
        if not (group.links.saved and groups.saved):
            report = [say.league_public.not_saved(), *report]
        removed = isinstance(group, JoinedGroup) and group.removed
        carriage, link = groups.carriage.get(group.id), self._link()
        by_link = isinstance(group, JoinedGroup) and not group.membership.relays
        state = "links" if by_link else carriage
        return {
            **self._copier.text_fields(self._copied),
            "about": group.id and f"{group.address}/about",
            "tabs": self._tabs,
            "report": report,
            "working": work_fields(worker),
            "invitation": self._inviter.fields(link) if self._inviting and link else None,
            "standings": None if removed else self._standings,
            "carriage": say.league.carriage(state=state) if state else None,
            "paste": f"open/{group.id}".rstrip("/"),
            "live": carriage is not None,
            "empty": bool(worker.league and not self._standings),
            "removed": removed,
            "played": self._played,
            "undos": self._undos,
        }


def _standings(league: League, period: Period, names: Names, portrait: str) -> StandingsFields:
    current, standings = period.has(league.today) and period.span, league.standings
    crowned = champion_period(league, period) if league.whole else None
    state = say.league.state(state="over" if period.is_over(standings) else "open")
    return {
        "spans": [
            {"span": span, "label": say.league.span(span=span), "current": current == span}
            for span in SPANS
        ],
        "period": period.name(),
        "state": None if period.span == ALL else state,
        "steps": period.span != ALL,
        "earliest": period.beside(league, -1) is None,
        "latest": period.beside(league, 1) is None,
        "rows": Ranking(league, period, names).rows(portrait),
        "nobody": not period.tallies(standings),
        "advice": _advice(league, names),
        "began": say.league.began(day=standings.first_day) if standings.head_start else None,
        "weekly": period.span == WEEK,
        "champion": champion_fields(league, crowned, names) if crowned else None,
        "records": records(league, league.members.me, names) if league.whole else [],
    }


def _advice(league: League, names: Names) -> AdviceFields | None:
    """One at a time: a namesake to tell apart, or else a sender whom no relay will bring in."""
    group, rows = league.group, everyone(league)
    if group.can_edit and (row := next((it for it in names.namesakes if it in rows), None)):
        advice = say.league.namesake(name=names.of(row))
        return {"address": member_address(league, row), "advice": advice}
    if isinstance(group, JoinedGroup) and not (group.membership.relays and rows[1:]):
        for it in group.senders.rows():
            if it.person not in group.members.all and it.named_on >= group.first_day:
                advice = say.league.outsider(name=it.label or it.name or say.ui.friend())
                return {"address": f"{group.address}/about", "advice": advice}
    return None
