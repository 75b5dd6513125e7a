"""A result's line: seven fields in order, and then named ones. Readers raise `ValueError`.

It begins with the time, so lines sort in the order of play.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from liarsdice.engine import Record
from liarsdice.formats import fields
from liarsdice.formats.chains import read_chained, write_dice
from liarsdice.formats.entries import read_identity, read_lineage_of
from liarsdice.formats.fields import require
from liarsdice.formats.lineage import write_lineage
from liarsdice.formats.packing import read_digits, write_digits
from liarsdice.games import NO_PLACE, Kind, Player, Result, opposition
from liarsdice.games.result import FIRST_NOTE, THEMES, Losses, Note
from liarsdice.rules import Rules

TIME_LENGTH = 7
HAS_MOVES, HAS_LINEAGE = "/d=", "/l="
"""Text that a line holds only if its result has that. A search for it reads no field."""

_NAMES = frozenset("hcosvtdmfpal")


def write_result(result: Result) -> str:
    """The body of a result's line. A named field with nothing to say is left out."""
    record, scores, live = result.record, result.scores, result.kind is Kind.LIVE
    require(live == (result.seat is not None) and not (live and result.rival))
    require(record is None or live == bool(record.chains))
    named = {
        "h": result.hints or None,
        "c": 1 if result.coached else None,
        "o": 1 if result.overdue else None,
        "s": fields.write_scores(scores) or None,
        "v": _write_note(scores.note) if scores and scores.note != FIRST_NOTE else None,
        "t": (scores and ".".join(str(n) for theme in scores.themes for n in theme)) or None,
        "d": record and write_dice(record),
        "m": record and fields.write_actions(record.actions),
        "f": fields.write_actions(result.rival) or None,
        "p": result.seat,
        "a": fields.write_portraits(result.portraits) or None,
        "l": write_lineage(result.lineage, record.memory if record else b"", result.gave_up),
    }
    head = (
        f"{write_digits(result.time, TIME_LENGTH)}/{result.id}/{result.kind.value}/{result.day}"
        f"/{fields.write_rules(result.rules)}/{result.place}"
        f"/{fields.write_players(result.players).replace('/', ',')}"
    )
    said = (f"{name}={value}" for name, value in named.items() if value is not None)
    return "/".join([head, *said, *map("=".join, result.unknown)])


def read_result(body: str) -> Result:
    """The inverse of `write_result`."""
    time, id_, kind_field, day_field, rules_field, place, seats, *rest = body.split("/")
    kind, day, rules = read_identity(id_, kind_field, day_field, rules_field)
    require(len(time) == TIME_LENGTH)
    named, players = _read_named(rest), _read_players(seats)
    lineage, memory, gave_up = read_lineage_of(kind, named.get("l", ""))
    actions, live = fields.read_actions(named.get("m", "")), kind is Kind.LIVE
    record = seat = None
    if live:
        seat = fields.read_number(named.get("p", ""), most=len(players) - 1)
        require(not players[seat].bot and "f" not in named)
    if "d" in named and live:
        record = read_chained(rules, len(players), named["d"], actions)
    elif "d" in named:
        record = Record(rules, len(players), fields.read_text(named["d"]), actions, memory=memory)
    scores = fields.read_scores(named.get("s", ""))
    if scores and "v" in named:
        scores = replace(scores, note=_read_note(named["v"]))
    if scores and "t" in named:
        scores = replace(scores, themes=_read_themes(named["t"]))
    return Result(
        id_,
        kind,
        day,
        rules,
        players,
        _read_place(place, kind, len(players)),
        fields.read_number(named.get("h", "0")),
        fields.read_flag(named.get("c", "0")),
        record,
        fields.read_actions(named.get("f", "")),
        scores,
        seat,
        lineage,
        gave_up,
        read_digits(time),
        tuple(field for field in named.items() if field[0] not in _NAMES),
        fields.read_flag(named.get("o", "0")),
        fields.read_portraits(named.get("a", "")),
    )


