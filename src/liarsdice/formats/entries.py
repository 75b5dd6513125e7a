"""The lines of a game under way and of a setting. Readers raise `ValueError`."""

from __future__ import annotations

from dataclasses import replace
from datetime import date

from liarsdice.engine import Record
from liarsdice.formats import fields
from liarsdice.formats.errors import NewerError
from liarsdice.formats.fields import require
from liarsdice.formats.lineage import read_lineage, split_lineage, write_lineage
from liarsdice.games import Game, Kind, Lineage, Save, Shown
from liarsdice.rules import Action, Rules


def read_identity(id_: str, kind_field: str, day: str, rules: str) -> tuple[Kind, date, Rules]:
    """Read first, since a later release's kind or rules may change what the other fields hold."""
    kind, known_rules = fields.read_kind(kind_field), fields.read_rules(rules)
    if kind.first_attempt:
        require(id_ == day)
    else:
        require(len(id_) == 8 and not id_.strip("0123456789abcdef"))
    return kind, fields.read_day(day), known_rules


def read_lineage_of(kind: Kind, field: str) -> tuple[Lineage | None, bytes, bool]:
    """As `read_lineage`, for a kind of game that must have one, may, or cannot."""
    lineage, memory, gave_up = read_lineage(field)
    if kind is Kind.LADDER:
        require(lineage)
    elif lineage:
        require(kind in (Kind.FREE, Kind.CHALLENGE) and not gave_up)
    return lineage, memory, gave_up


def write_save(save: Save) -> str:
    """The body of a game's line."""
    game, shown = save
    record = game.record
    tail = write_lineage(game.lineage, record.memory), fields.write_players(game.players)
    return (
        f"{game.id}/{game.kind.value}/{game.day}/{fields.write_rules(record.rules)}"
        f"/{shown.reveals}/{shown.hints}/{shown.hinted_at}/{shown.coached:d}/{shown.watching:d}"
        f"/{fields.write_text(record.seed)}/{fields.write_actions(record.actions)}"
        f"/{fields.write_actions(game.rival)}"
        f"/{'/'.join(filter(None, tail))}"
    )


def read_save(body: str) -> Save:
    """The inverse of `write_save`."""
    id_, kind_field, day_field, rules_field, rest = body.split("/", 4)
    kind, day, rules = read_identity(id_, kind_field, day_field, rules_field)
    if kind is Kind.LIVE:
        raise NewerError("no format of this release holds a live game in a slot")
    seen, hints, hinted_at, coached, watching, seed, moves, rival, tail = rest.split("/", 8)
    field, seats = split_lineage(tail)
    lineage, memory, gave_up = read_lineage_of(kind, field)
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


def check_moves(record: Record, rival: tuple[Action, ...]) -> int:
    """Raise `ValueError` unless both games on these dice are legal; count the first's reveals."""
    if rival:
        replace(record, actions=rival).end()
    end = record.end()
    # Chains give a round's dice only once it has ended.
    require(not record.chains or end.table.ended or not end.table.moves)
    return len(end.finished)


def write_setting(setting: tuple[str, str]) -> str:
    """The body of the line for a name and its value."""
    return "/".join(map(fields.write_text, setting))


def read_setting(body: str) -> tuple[str, str]:
    """The inverse of `write_setting`."""
    name, value = body.split("/")
    return fields.read_text(name), fields.read_text(value)
