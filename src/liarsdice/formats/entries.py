"""The fields of each kind of stored line. Readers raise `ValueError`, and replay nothing."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from functools import lru_cache

from liarsdice.engine import Record
from liarsdice.formats import fields
from liarsdice.formats.chains import read_chained, write_chains
from liarsdice.formats.errors import NewerError
from liarsdice.formats.fields import require
from liarsdice.formats.lineage import read_lineage, split_lineage, write_lineage
from liarsdice.games import NO_PLACE, Game, Kind, Lineage, Result, Save, Shown
from liarsdice.rules import Action, Rules


def _read_head(body: str) -> tuple[str, Kind, date, Rules]:
    """Read first, since a later release's kind or rules may change what the other fields hold."""
    id_, kind_field, day_field, rules_field, _ = body.split("/", 4)
    kind, rules = fields.read_kind(kind_field), fields.read_rules(rules_field)
    if kind.first_attempt:
        require(id_ == day_field)
    else:
        require(len(id_) == 8 and not id_.strip("0123456789abcdef"))
    return id_, kind, fields.read_day(day_field), rules


def _read_tail(kind: Kind, tail: str) -> tuple[str, Lineage | None, bytes, bool]:
    """The players' fields, and what a game against the regulars has before them."""
    field, seats = split_lineage(tail)
    lineage, memory, gave_up = read_lineage(field)
    if kind is Kind.LADDER:
        require(lineage)
    elif lineage:
        require(kind in (Kind.FREE, Kind.CHALLENGE) and not gave_up)
    return seats, lineage, memory, gave_up


def write_save(save: Save) -> str:
    """The body of a game's line."""
    game, shown = save
    record = game.record
    return (
        f"{game.id}/{game.kind.value}/{game.day}/{fields.write_rules(record.rules)}"
        f"/{shown.reveals}/{shown.hints}/{shown.hinted_at}/{shown.coached:d}/{shown.watching:d}"
        f"/{fields.write_text(record.seed)}/{fields.write_actions(record.actions)}"
        f"/{fields.write_actions(game.rival)}"
        f"/{write_lineage(game.lineage, record.memory)}{fields.write_players(game.players)}"
    )


def read_save(body: str) -> Save:
    """The inverse of `write_save`."""
    id_, kind, day, rules = _read_head(body)
    if kind is Kind.LIVE:
        raise NewerError("no format of this release holds a live game in a slot")
    seen, hints, hinted_at, coached, watching, seed, moves, rival, tail = body.split("/", 12)[4:]
    seats, lineage, memory, gave_up = _read_tail(kind, tail)
    require(not gave_up)
    players, actions = fields.read_players(seats), fields.read_actions(moves)
    record = Record(rules, len(players), fields.read_text(seed), actions, memory=memory)
    shown = Shown(
        fields.read_number(seen, most=len(actions)),
        fields.read_number(hints),
        fields.read_number(hinted_at, least=-1),
        fields.read_flag(coached),
        fields.read_flag(watching),
    )
    return Save(Game(id_, kind, day, players, record, fields.read_actions(rival), lineage), shown)


def write_result(result: Result) -> str:
    """The body of a result's line. A live game has its seat in place of a rival's moves."""
    record, live = result.record, result.kind is Kind.LIVE
    require(live == (result.seat is not None) and not (live and result.rival))
    require(record is None or live == bool(record.chains))
    moves = record and f"{write_dice(record)}/{fields.write_actions(record.actions)}"
    lineage = write_lineage(result.lineage, record.memory if record else b"", result.gave_up)
    return (
        f"{result.id}/{result.kind.value}/{result.day}/{fields.write_rules(result.rules)}"
        f"/{result.place}/{result.hints}/{result.coached:d}/{fields.write_scores(result.scores)}"
        f"/{moves or '/'}/{result.seat if live else fields.write_actions(result.rival)}"
        f"/{lineage}{fields.write_players(result.players)}"
    )


def write_dice(record: Record) -> str:
    """A record's seed, or else its chains and departures."""
    return write_chains(record) if record.chains else fields.write_text(record.seed)


def result_fields(body: str) -> list[str]:
    """A result's twelve fields, unread: the last holds any lineage, and the players."""
    return body.split("/", 11)


def read_result(body: str) -> Result:
    """The inverse of `write_result`."""
    id_, kind, day, rules = _read_head(body)
    place, hints, coached, scores, seed, moves, rival, tail = result_fields(body)[4:]
    seats, lineage, memory, gave_up = _read_tail(kind, tail)
    players = fields.read_players(seats)
    record = seat = None
    if kind is Kind.LIVE:
        seat, rival = fields.read_number(rival, most=len(players) - 1), ""
        require(not players[seat].bot)
        if seed or moves:
            record = read_chained(rules, len(players), seed, fields.read_actions(moves))
    elif seed or moves:
        actions = fields.read_actions(moves)
        record = Record(rules, len(players), fields.read_text(seed), actions, memory=memory)
    return Result(
        id_,
        kind,
        day,
        rules,
        players,
        read_place(place, kind, len(players)),
        fields.read_number(hints),
        fields.read_flag(coached),
        record,
        fields.read_actions(rival) if rival else (),
        fields.read_scores(scores),
        seat,
        lineage,
        gave_up,
    )


def read_place(field: str, kind: Kind, seats: int) -> int:
    """Only a live game can leave a seat with no place."""
    return fields.read_number(field, NO_PLACE if kind is Kind.LIVE else 1, seats)


def check_moves(record: Record, rival: tuple[Action, ...]) -> int:
    """Raise `ValueError` unless both games on these dice are legal; count the first's reveals."""
    if rival:
        replace(record, actions=rival).end()
    end = record.end()
    # Chains give a round's dice only once it has ended.
    require(not record.chains or end.table.ended or not end.table.moves)
    return len(end.finished)


def write_setting(name: str, value: str) -> str:
    """The body of a setting's line."""
    return f"{fields.write_text(name)}/{fields.write_text(value)}"


@lru_cache(64)
def read_setting(body: str) -> tuple[str, str]:
    """The inverse of `write_setting`."""
    name, value = body.split("/")
    return fields.read_text(name), fields.read_text(value)


def write_times(times: dict[str, int]) -> str:
    """The body of a line that says when some results were finished. Each is named as `id/day`."""
    return "/".join(f"{time}/{name}" for time, name in sorted((t, n) for n, t in times.items()))


@lru_cache(256)
def read_times(body: str) -> dict[str, int]:
    """The inverse of `write_times`."""
    parts = body.split("/")
    times = list(map(int, parts[::3]))
    require(min(times) >= 0 and max(times) < 10**12)
    names = map("/".join, zip(parts[1::3], parts[2::3], strict=True))
    return dict(zip(names, times, strict=True))
