"""A newcomer's first minute, from a friend's link."""

from liarsdice.formats.daily_link import write_daily_link
from tests.league.friends import link
from tests.ui.driver import Tab

LINK = write_daily_link(link("Ann"))


def arriving(address=LINK, **options):
    return Tab(address, pace="brisk", lacks="players", **options)


def test_one_card_says_who_sent_it_what_a_bid_claims_and_how_to_win_until_play_is_pressed():
    tab = arriving().reload()
    assert tab.text(id="heading") == "Ann came 4th"
    for fact in ("at least four among everyone’s dice", "last player with any left wins", "wild"):
        assert fact in tab.text()
    tab.click("Play")
    assert (tab.phase, tab.address) == ("your-turn", "daily/2026-12-25")
    assert tab.text(css="banner") == "Ann came 4th. Last with dice wins"


def test_a_sender_without_a_name_is_a_friend_on_the_card_as_at_the_table():
    tab = arriving(write_daily_link(link("")))
    assert tab.text(id="heading") == "A friend came 4th"
    tab.click("Play")
    assert tab.text(css="banner").startswith("A friend came 4th")


def test_a_round_first_counts_for_nothing_and_leads_back_to_the_friends_dice():
    tab = arriving(write_daily_link(link("Ann", 1)))
    tab.click("Try a round first")
    for name in ("Next", "Next", "Next", "5s", "One more", "Bid", "Liar!"):
        tab.click(name)
    tab = tab.reload()
    tab.click("Next")
    tab.click("Play your friend’s dice")
    assert tab.address == "daily/2026-12-24"
    assert "Ann came 4th" in tab.text(css="banner")
    assert not tab.store.recent(1)


def test_nobody_else_is_held_up():
    assert arriving("daily").phase == "your-turn"
    assert Tab(LINK, pace="instant").phase == "your-turn"
    begun = Tab("daily")
    begun.click("Bid")
    assert arriving(storage=begun.storage).find(css="felt")
    played = Tab("play/pub/easy", lacks="players").call_everything()
    assert arriving(storage=played.storage).phase == "your-turn"


def test_a_challenge_with_no_wilds_says_nothing_of_them():
    friend = Tab("play/spot-on/easy", lacks="players").call_everything()
    friend.click("Challenge")
    tab = arriving(friend.link)
    assert tab.text(id="heading").startswith("A friend came ")
    assert "wild" not in tab.text()
