"""Lobbies to play on, with no screen."""

from copy import copy
from datetime import date, timedelta
from itertools import count

from liarsdice.app.features import collections
from liarsdice.engine import draw
from liarsdice.features.ladder.public.steps import step_game
from liarsdice.games import touched
from liarsdice.play import Lobby, StoredSession
from liarsdice.play.finding import find
from liarsdice.rules import PRESETS
from liarsdice.store import Store, export_backup, import_backup
from tests.store.samples import Moody

TODAY = date(2026, 12, 25)
YESTERDAY, TOMORROW = TODAY - timedelta(1), TODAY + timedelta(1)
PUB = PRESETS["pub"]

_seconds = count(1_800_000_000, 60)


class Device(Lobby):
    """A lobby with repeatable seeds, whose date can be set. All share one time of day."""

    def __init__(self, name="phone", storage=None):
        tokens = (f"{draw(f'{name}/{n}'):064x}"[:16] for n in count())
        self.day = TODAY
        store = Store(storage or Moody(), _seconds.__next__, collections)
        super().__init__(store, tokens.__next__, lambda: self.day)

    def on(self, day):
        self.day = day
        return self

    def ladder(self, step, rules):
        return self.at(step_game(self, step, rules))

    def at(self, address):
        """The game that is stored at any address, without beginning one."""
        found = find(self.store, address, address.rpartition("/")[2])
        return found and StoredSession(self.store, self.today, *found)


def play(session, moves=999, way=0):
    """A copy of a tab, after that many of the person's moves. Each `way` begins differently."""
    session = copy(session)
    while not session.over:
        if session.table.reveal:
            session.dismiss()
        elif not session.prompt():
            if not moves:
                break
            view, moves = session.sight(session.table.turn).view(), moves - 1
            bids = view.legal_bids()
            bidding = bids and not (touched(session.save) and view.standing)
            session.play(bids[way % len(bids)] if bidding else view.legal_calls()[0])
    return session


def followed(session):
    """A copy of a tab that has caught up."""
    session = copy(session)
    session.catch_up()
    return session


def state(session):
    return session.slot, session.save


def send(source, target):
    return import_backup(target.store, export_backup(source.store))
