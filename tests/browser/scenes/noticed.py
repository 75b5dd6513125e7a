"""A learner's remark at the fullest table, and the page of what the learners have noticed."""

from unittest.mock import patch

from liarsdice.games import Player
from liarsdice.play.seats import ComputerSeat
from liarsdice.rules import Bid, Call
from tests.browser.scenes.scene import Scene


def call_the_player(_, sight):
    """Whatever the learners would really do, these call the player's bids and no others."""
    view, moves = sight.view(), sight.table.moves
    return Call.LIAR if moves and moves[-1].seat == 0 else view.legal_actions()[0]


def overbid(tab):
    """Lose a round, by claiming far too many 6s."""
    tab.play_until("your-turn")
    tab.bid(Bid(min(tab.match.now.total, 14), 6))


def scenes(tab):
    with patch.object(ComputerSeat, "answer", call_the_player):
        tab.sit("wild-ones", Player(), Player("zora-1"))
        while tab.phase != "over":
            overbid(tab)
            tab.step()
        yield Scene("noticed", "noticed", shows=".panel")
        address = tab.sit("wild-ones", Player(), *[Player("bram-1")] * 5).address
        overbid(tab)
        while not tab.find(css="noted"):
            tab.step()
            overbid(tab)
        yield Scene("remark", address, table=True, shows=".noted")
