"""A name that draws nothing is no name, wherever it is typed, stored or sent."""

import pytest

from liarsdice.features.live.protocol.messages import Join, read, write
from liarsdice.formats import Link, Purpose, write_link
from liarsdice.games import Player, name_key, visible_name
from liarsdice.play import daily_game
from tests.league.friends import link, names, rash, with_league
from tests.ui.driver import TODAY, Tab
from tests.ui.results import result_of, shown

BLANK = "\u200b\u3164 \u2800\u200d\ufe0f\U000e0041"


@pytest.mark.parametrize("name", ["Zoë", "李", "❤️", "👩‍👩‍👧", "می\u200cشد", "."])
def test_only_what_is_blank_is_taken_from_the_front_of_a_name(name):
    assert visible_name(name) == visible_name(BLANK * 4 + name) == name
    assert name_key(name + BLANK) == name_key(name)


def test_the_result_and_settings_go_on_asking():
    tab = shown(result_of(TODAY), lacks="players")
    tab.click("Keep", BLANK)
    assert tab.find(aria_label="Your name")
    tab.go("settings")
    tab.choose(BLANK, "Your name")
    assert tab.reload().find(id="your-name", value="")


def test_a_seat_in_pass_and_play_keeps_its_number():
    tab = Tab("table", lacks="players")
    tab.choose(BLANK, "Name in seat 1")
    tab.click("Start")
    assert tab.saved.game.players[0] == Player()


def test_a_row_in_the_league_keeps_a_name():
    tab = with_league(link(BLANK, person="blank"))
    assert names(tab) == ["Friend"]
    tab.click("Friend")
    tab.click("Rename", BLANK)
    assert "Renamed to Friend." in tab.text()


def test_games_and_messages_that_already_hold_one_still_open():
    tab = Tab(lacks="players").sit("pub", Player(name=BLANK), Player(name="Bo")).reload()
    assert "Player 1" in tab.text()
    players = (Player(name=BLANK), *daily_game(TODAY).players[1:])
    tab.go(write_link(Link(Purpose.REPLAY, players, rash(TODAY, ""))))
    tab.click("Watch it anyway")
    assert "Friend" in tab.text()
    join = Join(1, 1, "0" * 32, 0, "", BLANK)
    assert read("topic", write("topic", join)) == join
