"""One friend: the player's record against them, and renaming, merging or removing their row."""

from __future__ import annotations

from datetime import date
from itertools import accumulate, islice
from typing import TypedDict

from liarsdice.features.league.group import Group
from liarsdice.features.league.lines import Entry
from liarsdice.features.league.public.friends import Names, comparison, row_at
from liarsdice.features.league.records import (
    RecordFields,
    everyone,
    record_words,
    records,
    work_fields,
)
from liarsdice.features.league.results import League
from liarsdice.features.league.scoring import outcome
from liarsdice.features.league.working import Worker
from liarsdice.games import MAX_NAME_LENGTH, visible_name
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.identity import person_id
from liarsdice.ui.messages import Rename
from liarsdice.ui.parts import ConfirmFields, ProgressFields
from liarsdice.ui.screen import Elsewhere, Handlers, Phase, Screen
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.words import Say, Text, say

_GAMES_SHOWN, _TREND_DAYS, _LATELY = 7, 30, 5
_WIDTH, _HEIGHT = 300, 60
"""Of the trend's drawing."""
_OWN_ROW = "me"
"""Its value in the list of rows, where an empty one means that none is chosen."""


class GameFields(TypedDict):
    address: str
    day: date
    mine: Text
    theirs: Text
    i_won: bool
    they_won: bool


class TrendFields(TypedDict):
    line: str
    level: int
    lately: Say


class RivalryFields(TypedDict):
    name: str
    won: int
    lost: int
    record: list[Say]
    trend: TrendFields | None


class OptionFields(TypedDict):
    row: str
    name: Text


class EditFields(TypedDict):
    label: str
    own_name: str
    longest: int
    others: list[OptionFields]
    status: Text


class MemberFields(TypedDict):
    working: ProgressFields | None
    rivalry: RivalryFields | None
    friend: str
    games: list[GameFields]
    against: Say
    records: list[RecordFields]
    edit: EditFields | None
    confirm: ConfirmFields | None


