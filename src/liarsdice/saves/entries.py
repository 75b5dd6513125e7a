"""A game or a result as one line of fields. Readers raise `ValueError`, and replay nothing."""

from __future__ import annotations

from dataclasses import replace
from datetime import date

from liarsdice.engine import Record
from liarsdice.rules import Action, Rules
from liarsdice.saves import fields
from liarsdice.saves.fields import require
from liarsdice.saves.game import Game, Kind, Result


def _read_head(body: str) -> tuple[str, Kind, date, Rules]:
    """Read first, since a later release's kind or rules may change what the other fields hold."""
    id_, kind_field, day_field, rules_field, _ = body.split("/", 4)
    kind, rules = fields.read_kind(kind_field), fields.read_rules(rules_field)
    if kind.first_attempt:
        require(id_ == day_field)
    else:
        require(len(id_) == 8 and not id_.strip("0123456789abcdef"))
    return id_, kind, fields.read_day(day_field), rules


def write_game(game: Game) -> str:
    """The body of a game's line."""
    record = game.record
    return (
        f"{game.id}/{game.kind.value}/{game.day}/{fields.write_rules(record.rules)}"
        f"/{game.seen}/{game.hints}/{game.hinted_at}/{game.coached:d}/{game.watching:d}"
        f"/{fields.write_text(record.seed)}/{fields.write_actions(record.actions)}"
        f"/{fields.write_actions(game.rival)}/{fields.write_players(game.players)}"
    )


def read_game(body: str) -> Game:
    """The inverse of `write_game`."""
    id_, kind, day, rules = _read_head(body)
    seen, hints, hinted_at, coached, watching, seed, moves, rival, seats = body.split("/", 12)[4:]
    players, actions = fields.read_players(seats), fields.read_actions(moves)
    return Game(
        id_,
        kind,
        day,
        players,
        Record(rules, len(players), fields.read_text(seed), actions),
        fields.read_number(seen, most=len(actions)),
        fields.read_number(hints),
        fields.read_number(hinted_at, least=-1),
        fields.read_flag(coached),
        fields.read_flag(watching),
        fields.read_actions(rival),
    )


def write_result(result: Result) -> str:
    """The body of a result's line."""
    record = result.record
    moves = record and f"{fields.write_text(record.seed)}/{fields.write_actions(record.actions)}"
    return (
        f"{result.id}/{result.kind.value}/{result.day}/{fields.write_rules(result.rules)}"
        f"/{result.place}/{result.hints}/{result.coached:d}/{fields.write_scores(result.scores)}"
        f"/{moves or '/'}/{fields.write_actions(result.rival)}"
        f"/{fields.write_players(result.players)}"
    )


def result_fields(body: str) -> list[str]:
    """A result's twelve fields, unread: the players are the last."""
    return body.split("/", 11)


def read_result(body: str) -> Result:
    """The inverse of `write_result`."""
    id_, kind, day, rules = _read_head(body)
    place, hints, coached, scores, seed, moves, rival, seats = result_fields(body)[4:]
    players = fields.read_players(seats)
    record = None
    if seed or moves:
        record = Record(rules, len(players), fields.read_text(seed), fields.read_actions(moves))
    return Result(
        id_,
        kind,
        day,
        rules,
        players,
        fields.read_number(place, 1, len(players)),
        fields.read_number(hints),
        fields.read_flag(coached),
        record,
        fields.read_actions(rival) if rival else (),
        fields.read_scores(scores),
    )


def check_moves(record: Record, rival: tuple[Action, ...]) -> int:
    """Raise `ValueError` unless both games on these dice are legal; count the first's reveals."""
    if rival:
        replace(record, actions=rival).replay()
    return len(record.replay().reveals)


def extends(later: Record, earlier: Record) -> bool:
    """Whether `later` is `earlier`, or follows from it by further actions."""
    return replace(later, actions=later.actions[: len(earlier.actions)]) == earlier
