"""Each game at a live table, over the real screens."""

import pytest

from liarsdice.games import NO_PLACE
from liarsdice.rules import Bid, Call, Rules
from tests.ui.party import Party
from tools.live.tables import Gathering, outlook


@pytest.mark.parametrize(
    "rules",
    ["bluff+dice=3", "dahua+lives=2", "pub+ones=plain+lives=2", "dudo+palifico=open+anyone-calls=exact"],
)
def test_a_game_goes_on_with_each_seats_stock_after_someone_resigns(rules):
    table = Gathering(4, rules)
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
