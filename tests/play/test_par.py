"""Par is shared, so a date's par never changes."""

from datetime import date

from liarsdice.bots import LEVELS
from liarsdice.play import daily_game, par
from liarsdice.ui.scheduler import Task


def test_par_is_for_good_whoever_is_master_by_then(monkeypatch):
    monkeypatch.setitem(LEVELS, "master", "easy-1")
    places = []
    for day in range(23, 28):
        game = daily_game(date(2026, 12, day))
        Task(par(game.record, game.players), places.append).finish()
    assert places == [4, 1, 2, 3, 1]
