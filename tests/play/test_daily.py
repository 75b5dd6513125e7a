import json
from datetime import date
from pathlib import Path

import pytest

from liarsdice.engine import Record
from liarsdice.games import Player
from liarsdice.play import daily_date, daily_game, day_of
from liarsdice.play.daily import SCHEDULE
from liarsdice.rules import Rules, parse_action
from tests.play.devices import Device

GOLDEN = json.loads((Path(__file__).parent / "golden_dailies.json").read_text())


def test_the_released_schedule_is_only_ever_appended_to():
    assert SCHEDULE[0] == (date(2000, 1, 1), "wild-ones", ("medium-1",) * 3)
    starts = [start for start, _, _ in SCHEDULE]
    assert starts == sorted(set(starts))


def test_the_daily_is_wild_ones_from_seat_0_on_the_dates_own_dice():
    game = daily_game(date(2026, 12, 25))
    assert game.record == Record(Rules.parse("wild-ones"), 4, "2026-12-25")
    assert [player.bot for player in game.players] == ["", "medium-1", "medium-1", "medium-1"]
    assert game.record.replay().hands[0] == (2, 3, 5, 6, 3)


@pytest.mark.parametrize("day", GOLDEN)
def test_the_same_moves_give_the_golden_game(day):
    session = Device().on(date.fromisoformat(day)).daily(date.fromisoformat(day))
    moves = GOLDEN[day]["moves"].split()
    for move in moves:
        if not session.prompt():
            session.play(parse_action(move))
        session.dismiss()
    assert list(map(str, session.game.record.actions)) == moves
    assert session.over
    assert session.close().place == GOLDEN[day]["place"]


@pytest.mark.parametrize("text", ["20261225", "2026-W52-5", "2026-02-30", "1999-12-31", "", "x"])
def test_a_daily_has_one_spelling(text):
    assert daily_date(text) is None


def test_only_the_dailys_own_table_is_the_daily():
    game = daily_game(date(2026, 12, 25))
    assert day_of(game.record, game.players) == date(2026, 12, 25)
    assert day_of(game.record, (Player(), *[Player("easy-1")] * 3)) is None
    assert day_of(Record(Rules.parse("pub"), 4, "2026-12-25"), game.players) is None
