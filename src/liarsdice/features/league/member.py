"""One friend in the league: their games, their records, and renaming, merging or removing them."""

from __future__ import annotations

from datetime import date
from itertools import islice
from typing import TypedDict

from liarsdice.features.league.public.friends import Names, comparison, row_at
from liarsdice.features.league.public.stored import LeagueStore
from liarsdice.features.league.records import RecordFields, records, work_fields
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

_GAMES_SHOWN = 14
_OWN_ROW = "me"
"""Its value in the list of rows, where an empty one means that none is chosen."""


class GameFields(TypedDict):
    address: str
    day: date
    place: Say
    verdict: Text


class OptionFields(TypedDict):
    row: str
    name: Text


class MemberFields(TypedDict):
    working: ProgressFields | None
    games: list[GameFields]
    against: Say
    records: list[RecordFields]
    label: str
    own_name: str
    longest: int
    others: list[OptionFields]
    status: Text
    confirm: ConfirmFields | None


class MemberScreen(Screen):
    template = "league/member"

    def __init__(self, context: Context, word: str) -> None:
        super().__init__(context)
        members = context.store.part(LeagueStore).members()
        self._row = row_at(members, word)
        if self._row == members.me:
            raise RefusedError(say.league_public.refused_member())
        self._worker = Worker(self, self._redraw, lambda _: False)
        self._member, self._names = members[self._row], Names(context, members)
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

    def _rename(self, typed: str) -> None:
        members = self.context.store.part(LeagueStore).members()
        members.put(members[self._row]._replace(label=visible_name(typed)))
        self._member, self._names = members[self._row], Names(self.context, members)
        self._status = say.league.member_renamed(name=self._names.of(self._row))
        self.refresh()

    def _merge(self, chosen: str) -> None:
        if not chosen:
            self._status = say.league.member_choose_first()
            return
        other = person_id(self.context) if chosen == _OWN_ROW else chosen
        members = self.context.store.part(LeagueStore).members()
        if members.row_of(other) != self._row:
            members.put(members[self._row]._replace(same_as=other))
        self._leave()

    def _remove(self) -> None:
        self.context.store.part(LeagueStore).remove(self._row)
        self._leave()

    def _leave(self) -> None:
        """The row is gone, so Back must not lead to it."""
        self.context.do(Rename("league"))
        self.give_way(Elsewhere(self.context, "league"))

    def _redraw(self) -> None:
        league, row = self._worker.league, self._row
        assert league
        members = league.members
        if members.row_of(row) != row or members[row].removed:
            self._leave()
            return
        self._member, self._names = members[row], Names(self.context, members)
        standings = league.standings
        days = islice((day for day in standings.days() if row in standings.day(day)), _GAMES_SHOWN)
        self._games = [self._game(league, day) for day in days]
        self._records = records(league, row, self._names)
        self._others = [
            {"row": _OWN_ROW if other == members.me else other, "name": self._names.shown(other)}
            for other in (members.me, *(member.person for member in members.rows()))
            if other != row
        ]

    def _game(self, league: League, day: date) -> GameFields:
        rows = league.standings.day(day)
        theirs, mine = rows[self._row], rows.get(league.members.me)
        verdict: Text = say.league.member_unplayed()
        if mine:
            found = outcome(mine, theirs)
            name = self._names.of(self._row)
            verdict = (
                ""
                if found is None
                else say.league.compare_outcome(
                    outcome="won" if found == 1 else "lost" if found == -1 else "tie", name=name
                )
            )
        place = place_name(theirs.place) if theirs.place else say.league.unknown()
        return {
            "address": comparison(day, self._row),
            "day": day,
            "place": place,
            "verdict": verdict,
        }

    def fields(self) -> MemberFields:
        name = self._names.of(self._row)
        confirm: ConfirmFields = {
            "question": say.league.member_remove_question(name=name),
            "consequence": say.league.member_remove_consequence(),
            "yes": say.league.member_remove_yes(),
            "not_yet": False,
        }
        return {
            "working": work_fields(self._worker),
            "games": self._games,
            "against": say.league.member_against(name=name),
            "records": self._records,
            "label": self._member.label,
            "own_name": self._member.name,
            "longest": MAX_NAME_LENGTH,
            "others": self._others,
            "status": self._status,
            "confirm": confirm if self._removing else None,
        }
