"""Dailies played by computer players in the person's seat, as stand-ins for friends."""

from dataclasses import replace
from datetime import date, timedelta

from liarsdice.engine import Record
from liarsdice.formats.daily_link import DailyLink
from liarsdice.play import ComputerSeat, daily_game, seats_of
from liarsdice.play.own_moves import SEAT, own_moves

FIRST = date(2027, 1, 4)
"""A Monday."""


def days(count: int) -> list[date]:
    return [FIRST + timedelta(n) for n in range(count)]


def played(day: date, bot_id: str = "medium-1", whim: str = "") -> Record:
    """The record of a daily. Each `whim` draws other moves from the same player's policy."""
    game = daily_game(day)
    seats = [ComputerSeat(bot_id, f"{day}{whim}"), *seats_of(game.players, game.record.seed)[1:]]
    state, actions = game.record.start(), []
    while not state.table.places[SEAT]:
        seat = state.table.turn
        actions.append(seats[seat].answer(state.sight(seat)))
        state = state.play(actions[-1])
    return replace(game.record, actions=tuple(actions))


def link_of(
    day: date, person: str, name: str, bot_id: str = "medium-1", hints: int = 0
) -> DailyLink:
    return DailyLink(day, person, name, own_moves(played(day, bot_id, person)), hints)