class MemberScreen(Screen):
    template = "league/member"

    def __init__(self, context: Context, group: Group, word: str) -> None:
        super().__init__(context)
        self._group, self._row = group, row_at(group.members, word)
        if self._row == group.members.me:
            raise RefusedError(say.league_public.refused_member())
        self._worker, self._names = Worker(self, group, self._redraw), Names(context, group.members)
        self._rivalry: RivalryFields | None = None
        self._games: list[GameFields] = []
        self._records: list[RecordFields] = []
        self._others: list[OptionFields] = []
        self._status: Text = ""
        self._removing = False

    def title(self) -> Say:
        return say.league.member_title(name=self._names.of(self._row))

    @property
    def phase(self) -> Phase:
        return "page" if self._worker.settled else "waiting"

    def enter(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        self._worker.refresh()

    def handlers(self) -> Handlers:
        return {
            "rename": self._rename,
            "merge": self._merge,
            "remove": lambda _: setattr(self, "_removing", True),
            "close": lambda _: setattr(self, "_removing", False),
            "confirm": lambda _: self._remove(),
        }

    def _fresh(self) -> Group:
        self._group = self._group.again() or self._group
        self._names = Names(self.context, self._group.members)
        return self._group

    def _rename(self, typed: str) -> None:
        group = self._fresh()
        group.rule(group.members[self._row]._replace(label=visible_name(typed)))
        self._fresh()
        self._status = say.league.member_renamed(name=self._names.of(self._row))
        self.refresh()

    def _merge(self, chosen: str) -> None:
        if not chosen:
            self._status = say.league.member_choose_first()
            return
        person_id(self.context)  # The player's row needs an id, to be merged into.
        group = self._fresh()
        other = group.members.me if chosen == _OWN_ROW else chosen
        if group.members.row_of(other) != self._row:
            group.rule(group.members[self._row]._replace(same_as=other))
        self._leave()

    def _remove(self) -> None:
        self._fresh().remove(self._row)
        self._leave()

    def _leave(self) -> None:
        """The row is gone, so Back must not lead to it."""
        address = "league" if self._worker.gone else self._group.address
        self.context.do(Rename(address))
        self.give_way(Elsewhere(self.context, address))

    def _redraw(self) -> None:
        league, row = self._worker.league, self._row
        if league is None or self._worker.gone:
            self._leave()
            return
        members, standings = league.members, league.standings
        if members.row_of(row) != row or members[row].removed:
            self._leave()
            return
        self._group, self._names = league.group, Names(self.context, members)
        days = islice((day for day in standings.days() if row in standings.day(day)), _GAMES_SHOWN)
        self._rivalry = _rivalry(league, row, self._names)
        self._games = [_game(league, row, day) for day in days]
        self._records = records(league, row, self._names)[members.me in everyone(league) :]
        self._others = [
            {"row": _OWN_ROW if other == members.me else other, "name": self._names.shown(other)}
            for other in (members.me, *(member.person for member in members.rows()))
            if other != row
        ]

    def fields(self) -> MemberFields:
        name, member = self._names.of(self._row), self._group.members[self._row]
        confirm: ConfirmFields = {
            "question": say.league.member_remove_question(name=name),
            "consequence": say.league.member_remove_consequence(
                where="group" if self._group.id else "league"
            ),
            "yes": say.league.member_remove_yes(),
            "not_yet": False,
        }
        edit: EditFields = {
            "label": member.label,
            "own_name": member.name,
            "longest": MAX_NAME_LENGTH,
            "others": self._others,
            "status": self._status,
        }
        return {
            "working": work_fields(self._worker),
            "rivalry": self._rivalry,
            "friend": name,
            "games": self._games,
            "against": say.league.member_against(name=name),
            "records": self._records,
            "edit": edit if self._group.can_edit else None,
            "confirm": confirm if self._removing else None,
        }


def _rivalry(league: League, row: str, names: Names) -> RivalryFields:
    me = league.members.me
    days = (day for week in league.standings.weeks.values() for day in week.counted.values())
    met = [outcome(day[me], day[row]) for day in days if me in day and row in day]
    known = [found for found in met if found is not None]
    won, drawn, lost = map(known.count, (1, 0, -1))
    record = record_words(names, (me, row)[won < lost], me, won, drawn, lost)
    return {
        "name": names.of(row),
        "won": won,
        "lost": lost,
        "record": record if met == known else [say.league.record_working()],
        "trend": _trend(known, names.of(row)) if known[1:] and met == known else None,
    }


def _trend(outcomes: list[int], name: str) -> TrendFields:
    """The player's lead after each of the latest days, against a line for being level."""
    leads, last = list(accumulate(outcomes, initial=0))[-_TREND_DAYS - 1 :], outcomes[-_LATELY:]
    top = max(*leads, 1)
    step = _HEIGHT / (top - min(*leads, -1))
    points = (
        f"{round(n * _WIDTH / (len(leads) - 1))},{round((top - lead) * step)}"
        for n, lead in enumerate(leads)
    )
    lately = say.league.member_lately(
        n=len(last), won=last.count(1), lost=last.count(-1), name=name
    )
    return {"line": " ".join(points), "level": round(top * step), "lately": lately}


def _game(league: League, row: str, day: date) -> GameFields:
    rows = league.standings.day(day)
    mine, theirs = rows.get(league.members.me), rows[row]
    found = outcome(mine, theirs) if mine and not (mine.late or theirs.late) else None
    return {
        "address": comparison(day, row),
        "day": day,
        "mine": _place(mine) if mine else say.league.member_unplayed(),
        "theirs": _place(theirs),
        "i_won": found == 1,
        "they_won": found == -1,
    }


def _place(entry: Entry) -> Say:
    place = place_name(entry.place) if entry.place else say.league.unknown()
    return say.league.member_late(place=place) if entry.late else place
