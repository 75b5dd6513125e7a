"""The league's table for one period: as rows on the screen, and as text for the chat."""

from __future__ import annotations

from collections import Counter
from datetime import date, timedelta
from functools import cached_property
from typing import TypedDict

from liarsdice.features.league.periods import ALL, DAY, WEEK, Period
from liarsdice.features.league.public.friends import Names, claims, comparison, row_word
from liarsdice.features.league.results import League
from liarsdice.features.league.scoring import POINTS, Tally, days_counted, ranks
from liarsdice.games import daily_slot
from liarsdice.play import daily_game
from liarsdice.ui.context import Context
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.words import Say, Text, say


class CellFields(TypedDict):
    figure: Text
    state: str


class RowFields(TypedDict):
    member: str
    mine: bool
    address: str
    rank: int | str
    name: Text
    details: list[Say]
    cells: list[CellFields]
    score: Text
    unit: Say | None


class Table:
    """Everybody has a row. Those with no result in the period come last."""

    def __init__(self, league: League, period: Period, names: Names) -> None:
        self._standings, self._me, self._today = league.standings, league.members.me, league.today
        self._period, self._names = period, names
        self._tallies = period.tallies(self._standings)
        self._ranks, self._placed = ranks(self._tallies), period.placed(self._standings)
        self._titles = Counter(row for won in self._standings.titles.values() for row in won)

    def rows(self) -> list[RowFields]:
        idle = (row for row in self._standings.order if row not in self._ranks)
        return [self._row(row, self._tallies.get(row)) for row in (*self._ranks, *idle)]

    def text(self, context: Context, settled: bool) -> str:
        """No line of it can be taken for a result."""
        lines: list[Text] = [say.league.copy_title(period=self._period.name())]
        for row, rank in self._ranks.items():
            tally, name = self._tallies[row], self._names.of(row) or say.league.copy_me()
            score = self._score(row, tally)
            if self._period.span != DAY:
                score = say.league.copy_points(n=tally.points)
            if tally.skill is None:
                lines.append(say.league.copy_unscored(rank=rank, name=name, score=score))
            else:
                skill = round(tally.skill)
                lines.append(say.league.copy_row(rank=rank, name=name, score=score, skill=skill))
        if self._period.span == WEEK and (won := self._standings.titles.get(self._period.start)):
            names = tuple(self._names.of(row) or say.league.copy_me() for row in won)
            lines.append(say.league.copy_champion(n=len(won), names=names))
        lines += [say.league.copy_unsettled()] * (not settled)
        if page := context.device.public_page:
            lines.append(f"{page}#daily")
        return "\n".join(map(context.words, lines))

    def _row(self, row: str, tally: Tally | None) -> RowFields:
        span = self._period.span
        return {
            "member": row_word(row),
            "mine": row == self._me,
            "address": self._address(row),
            "rank": self._ranks[row] if tally and self._placed else "",
            "name": self._names.shown(row),
            "details": list(self._details(row, tally)),
            "cells": self._cells(row) if span == WEEK and tally else [],
            "score": self._score(row, tally) if tally else "",
            "unit": self._unit(tally) if tally else None,
        }

    def _score(self, row: str, tally: Tally) -> Text:
        if self._period.span != DAY:
            return str(tally.points)
        place = self._standings.day(self._period.day)[row].place
        return place_name(place) if place else say.league.unknown()

    def _unit(self, tally: Tally) -> Say:
        """A day's place is the one at the table, and must not read as a second rank."""
        if self._period.span != DAY:
            return say.league.points(n=tally.points)
        return say.league.of_seats(n=len(daily_game(self._period.day).players))

    def _details(self, row: str, tally: Tally | None) -> list[Say]:
        span = self._period.span
        if tally is None:
            return [say.league.no_result()]
        skill = say.league.unknown() if tally.skill is None else round(tally.skill)
        said = [say.league.skill(skill=skill)]
        if span == DAY:
            return said + claims(self._standings.day(self._period.day)[row], row == self._me)
        if span == ALL:
            said.append(say.league.days(n=tally.days))
            said += [say.league.titles(n=self._titles[row])] * bool(self._titles[row])
        return said

    def _cells(self, row: str) -> list[CellFields]:
        """Each day's points, or its weekday where there are none."""
        week = [self._period.start + timedelta(n) for n in range(7)]
        days = list(map(self._standings.day, week))
        places = {n: day[row].place for n, day in enumerate(days) if row in day and day[row].place}
        dropped = sorted(places, key=places.__getitem__)[days_counted(days) :]
        cells: list[CellFields] = [
            {"figure": say.ui.weekday_letter(day=day), "state": "none"} for day in week
        ]
        for n, place in places.items():
            state = "dropped" if n in dropped else "won" if place == 1 else "played"
            cells[n] = {"figure": str(POINTS[place]), "state": state}
        return cells

    def _address(self, row: str) -> str:
        if row != self._me:
            day = self._latest.get(row)
            return comparison(day, row) if day else f"league/member/{row_word(row)}"
        if row in self._tallies:
            return daily_slot(self._latest[row])
        return daily_slot(self._period.day if self._period.span == DAY else self._today)

    @cached_property
    def _latest(self) -> dict[str, date]:
        """Each row's latest day, preferring the period's, and then those the player played."""
        days = [day for week in self._standings.weeks.values() for day in week.days.items()]
        days.sort(key=lambda day: (self._period.has(day[0]), self._me in day[1]))
        return {row: day for day, rows in days for row in rows}
