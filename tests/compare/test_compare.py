"""The comparison, through what is shown and pressed."""

import re
from datetime import timedelta

from liarsdice.formats.daily_link import write_daily_link
from liarsdice.ui.nodes import html
from tests.league.friends import link, names
from tests.ui.driver import TODAY, Tab, text_of


def played():
    """A player who has called every bid, and come last."""
    return Tab("daily").call_everything()


def test_the_same_place_is_level_whatever_the_skills():
    tab = played()
    tab.go(write_daily_link(link("Ann")))
    mine, theirs = map(int, re.findall(r"Skill (\d+)", tab.text()))
    assert mine != theirs
    assert "Level with Ann You both came 4th." in tab.text()
    tab.go("daily")
    assert tab.text(id="heading") == "4th, level with Ann"
    tab.go("league")
    assert "1 draw" in tab.text(css="league-records")


def test_the_comparison_leads_to_the_one_share_and_to_the_league():
    tab = played()
    shared = tab.link
    tab.go(write_daily_link(link("Ann")))
    tab.click("Send yours back")
    assert tab.link == shared
    tab.go(write_daily_link(link("Ann")))
    tab.click("See the league")
    assert sorted(names(tab)) == ["Ann", "You"]


def parted_in_round_three(**options):
    """Ann and the player call every bid, until Ann raises one."""
    ann = Tab("daily", lacks="players")
    while ann.match.round_number < 3 or not ann.control("Liar!"):
        ann.click("Liar!") if ann.control("Liar!") else ann.step()
    seen = ann.hand, ann.standing, ann.text(id="primary").removeprefix("Bid ")
    ann.click("Bid")
    ann.call_everything().choose("Ann", "Your name")
    tab = Tab("daily", **options).call_everything()
    tab.go(ann.link)
    return tab, *seen


def test_it_opens_on_the_split_with_both_moves_and_what_the_board_says_they_were_worth():
    tab, hand, standing, her_bid = parted_in_round_three()
    assert (tab.hand, tab.standing) == (hand, standing)
    assert "You split here, in round 3" in tab.text(css="split")
    (moves,) = tab.find(css="two-moves")
    assert f'aria-label="{her_bid}"' in html(moves)
    worth = re.fullmatch(
        r"You Liar! (\S+%) to win Ann \d+ (\S+%) to win", tab.text(css="two-moves")
    )
    tab.click("Study the split")
    assert tab.text(css="reasons").count(" ".join(worth.groups())) == 1


def test_without_the_review_the_split_is_shown_with_no_figures():
    tab, *_ = parted_in_round_three(lacks="players")
    assert re.fullmatch(r"You Liar! Ann \d+", tab.text(css="two-moves"))


def test_the_rounds_before_the_split_are_one_row():
    tab, *_ = parted_in_round_three(lacks="players")
    _, first, *rest = (" ".join(text_of(node).split()) for node in tab.find() if node.tag == "tr")
    assert first == "1–2 Both the same: 4 dice"
    assert min(int(row.split()[0]) for row in rest) >= 3
    assert " ".join(rest).count("out") == 2


def test_two_games_with_the_same_moves_have_no_split():
    tab = played()
    tab.go(played().link)
    assert "Every move was the same." in tab.text()
    assert not tab.find(css="felt")


def test_a_day_old_link_says_so_before_and_after_it_is_played():
    tab = Tab(sent := write_daily_link(link("Ann", 1)))
    assert tab.control("Not today’s daily. Ann came 4th").attributes["href"] == "#daily"
    tab.call_everything().go(sent)
    assert "The daily of 24 Dec 2026." in tab.text()


def test_an_earlier_days_link_is_played_as_that_days_daily():
    tab = Tab(write_daily_link(link("Ann", 1)), lacks="players").call_everything()
    tab.go(f"compare/{TODAY - timedelta(1)}")
    assert tab.text(id="heading") == "You and Ann"
