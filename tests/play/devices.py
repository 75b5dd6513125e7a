"""Lobbies to play on, with no screen."""

from datetime import date, timedelta
from itertools import count

from liarsdice.saves import Store, export_backup, import_backup

from liarsdice.engine import draw
from liarsdice.play import Lobby
from liarsdice.rules import PRESETS
from tests.saves.samples import Moody

TODAY = date(2026, 12, 25)
YESTERDAY, TOMORROW = TODAY - timedelta(1), TODAY + timedelta(1)
PUB = PRESETS["pub"]

_seconds = count(1_800_000_000, 60)


def device(name="phone", storage=None):
    """A lobby with repeatable seeds. All share one clock."""
    tokens = (f"{draw(f'{name}/{n}'):064x}"[:16] for n in count())
    return Lobby(Store(storage or Moody(), _seconds.__next__), tokens.__next__)


def play(lobby, opened, moves=999, way=0):
    """Make that many of the person's moves, or finish; each `way` begins differently."""
    slot, sitting = opened
    while not sitting.over:
        if sitting.reveal:
            sitting = sitting.dismiss()
        elif sitting.computer:
            sitting = sitting.let_computer_play()
        elif not moves:
            break
        else:
            view, moves = sitting.match.view(), moves - 1
            bids = view.legal_bids()
            bidding = bids and (sitting.untouched or not view.standing)
            sitting = sitting.play(bids[way % len(bids)] if bidding else view.legal_calls()[0])
        lobby.keep(slot, sitting)
    return slot, sitting


def send(source, target):
    return import_backup(target.store, export_backup(source.store))
