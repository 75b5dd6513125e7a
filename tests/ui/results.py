"""Finished dailies to look at, made without playing through the screen."""

from dataclasses import replace
from datetime import timedelta
from functools import cache

from liarsdice.bots import bot
from liarsdice.games import Kind, Result, Scores
from liarsdice.play import daily_game, seats_of
from liarsdice.store import MemoryStorage, Store
from tests.ui.driver import FakeClock, Tab

DAY = timedelta(1)


@cache
def result_of(day, level="easy"):
    """That day's daily, as a computer player of that level plays it."""
    game = daily_game(day)
    players = (game.players[0]._replace(bot=bot(level).id), *game.players[1:])
    state, seats, actions = game.record.start(), seats_of(players, game.record.seed), []
    while not state.table.places[0]:
        actions.append(seats[state.table.turn].answer(state.sight(state.table.turn)))
        state = state.play(actions[-1])
    record = replace(game.record, actions=tuple(actions))
    place = state.table.places[0]
    return Result(game.id, Kind.DAILY, day, record.rules, game.players, place, record=record)


def shown(result, *others, **options):
    """The screen of a result, on its day, among other results."""
    storage = MemoryStorage()
    for each in (*others, result):
        Store(storage).finish(each)
    return Tab("daily", storage, FakeClock(result.day), **options)


def earlier(result, days, place=1, skill=100):
    """Results of those many days before it, which by default it cannot beat."""
    scores = Scores(skill, 0, 1, 1, 0, ())
    days = [result.day - n * DAY for n in days]
    return [
        replace(result, id=str(d), day=d, place=place, record=None, scores=scores) for d in days
    ]
