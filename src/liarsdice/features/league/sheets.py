"""A sheet is what one member signs for one month: their own dailies, or those heard of by link."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from liarsdice.features.league.lines import Entry
from liarsdice.formats.daily_link import PERSON_LENGTH, read_claims, write_claims
from liarsdice.formats.fields import read_day, read_text, require, write_text
from liarsdice.formats.packing import DIGIT, DIGITS, write_digits
from liarsdice.games import visible_name

KEY_ID_LENGTH = 11
MAX_GAMES, MAX_RUNS, MAX_MOVES = 62, 100, 200
"""In one run; in one sheet; the characters of one game."""

_GAME = f"[0-9A-U]{DIGIT}{{2,{MAX_MOVES + 1}}}+"
_RUN = re.compile(rf"{DIGIT}{{{PERSON_LENGTH}}}/(?:{_GAME}(?:\.{_GAME}){{0,{MAX_GAMES - 1}}})?")


class Run(NamedTuple):
    """One person's dailies over at most 31 days."""

    person: str
    name: str
    games: tuple[str, ...] = ()
    """Each as `write_game` gives it."""


class Sheet(NamedTuple):
    since: date
    """The first day that its author counts from."""
    runs: tuple[Run, ...]
    """The first is its author's own. Anybody could have written the others."""


@lru_cache(512)
def key_id(public_key: str) -> str:
    """Stands for a key. It is longer than a link's id, so the two are never confused."""
    return "1" + write_digits(int(public_key[:16], 16), KEY_ID_LENGTH)[1:]


@lru_cache(512)
def read_name(field: str) -> str:
    """Raises `ValueError`."""
    require(len(field) < 300)
    return visible_name(read_text(field))


def write_game(start: date, day: date, entry: Entry) -> str:
    """The days since `start`, the claims and the moves."""
    return DIGITS[(day - start).days] + write_claims(entry.hints, entry.late) + entry.moves


def games_in(run: Run, start: date) -> Iterator[tuple[date, Entry]]:
    """The inverse of `write_game`."""
    for game in run.games:
        day = start + timedelta(DIGITS.index(game[0]))
        yield day, Entry(run.person, game[2:], *read_claims(game[1]))


def run_of(person: str, name: str, games: Iterable[str]) -> Run:
    """Within the limits. Past them, second results for a day are left out first."""
    fitting = sorted({game for game in games if len(game) <= MAX_MOVES + 2})
    firsts = {game[0]: game for game in fitting}.values()
    return Run(person, name, tuple(sorted([*dict.fromkeys([*firsts, *fitting])][:MAX_GAMES])))


def write_runs(runs: Iterable[Run]) -> str:
    """Three fields for each."""
    return "/".join(f"{run.person}/{write_text(run.name)}/{'.'.join(run.games)}" for run in runs)


def read_runs(text: str) -> tuple[Run, ...]:
    """The inverse of `write_runs`, for at least one. Raises `ValueError`."""
    fields, runs = text.split("/"), []
    require(len(fields) <= 3 * MAX_RUNS)
    for person, name, games in zip(fields[::3], fields[1::3], fields[2::3], strict=True):
        require(_RUN.fullmatch(f"{person}/{games}"))
        runs.append(Run(person, read_name(name), tuple(games.split(".")) if games else ()))
    return tuple(runs)


def write_sheet(sheet: Sheet) -> str:
    """Its day, then its runs."""
    return f"{sheet.since}/{write_runs(sheet.runs)}"


def read_sheet(text: str) -> Sheet:
    """The inverse of `write_sheet`. Raises `ValueError`."""
    since, runs = text.split("/", 1)
    return Sheet(read_day(since), read_runs(runs))
