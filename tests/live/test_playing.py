"""A live game, on each person's own screen."""

import re

import pytest

from liarsdice.store import MemoryStorage
from tests.ui.driver import Tab
from tests.ui.party import Party, news


def test_the_mover_is_named_on_every_screen_and_in_their_own_tab():
    party = Party()
    tabs = dict(zip(("Ann", "Ben"), party.started("Ann", "Ben"), strict=True))
    for name, tab in tabs.items():
        mine = tab is party.mover
        assert tab.title.startswith("Your turn") == mine
        assert ("Waiting for" in news(tab) and name not in news(tab)) != mine


@pytest.mark.parametrize("allowed", [False, True])
def test_hints_are_the_hosts_choice(allowed):
    party = Party()
    party.started("Ann", "Ben", choices=["hints=on"] * allowed)
    party.mover.key("h")
    assert bool(party.mover.find(css="hint")) == allowed


def test_nobody_waits_for_another_to_dismiss_a_reveal():
    party = Party()
    tabs = party.started("Ann", "Ben", "Cy", dice=5)
    party.until(lambda: tabs[0].phase == "reveal")
    party.wait(8)
    assert sorted(tab.phase for tab in tabs) == ["reveal", "reveal", "your-turn"]
    party.press(party.mover, "Bid")
    party.wait(8)
    assert party.mover.standing


def test_a_remark_is_shown_for_a_while_and_can_be_muted():
    party = Party()
    ann, ben, cy = party.started("Ann", "Ben", "Cy")
    party.press(cy, "Say something", "Mute table talk", "Close")
    party.press(ann, "Say something", "Really?")
    assert (ben.text(css="remark"), cy.text(css="remark")) == ("Really?", "")
    assert "You said" in news(ann)
    party.press(ann, "Say something")
    assert ann.control("Hello") is None
    party.wait(6)
    assert not ben.find(css="remark")


def test_the_host_moves_for_computer_players_while_reading_the_help():
    party = Party(pace="brisk")
    ann, ben = party.started("Ann", "Ben", dice=5, computers=2)
    party.wait(2)
    while ben.phase != "your-turn":
        party.step() if ann.phase in (
            "your-turn",
            "reveal",
        ) or ben.phase == "reveal" else party.wait(1)
    party.press(ann, "How to play")
    party.press(ben, "Bid")
    before = party.events
    party.wait(3)
    assert party.events > before


def test_two_bids_for_one_turn_become_one_and_the_game_goes_on():
    party = Party()
    tabs = party.started("Ann", "Ben")
    mover = party.mover
    twin = party.tab(mover.address, MemoryStorage(mover.storage.items))
    twin.click("One more")
    for tab in (mover, twin):
        tab.click("Bid")
    party.wait()
    assert twin.text(css="stage") == mover.text(css="stage")
    party.close(twin)
    party.play_out()
    assert "You win!" in [tab.text(id="heading") for tab in tabs]


def test_whoever_has_the_help_open_is_told_that_it_is_their_turn():
    party = Party()
    tabs = party.started("Ann", "Ben")
    (other,) = (tab for tab in tabs if tab is not party.mover)
    party.press(other, "How to play")
    assert Tab("help").find(href="#lesson") and not other.find(href="#lesson")
    assert "your turn" not in other.text(css="notices")
    party.press(party.mover, "Bid")
    assert other.title.startswith("Your turn")
    assert "Your turn at the live table" in other.text(css="notices")
    other.back()
    party.wait()
    assert (other.phase, other.text(css="notices")) == ("your-turn", "")


@pytest.mark.parametrize("pace", ["instant", "relaxed"])
def test_a_reveal_goes_unasked_only_after_its_button_has_counted_down(pace):
    party = Party(pace)
    party.started("Ann", "Ben", dice=5)
    party.wait(3)
    party.press(party.mover, "Bid")
    party.press(party.mover, "Liar!")
    (opener,), (other,) = (
        [tab for tab in party.tabs if tab.title.startswith("Your turn") == mine]
        for mine in (True, False)
    )
    assert news(opener) == "Round 1 is over. You move next."
    assert "Next round in 7 seconds." in opener.announced
    labels = []
    while opener.phase == "reveal":
        labels.append(opener.text(id="primary"))
        party.wait(1)
    assert labels[-7:] == [f"Next round in {n}…" for n in range(7, 0, -1)]
    assert (len(labels) > 7) == (pace == "relaxed")
    party.wait(61)
    assert (other.text(id="primary"), news(other)) == ("Next round", "Round 1 is over.")


def test_the_news_is_of_the_round_on_the_felt():
    party = Party()
    tabs = party.started("Ann", "Ben", "Cy", computers=1)
    seen = set()
    while any(tab.phase != "over" for tab in tabs):
        for tab in (tab for tab in tabs if tab.phase != "over"):
            seen.add((tab.phase, re.sub(r"\d|(?<=for ).*", "#", news(tab))))
            assert tab.text(css="titles").endswith("Connected")
        party.step()
    assert seen == {
        ("your-turn", "It is your turn."),
        ("waiting", "Waiting for #"),
        ("reveal", "Round # is over."),
        ("reveal", "Round # is over. You move next."),
        ("reveal", "Round # is over. The next has begun."),
        ("reveal", "That was the last round."),
    }


def test_whoever_is_out_is_told_so_in_place_of_the_controls():
    party = Party()
    tabs = party.started("Ann", "Ben", "Cy", dice=1)
    party.until(lambda: tabs[0].phase == "reveal")
    for tab in tabs:
        party.press(tab, "Next")
    (out,) = (tab for tab in tabs if "You are watching" in tab.text())
    assert "You are out" in out.text()
    assert not out.find(css="faces")


def test_the_rules_settings_and_leaving_have_a_button_of_their_own():
    party = Party()
    _, ben = party.started("Ann", "Ben")
    party.press(ben, "Say something")
    assert ben.control("Leave") is None
    party.press(ben, "Close", "Settings, or leave")
    assert "Dice each: 2." in ben.text()
    assert ben.find(href="#settings")
    assert ben.control("Leave the game")
    ben.key("Escape")
    assert (ben.control("Leave"), ben.address) == (None, party.link)


def test_whoever_lingers_on_a_reveal_is_told_that_the_bidding_has_begun():
    party = Party()
    tabs = party.started("Ann", "Ben", "Cy")
    party.until(lambda: all(tab.phase == "reveal" for tab in tabs))
    assert not any("begun" in news(tab) for tab in tabs)
    party.wait(8)
    party.mover.step()
    party.wait()
    assert {news(tab) for tab in tabs if tab.phase == "reveal"} == {
        "Round 1 is over. You move next.",
        "Round 1 is over. The next has begun.",
    }
