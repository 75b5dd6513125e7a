"""The comparison, through what is shown and pressed."""

import re
from datetime import timedelta

from liarsdice.formats.daily_link import write_daily_link
from tests.league.friends import link, names
from tests.ui.driver import TODAY, Tab, text_of


def played():
    """A player who has called every bid, and come last."""
    return Tab("daily").call_everything()


def test_the_comparison_has_the_called_bid_and_the_count_and_weighs_skill():
    tab = played()
    tab.go(write_daily_link(link("Ann")))
    mine, theirs = map(int, re.findall(r"Skill (\d+)", tab.text()))
    assert mine != theirs
    assert ("You did better" if mine > theirs else "Ann did better") in tab.text()
    assert "skill decides" in tab.text()
    assert "now in your league" in tab.text()
    cells = [
        text_of(node).replace("Split here ", "")
        for node in tab.find()
        if node.tag == "td" and node.children
    ]
    assert all(re.search(r"bids? [\w -]+\. \w+ calls? Liar! There (is|are) ", c) for c in cells)


def test_the_comparison_leads_to_the_one_share_and_to_the_league():
    tab = played()
    shared = tab.link
    tab.go(write_daily_link(link("Ann")))
    tab.click("Send yours back")
    assert tab.link == shared
    tab.go(write_daily_link(link("Ann")))
    tab.click("See the league")
    assert sorted(names(tab)) == ["Ann", "You"]


def test_both_sides_of_the_comparison_show_the_bid_on_which_they_parted():
    tab = played()
    tab.go(write_daily_link(link("Ann")))
    cells = [text_of(node) for node in tab.find() if node.tag == "td"]
    mine, theirs = (cell.split("Split here")[0] for cell in cells if "Split here" in cell)
    assert mine == theirs
    assert "bids" in mine


def test_a_day_old_link_says_so_before_and_after_it_is_played():
    tab = Tab(sent := write_daily_link(link("Ann", 1)))
    assert tab.control("Not today’s daily: against Ann").attributes["href"] == "#daily"
    tab.call_everything().go(sent)
    assert "This is the daily of 24 Dec 2026, not today’s." in tab.text()


def test_an_earlier_days_link_is_played_as_that_days_daily():
    tab = Tab(write_daily_link(link("Ann", 1)), lacks="players").call_everything()
    tab.go(f"compare/{TODAY - timedelta(1)}")
    assert tab.text(id="heading") == "You and Ann"
