"""A daily as its player's moves alone. The computer's follow from them."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from liarsdice.engine import Record
from liarsdice.formats import Cause, FormatError
from liarsdice.formats.daily_link import read_choices, write_choices
from liarsdice.play.daily import FIRST_DAY, daily_game
from liarsdice.play.seats import seats_of
from liarsdice.rules import Action, Round

SEAT = 0
"""The player's, in every daily."""


class Replayed(NamedTuple):
    """A daily up to where its player's place is settled."""

    record: Record
    place: int


def own_moves(record: Record) -> str:
    """The moves of a daily's player, as a link holds them."""
    turns = zip(record.states(), record.actions, strict=False)
    return write_choices(
        _options(state.table.now).index(action)
        for state, action in turns
        if state.table.turn == SEAT
    )


def replay_daily(day: date, moves: str) -> Generator[float, None, Replayed]:
    """The game that those moves make. Raises `FormatError`."""
    if day < FIRST_DAY:
        raise FormatError(Cause.ILLEGAL)
    game, choices = daily_game(day), read_choices(moves)
    state, seats = game.record.start(), seats_of(game.players, game.record.seed)
    actions: list[Action] = []
    made = 0
    while not (place := state.table.places[SEAT]):
        seat = state.table.turn or SEAT
        if (action := seats[seat].answer(state.sight(seat))) is None:
            options = _options(state.table.now)
            if made == len(choices) or choices[made] >= len(options):
                raise FormatError(Cause.ILLEGAL)
            action, made = options[choices[made]], made + 1
        actions.append(action)
        state = state.play(action)
        yield made / (len(choices) + 1)
    if made < len(choices):
        raise FormatError(Cause.ILLEGAL)
    return Replayed(replace(game.record, actions=tuple(actions)), place)


def _options(now: Round) -> tuple[Action, ...]:
    """The likeliest first, since a low index is written in fewer bits."""
    return now.legal_calls() + now.legal_bids()
