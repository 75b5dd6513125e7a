"""The menu: what a newcomer meets, where today stands, and what is waiting."""

from datetime import timedelta

import pytest

from liarsdice.bots import LEVELS
from liarsdice.features.practice.lines import Answer
from liarsdice.features.practice.public.answered import keep_five
from liarsdice.games import Player
from liarsdice.rules import PRESETS, Call
from liarsdice.ui.messages import Refresh
from tests.league.friends import link, paste
from tests.ui.driver import TODAY, Tab, name_of, walk
from tests.ui.party import Party
from tools.build.words import languages


def home(tab):
    tab.go("")
    return tab


def pictured(node):
    return {n.attributes["href"] for n in walk(node) if n.tag == "use"}


def test_a_newcomer_sees_the_three_pictures_until_they_have_moved():
    tab = Tab(lacks="players")
    assert len(tab.find(css="picture")) == 3
    assert "The last player with any left wins" in tab.text(css="welcome")
    tab.click("Today’s daily")
    assert home(tab).find(css="welcome")
    tab.click("Today’s daily")
    tab.step()
    assert not home(tab).find(css="welcome")


def test_a_newcomer_has_few_controls_and_one_that_stands_out():
    tab = Tab(lacks="players")
    for page in tab.first_page, tab.page:
        nodes = list(walk(page))
        controls = [n for n in nodes if n.tag in ("a", "button", "input", "select", "summary")]
        assert 0 < len(controls) <= 14
        assert sum("brass" in node.attributes.get("class", "") for node in nodes) == 1


@pytest.mark.parametrize(
    ("presses", "address"),
    [
        (("Pass and play", "Just a cup"), "cup"),
        (("Practice", "Analysis board"), "analyse"),
        (("League", "Paste a chat"), "open"),
        (("Choose an opponent", "Spot On", "Easy"), "play/spot-on/easy"),
    ],
)
def test_what_is_not_on_the_menu_is_with_its_kind(presses, address):
    tab = Tab()
    for name in presses:
        tab.click(name)
    assert tab.address == address


def test_the_menu_names_other_games_on_the_way_to_them():
    assert "Perudo, Bluff, 大话骰" in Tab(lacks="players").text(css="opponents")


def test_the_dailys_card_shows_its_players_and_follows_its_game():
    tab = Tab("daily", lacks="players")
    seated = {use for who in tab.find(css="who")[:3] for use in pictured(who)} - {"#thinking"}
    assert seated <= pictured(home(tab).find(css="company")[0])
    assert tab.text(css="daily-table").endswith("today Play")
    tab.click("Today’s daily")
    tab.play_until("reveal").step()
    assert home(tab).text(css="daily-table").endswith("Today’s daily You are in round 2 Resume")
    assert "Waiting for you" not in tab.text()
    tab.click("Today’s daily")
    tab.call_everything()
    assert home(tab).text(css="daily-table").endswith("Today’s daily You came 4th See and share")
    tab.clock.day += timedelta(1)
    tab.send(Refresh())
    assert tab.text(css="daily-table").endswith("today Play")


def test_the_dailys_card_marks_a_place_that_had_hints():
    tab = Tab("daily", lacks="players")
    tab.click("Hint")
    tab.call_everything()
    assert "You came 4th 1 hint" in home(tab).text(css="daily-table")


def test_pass_and_play_opens_under_its_own_name():
    tab = Tab(lacks="players")
    tab.click("Pass and play")
    assert tab.text(id="heading") == "Pass and play"


def test_statistics_offer_no_more_games_when_there_are_none():
    tab = Tab("daily", lacks="players").call_everything()
    tab.go("stats")
    assert "Latest games" in tab.text()
    assert "Show more" not in tab.text()


