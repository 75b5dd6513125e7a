"""Telling attempts apart by their moves, and the address at which each is found."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from functools import lru_cache

from liarsdice.engine import Match
from liarsdice.saves.entries import extends
from liarsdice.saves.fields import write_actions
from liarsdice.saves.game import Game, Kind, Result
from liarsdice.saves.seal import checksum


def daily_slot(day: date) -> str:
    """The first attempt at a daily."""
    return f"daily/{day}"


def game_slot(game_id: str) -> str:
    """One game, which no other ever replaces."""
    return f"game/{game_id}"


def home(game: Game | Result) -> str:
    """The address that leads to this very game for as long as it is stored."""
    return daily_slot(game.day) if game.kind.first_attempt else game_slot(game.id)


@lru_cache(1024)
def touched(game: Game) -> bool:
    """Whether a person has moved or taken a hint. It replays only up to their first move."""
    record = game.record
    try:
        match = Match.start(record.rules, record.seats, record.seed)
        for action in record.actions:
            if not game.players[match.turn].bot:
                return True
            match = match.play(action)
    except ValueError:
        return True  # So that it is kept, and set aside when it is opened.
    return game.hints > 0


def parted(one: Game | Result, other: Game | Result) -> bool:
    """Whether neither can be the other at a later move. Moves that are gone prove nothing."""
    if not (one.record and other.record):
        return False
    same_seats = [p.bot for p in one.players] == [p.bot for p in other.players]
    in_line = extends(one.record, other.record) or extends(other.record, one.record)
    return not (same_seats and in_line)


def fork(game: Game) -> Game:
    """What a game goes on as when other moves have taken its id. It is the same on any device."""
    kind = Kind.PRACTICE if game.kind.first_attempt else game.kind
    id_ = checksum(f"{game.record.seed}/{write_actions(game.record.actions)}")
    return replace(game, id=id_, kind=kind)


def is_fork(game: Game) -> bool:
    """Whether `fork` made this game, however many moves ago."""
    seed, moves = game.record.seed, write_actions(game.record.actions)
    return any(checksum(f"{seed}/{moves[:n]}") == game.id for n in range(len(moves) + 1))
