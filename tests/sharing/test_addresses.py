"""Every address survives a chat app."""

from datetime import timedelta

import pytest

from liarsdice.ui.messages import Press
from tests.ui.driver import TODAY, FakeClock, Tab

ADDRESSES = {
    "daily": "Daily · 25 Dec 2026",
    "daily/2026-12-20": "Daily · 20 Dec 2026",
    "play/spot-on/easy": "Spot On · Easy",
    "play/dudo+dice=3/medium": "House rules · Medium",
    "help/pub": "How to play",
    "backup": "Backup",
}
TAILS = [
    *("&fbclid=x", "?utm_source=a&b=" + "c" * 3000, "#daily", ";x=1", "%20", "%2520", "%0A", "/"),
    *(".", ").", "!", ",", "*", "_", "'", ">", "…", "”", "。", "\uff09", "؟", "।", "%E3%80%82"),
    *(
        "\u200b",
        "%E2%80%8E",
        "\ufe0f",
        "🎲",
        "看看",
        " try it",
        ",try it",
        "--",
        "—try",
        ",1st",
        "\uff0c2nd",
    ),
]
CHANGES = [
    str.upper,
    str.title,
    "\u200b".join,
    lambda text: f"%20{text}",
    lambda text: text.replace("-", "\u2011"),
    lambda text: text.replace("+", "%20").replace("=", "%3d").replace("/", "%2F"),
    lambda text: text.replace("-", "\\-"),
]


@pytest.mark.parametrize(("address", "heading"), ADDRESSES.items())
def test_an_address_opens_whatever_was_done_to_it(address, heading):
    tab = Tab(lacks="players", patient=False)
    for changed in [*(address + tail for tail in TAILS), *(change(address) for change in CHANGES)]:
        tab.go("settings")
        tab.go(changed)
        assert tab.text(id="heading") == heading, changed


@pytest.mark.parametrize("tail", ["_=_", "fbclid=x", "utm_source=chat", ".XyZ", "%20", ":~:text=a"])
def test_a_tracking_tail_on_the_bare_site_opens_the_menu(tail):
    assert Tab(tail).phase == "menu"


@pytest.mark.parametrize("page", ["https://dice.example/", "http://localhost/"])
@pytest.mark.parametrize("days_ago", [0, 3])
def test_a_message_from_before_daily_links_leads_to_its_own_dice(page, days_ago):
    day = TODAY - timedelta(days_ago)
    message = f"Liar's Dice {day}: I came 2nd of 4\n🟢🔻⬜\nNo hints · 1-day streak"
    message += f"\n{page}#daily/{day}" if page.startswith("https") else ""
    for pasted in (message, f"[10:02] Ann: {message}!".replace("'", "’")):
        tab = Tab("open", lacks="players")
        tab.click("Open", pasted)
        assert tab.address == f"daily/{day}"


def test_a_message_of_the_first_release_leads_to_its_own_dice_too():
    tab = Tab("open", lacks="players")
    tab.click("Open", "Liar's Dice 2026-12-20: I won!\n🟢🔻\nNo hints\nhttps://a.example/#daily")
    assert tab.address == "daily/2026-12-20"


def test_any_of_our_addresses_can_be_pasted_but_not_a_hashtag():
    tab = Tab("open", lacks="players")
    tab.click("Open", "so #helpful, #dailydice")
    assert "not a Liar’s Dice link" in tab.text()
    tab.send(Press(tab.find(id="pasted")[0].attributes["data-do"], "#"))
    assert "not a Liar’s Dice link" not in tab.text()
    tab.click("Open", "#tbt <https://dice.example/?fbclid=1#Play/Pub/Easy>.")
    assert tab.text(id="heading") == "Pub · Easy"


def test_a_daily_from_further_east_offers_todays():
    tab = Tab(f"daily/{TODAY}", clock=FakeClock(TODAY - timedelta(1)), lacks="players")
    tab.click("Play today’s daily")
    assert tab.text(id="heading") == "Daily · 24 Dec 2026"
