"""Friends in the daily: before it, at each reveal, and in its result."""

import pytest

from liarsdice.features.league.public.stored import LeagueStore
from liarsdice.formats.daily_link import write_choices, write_daily_link
from liarsdice.formats.files import HeldFile
from liarsdice.ui.messages import Label, Paint
from tests.league.friends import link, winning, with_league
from tests.ui.driver import TODAY, Tab
from tests.ui.results import result_of, shown
from tools.league.chats import chat

ANN = link("Ann", wins=True)


def against(*links):
    tab = with_league(*links)
    tab.go("daily")
    return tab


def test_what_there_is_to_beat_is_said_from_the_start_to_the_end():
    tab = Tab(write_daily_link(ANN), lacks="players")
    tab.click("Stop tips")
    while tab.phase != "over":
        assert tab.text(css="banner") == "Ann came 1st on these dice"
        tab.step()


def test_the_sender_is_the_one_to_beat_and_otherwise_the_best():
    tab = against(link("Bo"), link("Zed", wins=True))
    assert tab.text(css="banner").startswith("Zed came 1st")
    tab.go(write_daily_link(link("Bo")))
    assert tab.text(css="banner").startswith("Bo came 4th")


def test_each_reveal_shows_and_says_the_dice_that_a_friend_had_after_that_round():
    tab, theirs = Tab(write_daily_link(ANN), lacks="players"), winning(TODAY).end().finished
    for table in theirs[:6]:
        assert not tab.find(css="alongside")
        n = table.reveal.counts[0]
        had = f"{n} dice" if n > 1 else "1 die"
        assert tab.play_until("reveal").text(css="alongside") == f"In their game Ann {had}"
        assert tab.announced[-1].endswith(f"By now, Ann: {had}.")
        assert tab.reload().text(css="alongside") == f"In their game Ann {had}"
        tab.click("Next")


def test_a_friend_who_has_gone_out_stays_out():
    tab, seen = Tab(write_daily_link(link("Bo")), lacks="players"), []
    while tab.phase != "over":
        seen.append(tab.play_until("reveal").text(css="alongside"))
        tab.click("Next")
    assert seen[-2:] == ["In their game Bo out"] * 2


@pytest.mark.parametrize(
    ("friends", "said"),
    [(2, "Ann 5 dice F0 4 dice"), (30, "Ann 5 dice 29 others about 4 dice")],
)
def test_a_few_friends_are_named_and_many_are_summed_up(friends, said):
    others = [link("Bo")._replace(person=f"{n:05}", name=f"F{n}") for n in range(friends - 1)]
    assert (
        against(ANN, *others).play_until("reveal").text(css="alongside") == f"In their game {said}"
    )


def test_a_result_that_was_never_checked_is_replayed_and_left_out_if_it_is_illegal():
    tab = Tab("open", patient=False)
    forged = link("Bo")._replace(moves=write_choices([0]))
    tab.upload(HeldFile(chat([ANN, forged]).encode(), "chat.txt"))
    while tab.text(id="heading") == "Open a link":
        tab.tick()
    assert [entry.place for entry in tab.store.part(LeagueStore).day(TODAY)] == [0, 0]
    tab = Tab("daily", tab.storage, lacks="players")
    assert tab.text(css="banner").startswith("Ann came 1st")
    assert "Bo" not in tab.play_until("reveal").text()
    assert tab.call_everything().text(id="heading") == "4th, behind Ann"


@pytest.mark.parametrize(
    ("wins", "standing"),
    [
        ("y", "behind Ann"),
        ("n", "level with Ann"),
        ("yy", "behind Ann and Bo"),
        ("yyy", "behind all 3 friends"),
        ("ynn", "level with 2 of 3 friends"),
    ],
)
def test_the_result_and_all_that_is_sent_lead_with_how_it_went_against_them(wins, standing):
    friends = (
        link(name, wins=won == "y") for name, won in zip(("Ann", "Bo", "Cy"), wins, strict=False)
    )
    tab = against(*friends).call_everything()
    assert tab.text(id="heading") == f"4th, {standing}"
    assert tab.shared.split("\n")[1] == f"4th of 4, {standing}"
    tab.choose("words", "What to send")
    assert f"I came 4th of 4, {standing}." in tab.shared
    tab.choose("picture", "What to send")
    *_, paint = (effect for effect in tab.effects if isinstance(effect, Paint))
    assert standing in {shape.text for shape in paint.shapes if isinstance(shape, Label)}


@pytest.mark.parametrize(
    ("day", "headline"), [(16, "You win, ahead of Bo!"), (23, "2nd, ahead of Bo")]
)
def test_beating_a_friend_reads_as_a_win_only_if_it_is_one(day, headline):
    tab = shown(result_of(TODAY.replace(day=day)), lacks="players")
    tab.go(write_daily_link(link("Bo", TODAY.day - day)))
    tab.go("daily")
    assert tab.text(id="heading") == headline


def test_a_challenge_has_its_sender_too():
    friend = Tab("play/pub/easy", lacks="players").call_everything()
    friend.click("Challenge")
    tab = Tab(friend.link, lacks="players")
    assert tab.text(css="banner").startswith("A friend came ")
    assert tab.play_until("reveal").text(css="alongside").startswith("In their game a friend ")


@pytest.mark.parametrize("name", ["#1 Dad", "#five", "#day/v1/x", "Liar's Dice No. 5"])
def test_a_friends_name_does_not_change_where_a_message_leads(name):
    tab = against(link("Ann")._replace(name=name)).call_everything()
    for form in ("link", "plain"):
        tab.choose(form, "What to send")
        friend = Tab("open", lacks="players")
        friend.click("Open", tab.shared)
        assert friend.address == "daily/2026-12-25"
        assert ("came 4th" in friend.text(css="banner")) == (form == "link")
