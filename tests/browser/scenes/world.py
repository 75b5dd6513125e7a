"""Tables with a track, a zhai switch or lives, each at its fullest."""

from liarsdice.games import Player
from liarsdice.rules import Bid
from tests.browser.scenes.tables import NAMES
from tests.ui.driver import Tab, seeds

GAMES = {
    "bluff": ("bluff", 5, (Bid(7, 5), Bid(4, 1), Bid(11, 4)), "Liar!"),
    "dahua": ("dahua", 6, (Bid(9, 5), Bid(9, 2, True), Bid(23, 4), Bid(27, 5, True)), "Double!"),
    "lives": ("spot-on+lives=5", 6, (Bid(4, 3),), "Spot On!"),
}
_ALIKE = ("bluff-hint", "bluff-reveal", "lives-card", "lives-hint", "lives-reveal")
"""Those whose layout another scene has, and fuller."""


def world_pages():
    """The card of differences, a turn, its hint, and the reveal."""
    return (page for page in _pages() if page[0] not in _ALIKE)


def _pages():
    for name, (rules, seats, bids, call) in GAMES.items():
        tab = Tab(token=seeds(name))
        tab.setting("tips=off")
        tab.sit(rules, *(Player(name=n) for n in NAMES[:seats]))
        for bid in bids:
            tab.play_until("your-turn").bid(bid)
        tab.play_until("your-turn")
        yield _page(f"{name}-card", tab, "differences")
        tab.click("Got it")
        yield _page(f"{name}-turn", tab, "standing")
        tab.click("Hint")
        yield _page(f"{name}-hint", tab, "hint")
        tab.click(call)
        yield _page(f"{name}-reveal", tab, "showdown")


def _page(name, tab, shows):
    assert tab.find(css=shows)
    return name, tab, True
