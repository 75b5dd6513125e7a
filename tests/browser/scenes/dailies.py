"""A run of dailies that ends with today's, on which later scenes rely."""

from datetime import timedelta

from tests.browser.scenes.scene import Scene
from tests.ui.driver import TODAY, Tab


def challenge(address):
    """The link of a friend who played there, and called every bid."""
    friend = Tab(address)
    friend.call_everything()
    friend.go(f"invite/{friend.store.recent(1)[0].id}")
    return friend.link


def scenes(tab):
    tab.go(f"daily/{TODAY - timedelta(12)}")
    tab.step()
    for days_ago in (10, 9, 4, 3, 2, 1):
        tab.clock.day = TODAY - timedelta(days_ago * (days_ago < 9))
        tab.go(f"daily/{TODAY - timedelta(days_ago)}")
        tab.play_out()
    tab.clock.day = TODAY
    tab.go(challenge("play/spot-on/easy"))
    tab.to_a_bid()
    yield (Scene("challenge", tab.address, table=True))
    tab.go(challenge("daily"))
    tab.play_out()
