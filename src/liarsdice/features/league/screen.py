"""The league: a table for a day, a week or all time, the champion, and each head-to-head."""

from __future__ import annotations

from datetime import date
from typing import TypedDict

from liarsdice.features.league.champion import ChampionFields, champion_fields, champion_week
from liarsdice.features.league.member import MemberScreen
from liarsdice.features.league.periods import ALL, SPANS, Period, liveliest, period_at
from liarsdice.features.league.public.friends import Names, row_word
from liarsdice.features.league.public.stored import LeagueStore
from liarsdice.features.league.records import RecordFields, records, work_fields
from liarsdice.features.league.results import League
from liarsdice.features.league.rows import RowFields, Table
from liarsdice.features.league.standings import monday_of
from liarsdice.features.league.working import Worker
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Rename
from liarsdice.ui.parts import ProgressFields
from liarsdice.ui.screen import Handlers, Phase, Screen
from liarsdice.ui.sharing import Sharer, TextFields
from liarsdice.ui.words import Say, say


class SpanFields(TypedDict):
    span: str
    label: Say
    current: bool


class NamesakeFields(TypedDict):
    address: str
    advice: Say


class StandingsFields(TypedDict):
    spans: list[SpanFields]
    period: Say
    steps: bool
    earliest: bool
    latest: bool
    rows: list[RowFields]
    nobody: bool
    namesake: NamesakeFields | None
    began: Say | None
    champion: ChampionFields | None
    records: list[RecordFields]


class UndoFields(TypedDict):
    person: str
    what: Say
    undo: Say


class LeagueFields(TextFields):
    report: list[Say]
    working: ProgressFields | None
    standings: StandingsFields | None
    empty: bool
    played: bool
    undos: list[UndoFields]


class LeagueScreen(Screen):
    """With no `period`, it opens on the liveliest. `report` says what a chat has just added."""

    template = "league/league"

    def __init__(self, context: Context, period: Period | None, report: list[Say]) -> None:
        super().__init__(context)
        self._period, self._report = period, report
        self._worker = Worker(self, self._redraw, self._on_show)
        self._sharer = Sharer(self, "league-text")
        self._standings: StandingsFields | None = None
        self._undos: list[UndoFields] = []
        self._undecided: date | None = None
        """The Monday of the week whose champion is on show, while that needs work."""
        self._copied, self._played, self._today = "", False, context.today()

    def title(self) -> Say:
        return say.league.title()

    @property
    def phase(self) -> Phase:
        return "page" if self._worker.settled else "waiting"

    def enter(self) -> None:
        if self._report:
            self.context.do(Rename("league"))
            self.context.announce(self._report)
        self.refresh()

    def refresh(self) -> None:
        self._worker.refresh()

    def handlers(self) -> Handlers:
        return {
            "span": lambda span: self._show(Period(span, self._today)),
            "step": lambda step: self._step(int(step)),
            "copy": lambda _: self._copy(),
            "undo": self._undo,
        }

    def _on_show(self, day: date) -> bool:
        return self._period is None or self._period.has(day) or monday_of(day) == self._undecided

    def _show(self, period: Period | None) -> None:
        if period:
            self._period, self._copied, self._sharer.status = period, "", ""
            self.context.do(Rename(period.address(self._today)))
            self._worker.plan()
            self._redraw()

    def _step(self, step: int) -> None:
        if self._period and self._worker.league:
            self._show(self._period.beside(self._worker.league, step))

    def _copy(self) -> None:
        if self._period and (league := self._worker.league):
            table = Table(league, self._period, Names(self.context, league.members))
            self._copied = table.text(self.context, self._worker.settled)
            self._sharer.copy(self._copied)

    def _undo(self, person: str) -> None:
        members = self.context.store.part(LeagueStore).members()
        if members[person].removed:
            self._report = [say.league.let_back()]
        members.put(members[person]._replace(same_as="", removed=False))
        self.refresh()

    def _redraw(self) -> None:
        league = self._worker.league
        assert league
        period, names = self._period, Names(self.context, league.members)
        if period is None:
            period = liveliest(league)
        elif period.has(self._today):
            period = period._replace(day=league.today)  # "Today" follows the clock past midnight.
        self._today, weeks = league.today, league.standings.weeks
        monday = champion_week(league, period)
        undecided = monday if monday and weeks[monday].champions is None else None
        if weeks and (period, undecided) != (self._period, self._undecided):
            self._period, self._undecided = period, undecided
            self._worker.plan()
        self._played = self.context.store.daily(league.today) is not None
        self._standings = _standings(league, period, monday, names) if weeks else None
        self._undos = _undos(league, names)

    def fields(self) -> LeagueFields:
        worker = self._worker
        report = self._report + [say.league.illegal(n=worker.illegal)] * bool(worker.illegal)
        if not self.context.store.part(LeagueStore).saved:
            report = [say.league_public.not_saved(), *report]
        return {
            **self._sharer.text_fields(self._copied),
            "report": report,
            "working": work_fields(worker),
            "standings": self._standings,
            "empty": bool(worker.league and not self._standings),
            "played": self._played,
            "undos": self._undos,
        }


def _standings(
    league: League, period: Period, monday: date | None, names: Names
) -> StandingsFields:
    current, standings = period.has(league.today) and period.span, league.standings
    return {
        "spans": [
            {"span": span, "label": say.league.span(span=span), "current": current == span}
            for span in SPANS
        ],
        "period": period.name(),
        "steps": period.span != ALL,
        "earliest": period.beside(league, -1) is None,
        "latest": period.beside(league, 1) is None,
        "rows": Table(league, period, names).rows(),
        "nobody": not period.tallies(standings),
        "namesake": _namesake(league, names),
        "began": say.league.began(day=standings.first_day) if standings.head_start else None,
        "champion": champion_fields(league, monday, names) if monday else None,
        "records": records(league, league.members.me, names),
    }


def _namesake(league: League, names: Names) -> NamesakeFields | None:
    """One at a time, of those with a row."""
    rows = (row for row in names.namesakes if row in league.standings.rows)
    if (row := next(rows, None)) is None:
        return None
    advice = say.league.namesake(name=names.of(row))
    return {"address": f"league/member/{row_word(row)}", "advice": advice}


def _undos(league: League, names: Names) -> list[UndoFields]:
    members, undos = league.members, list[UndoFields]()
    for person, member in members.all.items():
        row, name = members.row_of(person), member.label or member.name or say.ui.friend()
        if row == person and member.removed:
            what = say.league.removed(name=name)
            undos.append({"person": person, "what": what, "undo": say.league.undo_removed()})
        elif member.same_as and row != person and not members.hidden(row):
            what = say.league.merged(name=name, row=names.shown(row))
            undos.append({"person": person, "what": what, "undo": say.league.undo_merged()})
    return undos


def open_league(context: Context, text: str) -> Screen:
    """`#league`, `#league/SPAN`, `#league/SPAN/DATE` or `#league/member/ID`."""
    word, _, rest = text.partition("/")
    if word == "member":
        return MemberScreen(context, rest)
    return LeagueScreen(context, period_at(text, context.daily_day()) if text else None, [])
