"""Games, results and troublesome storage for the tests to share."""

from dataclasses import replace
from datetime import date
from functools import cache

from liarsdice.engine import Match, Record, draw
from liarsdice.features.statistics.totals import add_up
from liarsdice.games import Fault, Game, Kind, Mistake, Player, Result, Save, Scores, Shown
from liarsdice.store import MemoryStorage, StorageError
from liarsdice.ui.scheduler import Task

TODAY = date(2026, 12, 25)
SLOT = "daily/2026-12-25"
SOLO = (Player(), *[Player("medium-1")] * 3)
SCORES = Scores(81, -35, 24, 19, 4, (Mistake(3, Fault.OVERBID), Mistake(41, Fault.LATE_CALL)))


@cache
def played(rules="wild-ones", seats=4, seed="2026-12-25", way=0):
    """A whole legal game; each `way` is a different one on the same dice."""
    match = Match.start(rules, seats, seed)
    while match.winner is None:
        view = match.view()
        options = view.legal_bids()[:6] + view.legal_calls() * 2
        match = match.play(options[draw(f"{way}/{len(match.moves)}") % len(options)])
    return Record.of(match)


def upto(record, moves):
    return replace(record, actions=record.actions[:moves])


def game(moves=5, way=0, **changes):
    """Today's daily under way, as a `Save`. The changes are to its `Game` or its `Shown`."""
    shown = Shown(**{name: changes.pop(name) for name in Shown._fields if name in changes})
    begun = Game(str(TODAY), Kind.DAILY, TODAY, SOLO, upto(played(way=way), moves))
    return Save(replace(begun, **changes), shown)


def daily(day=TODAY, place=2, way=0, kind=Kind.DAILY, **changes):
    record = played(way=way)
    return Result(str(day), kind, day, record.rules, SOLO, place, record=record, **changes)


def free(number=1, place=1, day=TODAY, rules="spot-on", bots=("easy-1", "easy-1"), **changes):
    record = played(rules, len(bots) + 1)
    players = (Player(), *map(Player, bots))
    result = Result(f"{number:08x}", Kind.FREE, day, record.rules, players, place, record=record)
    return replace(result, **changes)


def statistics_of(store, today):
    found = []
    Task(add_up(store, today), found.append).finish()
    return found[0]


class Moody(MemoryStorage):
    """Storage that can be blocked or short of room, and notes what is asked of it."""

    def __init__(self, items=None, blocked=False, room=None):
        super().__init__(items)
        self.blocked, self.room, self.calls = blocked, room, []

    def used(self):
        return sum(len(key) + len(value) for key, value in self.items.items())

    def _note(self, *call):
        self.calls.append(call)
        if self.blocked:
            raise StorageError

    def get(self, key):
        self._note("get", key)
        return super().get(key)

    def set(self, key, value):
        self._note("set", key, value)
        growth = len(value) - len(self.items[key]) if key in self.items else len(key + value)
        if self.room is not None and growth > 0 and self.used() + growth > self.room:
            raise StorageError
        super().set(key, value)

    def remove(self, key):
        self._note("remove", key)
        super().remove(key)

    def keys(self):
        self._note("keys")
        return super().keys()
