"""The short link that carries one person's daily."""

import re
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from liarsdice.formats import Cause, FormatError, is_link
from liarsdice.formats.daily_link import DailyLink, read_choices, write_choices, write_daily_link
from liarsdice.formats.fields import write_actions
from liarsdice.formats.wrapped import read_daily_link
from liarsdice.games import clean_name
from liarsdice.play.own_moves import own_moves, replay_daily
from liarsdice.ui.scheduler import Task
from tools.league.games import days, link_of, played

FIXTURE = (Path(__file__).parents[1] / "saves/fixtures/v1-league/day.txt").read_text().strip()
GAME = "gMsu2hls2fjnopv2fijMSY2iouSY2UXcdiM2Xaf2TGZc2bh2AQRa2JPVWc2AG2ILRU2FKRX2DAG2BFAG2DEK2"


def replayed(day, moves):
    found = []
    Task(replay_daily(day, moves), found.append).finish()
    return found[0].record


def refusal(function, *arguments):
    with pytest.raises(FormatError) as error:
        function(*arguments)
    return error.value.cause


def test_the_released_link_reads_as_the_same_game_and_is_written_the_same():
    link = read_daily_link(FIXTURE)
    assert link._replace(moves="") == DailyLink(date(2026, 12, 25), "k3F9a", "Zoë", "", 2, False)
    assert write_actions(replayed(link.day, link.moves).actions) == GAME
    assert write_daily_link(link) == FIXTURE


@given(
    st.dates(),
    st.text(max_size=25),
    st.lists(st.integers(0, 120), max_size=200),
    st.integers(0, 30),
    st.booleans(),
)
def test_a_link_round_trips_in_characters_that_no_app_alters(day, name, choices, hints, late):
    link = DailyLink(day, "0zZ9a", clean_name(name), write_choices(choices), hints, late)
    text = write_daily_link(link)
    assert re.fullmatch("day/v1/[0-9A-Za-z]+/[0-9A-Za-z]+", text)
    assert read_daily_link(f"Look: https://x.example/#{text}and more") == link
    assert read_choices(link.moves) == choices


def test_the_computers_moves_follow_from_the_players_and_the_link_is_short():
    for day in days(12):
        record = played(day)
        assert replayed(day, own_moves(record)) == record
        assert len("#" + write_daily_link(link_of(day, "abcde", "Светлана"))) <= 64


def test_a_link_cut_anywhere_is_cut_short():
    for end in range(len("day/"), len(FIXTURE)):
        assert is_link(FIXTURE[:end])
        assert refusal(read_daily_link, FIXTURE[:end]) is Cause.CUT_SHORT


def test_a_link_changed_anywhere_is_refused():
    for at in range(len("day/v1/") + 2, len(FIXTURE)):
        changed = FIXTURE[:at] + "xy"[FIXTURE[at] == "x"] + FIXTURE[at + 1 :]
        assert refusal(read_daily_link, changed) is Cause.DAMAGED


def test_a_later_version_is_newer():
    assert refusal(read_daily_link, FIXTURE.replace("v1", "v2", 1)) is Cause.NEWER


@pytest.mark.parametrize(
    "change", [lambda c: c[:-1], lambda c: [*c, 0], lambda c: [200, *c[1:]], lambda c: []]
)
def test_moves_that_are_not_one_whole_game_are_illegal(change):
    link = read_daily_link(FIXTURE)
    moves = write_choices(change(read_choices(link.moves)))
    assert refusal(replayed, link.day, moves) is Cause.ILLEGAL