def time_of(body: str) -> int:
    """A line's time, or 0 if it has none that can be read."""
    with suppress(ValueError):
        return min(read_digits(body[:TIME_LENGTH]), 10**12)  # Later ones must still fit.
    return 0


def id_of(body: str) -> str:
    """The id of a line's result."""
    return body[TIME_LENGTH + 1 :].partition("/")[0]


def has_id(body: str, id_: str) -> bool:
    """Whether a line is that result's."""
    return body.startswith(f"/{id_}/", TIME_LENGTH)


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
    """What is needed of a result by work that goes through years of them."""

    when: str
    """Its time, as text that sorts. So summaries sort in the order of play."""
    id: str
    day: date
    outcome: Finish
    skill: int | None
    """None if the game has not been reviewed."""
    has_moves: bool
    review: int
    """The one that gave the skill."""


def read_summary(body: str) -> Summary:
    """It reads no move, and checks only the fields that it reads."""
    when, id_, kind, day, rules, place, seats, *rest = body.split("/")
    named = _read_named(rest)
    outcome = _read_outcome(kind, rules, place, seats, "h" in named, "c" in named)
    skill = _read_skill(named["s"].partition(".")[0]) if "s" in named else None
    review = _read_review(named["v"].partition(".")[0]) if "v" in named else FIRST_NOTE.review
    return Summary(when, id_, fields.read_day(day), outcome, skill, "d" in named, review)


def streak_days(lines: str) -> set[str]:
    """The dates of the dailies among these lines that were begun on their own day."""
    return set(re.findall(f"/{Kind.DAILY.value}/([0-9-]{{10}})/", lines))


def sort_of(body: str) -> tuple[bool, str]:
    """Whether a line's game was live; and whether it teaches, if it has a lineage."""
    teaches = body.partition(HAS_LINEAGE)[2].partition(".")[2][:1]
    return "/p=" in body, teaches


def winners(lines: str) -> Iterator[tuple[Player, ...]]:
    """Who sat at the games among these lines that the player won, each once."""
    for seats in set(re.findall("/1/([^/=]+,[^/=]+)", lines)):
        with suppress(ValueError):  # Whatever reads that line sets it aside.
            yield _read_players(seats)


@lru_cache(1024)
def _read_outcome(
    kind: str, rules: str, place: str, seats: str, hinted: bool, coached: bool
) -> Finish:
    known, players = (fields.read_kind(kind), fields.read_rules(rules)), _read_players(seats)
    place_taken = _read_place(place, known[0], len(players))
    return Finish(*known, players, opposition(players), place_taken, hinted, coached)


@lru_cache(128)
def _read_skill(field: str) -> int:
    return fields.read_number(field, most=100)


@lru_cache(8)
def _read_review(field: str) -> int:
    return fields.read_number(field, least=1)


def _read_named(named: list[str]) -> dict[str, str]:
    return dict([field.split("=") for field in named])


def _read_players(field: str) -> tuple[Player, ...]:
    return fields.read_players(field.replace(",", "/"))


def _read_place(field: str, kind: Kind, seats: int) -> int:
    """Only a live game can leave a seat with no place."""
    return fields.read_number(field, NO_PLACE if kind is Kind.LIVE else 1, seats)


def _read_themes(field: str) -> tuple[Losses, ...]:
    numbers = list(map(fields.read_number, field.split(".")))
    require(len(numbers) == 2 * len(THEMES))
    return tuple(map(Losses, numbers[::2], numbers[1::2]))


def _write_note(note: Note) -> str:
    return f"{note.review}.{''.join(map(fields.LETTERS.__getitem__, note.further))}"


def _read_note(field: str) -> Note:
    """A later review's new letters are passed over."""
    review, letters = field.split(".")
    further = tuple(fields.FAULTS[letter] for letter in letters if letter in fields.FAULTS)
    return Note(_read_review(review), further)
