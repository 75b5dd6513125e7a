"""Each game at a live table, over the real screens."""

import re

import pytest

from liarsdice.rules import Bid, Call
from liarsdice.ui.named_rules import NAMED
from tests.live.test_game_night import television
from tests.ui.driver import Tab
from tests.ui.party import Party
from tools.live.tables import Gathering, outlook


@pytest.mark.parametrize("name", ["bluff", "dahua", "liars-bar", "perudo"])
def test_a_game_goes_on_with_each_seats_stock_after_someone_resigns(name):
    table = Gathering(4, str(NAMED[name]))
    table.send(0, table.rooms[0].add_computer("easy"))
    game = table.start().rooms[0].game
    while not (game.state.finished and game.state.table.moves):
        table.step()
    before, leaver = game.state.table.stock, max(s for s in (1, 2, 3) if game.state.table.stock[s])
    assert sum(before) < 5 * game.settings.rules.full_stock
    table.send(leaver, table.rooms[leaver].leave())
    assert game.state.table.stock == tuple(0 if s == leaver else n for s, n in enumerate(before))
    table.play_out()
    assert game.winner == game.record.end().table.winner is not None
    assert outlook(table.room(9, table.log[::-1])) == outlook(table.rooms[0])


def test_a_zhai_bid_and_the_double_reach_every_screen_and_outlast_a_reload():
    party, bid = Party(), Bid(10, 5, zhai=True)
    ann, _ = party.host("Ann"), party.guest("Ben")
    screen = television(party)
    party.press(ann, "Chinese dice", "Start")
    party.mover.bid(bid)
    party.wait()
    caller = party.reload(party.mover)
    assert [tab.standing for tab in party.tabs] == [bid] * 3
    party.press(caller, "Double!")
    for tab in party.tabs:
        assert re.search("loses? (2|two) lives", tab.text()), tab.text()
    party.close(screen)
    party.play_out()
    for tab in party.tabs:
        assert tab.store.recent(1)[0].record.actions[:2] == (bid, Call.DOUBLE)


def test_the_next_game_may_be_another_and_each_is_kept_and_shared():
    party = Party()
    ann, ben = party.host("Ann"), party.guest("Ben")
    party.press(ann, "Bluff", "Add Easy", "Start")
    screen = television(party)
    assert all("data-stars" in tab.page.attributes for tab in (ann, ben, screen))
    assert ben.control("Got it") and not screen.control("Got it")
    party.close(screen)
    party.play_out()
    party.press(ann, "Rematch", "Liar’s Bar")
    party.press(ben, "Rematch")
    assert "Liar’s Bar" in ben.text(css="terms")
    party.press(ann, "Start")
    assert "data-stars" not in ben.page.attributes
    party.play_out()
    results = ben.store.recent(2)
    assert [it.rules for it in results] == [NAMED["liars-bar"], NAMED["bluff"]]
    assert [it.record for it in results] == [it.record for it in ann.store.recent(2)]
    for result in results:
        ben.go(f"invite/{result.id}/replay")
        assert Tab(ben.link).text(id="heading") == "Replay"
