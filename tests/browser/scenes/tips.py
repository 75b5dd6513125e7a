"""A newcomer's welcome and tips, which the tour's player is long past."""

from liarsdice.formats.daily_link import write_daily_link
from liarsdice.games import Player
from liarsdice.rules import Bid
from tests.browser.scenes.scene import LONG_NAMES
from tests.browser.scenes.tables import NAMES
from tests.league.friends import link, paste
from tests.ui.driver import Tab, seeds


def welcome():
    return Tab(write_daily_link(link(LONG_NAMES[1])), pace="brisk")


def tip_pages():
    """The longest tip during the bidding, and that of a reveal, with few seats and with many."""
    tab = welcome()
    yield "welcome", tab, False
    paste(tab, link("Ann"), link(LONG_NAMES[0])).go("daily")
    yield _page("first-decision", tab)
    tab.click("Liar!")
    yield _page("friends-at-reveal", tab)
    for seats in 4, 6:
        tab = Tab(token=seeds(seats)).sit("wild-ones", *(Player(name=n) for n in NAMES[:seats]))
        for bid in Bid(7, 5), Bid(13, 5), Bid(7, 1):
            tab.play_until("your-turn").bid(bid)
        tab.play_until("your-turn")
        yield _page(f"tip-{seats}", tab)
        tab.click("Liar!")
        yield _page(f"tip-reveal-{seats}", tab)


def _page(name, tab):
    assert tab.find(css="tip")
    return name, tab, True
