"""A group's rows for one period."""

from __future__ import annotations

from collections import Counter
from datetime import date, timedelta
from functools import cached_property
from typing import TypedDict

from liarsdice.features.league.periods import ALL, DAY, MONTH, WEEK, Period
from liarsdice.features.league.public.friends import Names, claims, comparison, row_word
from liarsdice.features.league.records import everyone, member_address
from liarsdice.features.league.results import League
from liarsdice.features.league.scoring import days_counted, ranks
from liarsdice.games import daily_slot
from liarsdice.play import daily_game
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.words import Say, Text, say


class CellFields(TypedDict):
    figure: Text
    state: str


class RowFields(TypedDict):
    member: str
    mine: bool
    points: str
    address: str
    rank: int | str
    name: Text
    portrait: str | None
    details: list[Say]
    cells: list[CellFields]
    score: Text
    unit: Say | None


class Ranking:
    """Everybody has a row. Those with no points in the period come last."""

    def __init__(self, league: League, period: Period, names: Names) -> None:
        self._league, self._standings, self._me = league, league.standings, league.members.me
        self._period, self._names, self._stretch = period, names, period.stretch(league.standings)
        self.tallies = period.tallies(self._standings)
        self.ranks, self._placed = ranks(self.tallies), period.placed(self._standings)
        self._day = self._standings.day(period.day) if period.span == DAY else {}

    def rows(self, own_portrait: str) -> list[RowFields]:
        portraits = self._league.group.portraits() | {self._me: own_portrait}
        rows = dict.fromkeys([*self.ranks, *sorted(self._day), *everyone(self._league)])
        return [self._row(row, portraits.get(row)) for row in rows]

    def score(self, row: str) -> Text:
        """A day's place, or else the points."""
        if entry := self._day.get(row):
            return place_name(entry.place) if entry.place else say.league.unknown()
        return str(self.tallies[row].points) if row in self.tallies else ""

    def skill(self, row: str) -> int | None:
        """A day's, or the average that breaks a tie."""
        if entry := self._day.get(row):
            return entry.skill if entry.reviewed else None
        average = self.tallies[row].skill if row in self._stretch.tied else None
        return None if average is None else round(average)

    def _row(self, row: str, portrait: str | None) -> RowFields:
        tally, span = self.tallies.get(row), self._period.span
        played = any(row in day for day in self._stretch.days.values())
        return {
            "member": row_word(row),
            "mine": row == self._me,
            "points": str(tally.points if tally else 0),
            "address": self._address(row),
            "rank": self.ranks[row] if tally and self._placed else "",
            "name": self._names.shown(row),
            "portrait": portrait,
            "details": self._details(row, played),
            "cells": self._cells(row) if span == WEEK and played else [],
            "score": self.score(row),
            "unit": self._unit(row),
        }

    def _unit(self, row: str) -> Say | None:
        """A day's place is the one at the table, and must not read as a second rank."""
        if row in self._day:
            return say.league.of_seats(n=len(daily_game(self._period.day).players))
        return say.league.points(n=self.tallies[row].points) if row in self.tallies else None

    def _details(self, row: str, played: bool) -> list[Say]:
        span, skill, said = self._period.span, self.skill(row), list[Say]()
        if row not in self.tallies and row not in self._day:
            return [say.league.only_late() if played else say.league.no_result()]
        if span in (MONTH, ALL):
            said.append(say.league.days(n=self.tallies[row].days))
        if row in self._day or row in self._stretch.tied:
            said.append(say.league.skill(skill=say.league.unknown() if skill is None else skill))
        if row in self._day:
            said += claims(self._day[row], row == self._me)
        if span == ALL and self._titles[row]:
            said.append(say.league.titles(n=self._titles[row]))
        return said

    @cached_property
    def _titles(self) -> Counter[str]:
        return Counter(row for it in self._standings.finished() for row in it.champions or ())

    def _cells(self, row: str) -> list[CellFields]:
        """Each day's place, or its weekday where there is none."""
        counted = self._stretch.counted
        places = {day: rows[row].place for day, rows in counted.items() if row in rows}
        kept = sorted(places, key=places.__getitem__)[: days_counted(counted.values())]
        cells: list[CellFields] = []
        for day in (self._period.start + timedelta(n) for n in range(7)):
            if (entry := self._standings.day(day).get(row)) and entry.place:
                state = "dropped" if day not in kept else "won" if entry.place == 1 else "played"
                cells.append({"figure": str(entry.place), "state": state})
            else:
                cells.append({"figure": say.ui.weekday_letter(day=day), "state": "none"})
        return cells

    def _address(self, row: str) -> str:
        if row != self._me:
            day = self._latest.get(row)
            return comparison(day, row) if day else member_address(self._league, row)
        if row in self.tallies:
            return daily_slot(self._latest[row])
        return daily_slot(self._period.day if self._period.span == DAY else self._league.today)

    @cached_property
    def _latest(self) -> dict[str, date]:
        """Each row's latest day, preferring the period's, and then those the player played."""
        standings, latest = self._standings, dict[str, date]()
        days = standings.days()[::-1]
        days.sort(key=lambda day: (self._period.has(day), self._me in standings.day(day)))
        for day in days:
            latest |= dict.fromkeys(standings.day(day), day)
        return latest
