"""Parts of a result's line, for work that goes through years of them. No move is read."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from liarsdice.formats import fields
from liarsdice.formats.entries import read_place, result_fields
from liarsdice.formats.lineage import split_lineage
from liarsdice.games import Kind, Player, opposition
from liarsdice.rules import Rules

DATE_LENGTH = len("2026-12-25")


@dataclass(frozen=True, slots=True, eq=False)
class Finish:
    """What many results have in common. They share one, so it is quick to read and to count."""

    kind: Kind
    rules: Rules
    players: tuple[Player, ...]
    level: str
    place: int
    hinted: bool
    coached: bool


class Summary(NamedTuple):
    """What statistics need of a result."""

    name: str
    """Its `id/day`."""
    day: date
    outcome: Finish
    skill: int | None
    """None if the game has not been reviewed."""


def read_summary(body: str) -> Summary:
    """Raises `ValueError` if one of the fields that it reads is unsound."""
    id_, kind, day, rules, place, hints, coached, scores, _, _, _, tail = result_fields(body)
    outcome = _read_outcome(kind, rules, place, hints != "0", coached, split_lineage(tail)[1])
    skill = _read_skill(scores.partition(".")[0]) if scores else None
    return Summary(f"{id_}/{day}", fields.read_day(day), outcome, skill)


@lru_cache(1024)
def _read_outcome(
    kind: str, rules: str, place: str, hinted: bool, coached: str, seats: str
) -> Finish:
    known = fields.read_kind(kind), fields.read_rules(rules)
    players = fields.read_players(seats)
    place_taken = read_place(place, known[0], len(players))
    helped = hinted, fields.read_flag(coached)
    return Finish(*known, players, opposition(players), place_taken, *helped)


@lru_cache(128)
def _read_skill(field: str) -> int:
    return fields.read_number(field, most=100)


def name_if_recorded(body: str) -> str | None:
    """The `id/day` of a result that still has its moves."""
    id_, _, day, *_, seed, _, _, _ = result_fields(body)
    return f"{id_}/{fields.read_day(day)}" if seed else None


def ladder_win(body: str) -> tuple[Player, ...] | None:
    """Who sat at a game on the ladder, if it was won. The menu asks this of every such result."""
    _, kind, _, _, place, _ = body.split("/", 5)
    if place != "1" or kind != Kind.LADDER.value:
        return None
    return fields.read_players(split_lineage(result_fields(body)[-1])[1])


def streak_days(bodies: Iterable[str]) -> set[str]:
    """The ids, which are dates, of the dailies among these that were begun on their own day."""
    mark = f"/{Kind.DAILY.value}/"
    return {body[:DATE_LENGTH] for body in bodies if body.startswith(mark, DATE_LENGTH)}