def test_the_week_lights_the_days_played_on_time_across_the_end_of_a_month():
    tab, monday = Tab(lacks="players"), TODAY.replace(year=2027, month=1, day=4)
    for played, today in (5, 5), (4, 1), (1, 1), (0, 0):
        tab.clock.day = monday - timedelta(today)
        tab.go(f"daily/{monday - timedelta(played)}")
        tab.call_everything()
    (week,) = home(tab).find(css="weekdays")
    lit = [day.children[0] if "data-kept" in day.attributes else "-" for day in week.children]
    assert "".join(lit) == "-W---SM"
    assert name_of(tab.control("Calendar")) == "Calendar 2-day streak"


def test_what_waits_has_names_and_a_round_and_a_live_turn_comes_first():
    party = Party()
    party.started("Ann", "Ben")
    tab = party.mover
    party.press(tab, "Menu")
    tab = Tab("play/dudo/easy", tab.storage, lacks="players").play_until("reveal")
    tab.step()
    tab.sit("pub", Player(name="Priya"), Player(name="<b>Tom"), Player(LEVELS["hard"]))
    (waiting,) = home(tab).find(css="list")
    first, *rest = (name_of(row.children[0]) for row in waiting.children)
    assert first in ("Live with Ann Round 1 Your turn", "Live with Ben Round 1 Your turn")
    assert sorted(rest) == [
        "Dudo · Easy Round 2 with Tick and Spool",
        "Pub · Friends Round 1 with Priya, <b>Tom and Flint (Hard)",
    ]


def test_a_level_says_resume_exactly_when_it_would():
    def resuming():
        tab.go("ladder")
        links = (link for levels in tab.find(css="levels") for link in levels.children)
        return [link.attributes["href"] for link in links if name_of(link).endswith("Resume")]

    tab = Tab(lacks="players")
    assert resuming() == []
    tab.go("play/dudo/medium")
    tab.step()
    assert resuming() == []
    tab.click("Dudo")
    assert resuming() == ["#play/dudo/medium"]
    home(tab).click("Give up Dudo")
    tab.click("Give it up")
    assert resuming() == []


def test_many_waiting_games_do_not_bury_the_rest():
    tab = Tab(lacks="players")
    for preset in list(PRESETS)[:4]:
        tab.go(f"play/{preset}/easy")
    assert home(tab).control("Show all") is None
    tab.go("play/pub/hard")
    assert home(tab).text().count("Round 1 with") == 4
    tab.click("Show all")
    assert (tab.text().count("Round 1 with"), tab.control("Show all")) == (5, None)


def test_friends_with_no_name_are_counted():
    tab = Tab()
    paste(tab, link("")).go("")
    assert tab.control("League A friend has played today")
    paste(tab, link("Ann")).go("")
    assert tab.control("League 2 friends have played today")


def test_five_a_day_and_the_league_say_where_today_stands():
    tab, answers = Tab(), tuple(Answer(Call.LIAR, right=n != 3) for n in range(5))
    for answered, status in (2, "2 of 5 answered"), (5, "You got 4 of 5 today"):
        keep_five(tab.store, TODAY, answers[:answered])
        assert tab.reload().control(f"Five a day {status}")
    for name, said in (
        ("Ann", "Ann has"),
        ("Bo", "Ann and Bo have"),
        ("Cy", "Ann and 2 others have"),
    ):
        paste(tab, link(name)).go("")
        assert tab.control(f"League {said} played today")
        assert tab.control(f"Today’s daily {said} played today")
    tab.clock.day += timedelta(1)
    assert tab.reload().control("Five a day Quick puzzles")
    assert tab.reload().control("League Compare")


def test_every_link_on_the_menu_opens():
    addresses = {node.attributes["href"][1:] for node in walk(Tab().first_page) if node.tag == "a"}
    assert {"five", "league", "ladder", "drills"} < addresses
    for address in addresses:
        assert "That did not open" not in Tab(address).text(), address


@pytest.mark.parametrize("language", languages())
def test_a_newcomer_in_any_language_keeps_the_first_screens_pictures_and_lesson(language):
    tab = Tab(language=language, lacks="players")
    assert tab.find(css="welcome")
    assert tab.find(href="#lesson")
