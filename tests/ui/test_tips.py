"""The tips of a newcomer's first game."""

from datetime import date, timedelta

import pytest

from liarsdice.games import Player
from liarsdice.rules import Bid
from tests.ui.driver import TODAY, WORDS, FakeClock, Tab

MEDIUM = Player("medium-1")


def tips_of(tab):
    """Play the game out, and list the tips that were on show when the player had to answer."""
    seen = []
    while tab.phase != "over":
        seen.append(tab.text(css="tip"))
        tab.step()
    return list(filter(None, seen))


def test_a_first_daily_explains_each_thing_once():
    tab = Tab("daily")
    tips = tips_of(tab)
    parts = ["Claim: at least", "Raise with", "1s are wild", "ranks double", "Liar! lifts"]
    assert [sum(part in tip for tip in tips) for part in parts] == [1] * 5
    assert tab.store.recent(1)[0].hints == 0
    tab.go("play/wild-ones/easy")
    assert not [tip for tip in tips_of(tab) for part in parts if part in tip]


@pytest.mark.parametrize(
    ("rules", "said"), [("spot-on", ["Spot On!"]), ("dudo", ["Calza!"]), ("wild-ones", [])]
)
def test_an_exact_call_is_explained_once_where_there_is_one(rules, said):
    tips = tips_of(Tab().sit(rules, Player(), MEDIUM, MEDIUM, MEDIUM))
    assert [tip.partition(" says the bid is exact")[0] for tip in tips if "exact" in tip] == said


def test_all_that_a_first_decision_needs_is_said_before_it():
    tab = Tab("daily")
    assert (tab.standing, tab.control("One fewer")) == (Bid(3, 1), None)
    assert tab.control("Bid seven")
    assert tab.text(css="tip") == (
        "Claim: at least three 1s among all 20 dice. 1s are wild: they count as any face. "
        "A bid on 1s ranks double: raise with more 1s, or seven of another face. "
        "Or call Liar! Whoever is wrong loses a die. Stop tips"
    )


def test_a_tip_comes_with_the_first_bid_and_stays_for_the_players_turn():
    tab = Tab("daily", patient=False, pace="brisk")
    while not tab.find(css="tip"):
        tab.tick()
    assert tab.phase == "waiting"
    while tab.phase == "waiting":
        tab.tick()
    assert len(tab.match.now.bids) > 1
    assert tab.announced[-2].startswith(f"Claim: at least {WORDS(tab.standing)}")
    assert tab.announced[-2] in tab.text(css="tip")


@pytest.mark.parametrize("days", range(6))
def test_no_tip_is_used_up_unseen_when_nobody_waits(days):
    tab = Tab("daily", clock=FakeClock(TODAY + timedelta(days))).to_a_bid()
    bid = tab.match.now.standing
    assert tab.match.round_number > 1 or f" {bid.face}" in tab.text(css="tip")
    assert "Or call Liar!" in tab.text(css="tip")


def shared_table(rules):
    tab = Tab().sit(rules, Player(name="Ann"), Player(name="Ben"))
    tab.step()
    return tab


def after_bids(rules, *bids):
    tab = shared_table(rules)
    for bid in bids:
        tab.bid(Bid.parse(bid))
        tab.step()
    return tab.text(css="tip")


@pytest.mark.parametrize(
    ("rules", "bids", "tip"),
    [
        ("wild-ones", (), "Bid how many of all 10 dice"),
        ("wild-ones", ("2x3",), "Claim: at least two 3s among all 10 dice."),
        ("wild-ones", ("2x3",), "Minus stops at the lowest raise."),
        ("wild-ones", ("4x5", "2x1"), "A bid on 1s ranks double"),
        ("wild-ones", ("2x1",), "raise with more 1s, or five of another face."),
    ],
)
def test_a_tip_is_true_of_the_rules_and_the_bids(rules, bids, tip):
    assert tip in after_bids(rules, *bids)


@pytest.mark.parametrize(
    ("rules", "tip"),
    [
        ("wild-ones", "1s rank double, so two 1s beats four 5s."),
        ("wild-ones+ones=wild-high", "1s rank above 6s, so four 1s beats four 5s."),
    ],
)
def test_a_switch_to_1s_is_explained_while_it_is_being_chosen(rules, tip):
    tab = shared_table(rules)
    tab.bid(Bid(4, 5))
    tab.step()
    tab.click("1s")
    assert tip in tab.text(css="tip")


def test_the_goal_is_stated_in_a_newcomers_first_game():
    tab = Tab("daily")
    assert tab.text(css="banner") == "The last player with dice wins"
    tab.play_out().go("play/wild-ones/easy")
    assert not tab.find(css="banner")


def test_nothing_is_said_of_1s_where_they_are_plain():
    tab = Tab().sit("wild-ones+ones=plain", Player(), MEDIUM, MEDIUM)
    tips = tips_of(tab)
    assert len(tips) >= 3
    assert not [tip for tip in tips if "wild" in tip or "Still" in tip or "double" in tip]


def test_on_a_shared_device_no_tip_tells_of_a_hidden_1():
    tabs = [shared_table("wild-ones") for _ in range(8)]
    assert {1 in tab.hand for tab in tabs} == {True, False}
    assert len({tab.text(css="tip") for tab in tabs}) == 1


def test_a_tip_outlasts_a_reload_and_gives_way_to_the_hint():
    tab = Tab("daily").to_a_bid()
    tip = tab.text(css="tip")
    assert tip
    assert tab.reload().text(css="tip") == tip
    tab.click("Hint")
    assert not tab.find(css="tip")


def test_tips_can_be_stopped_and_begun_again():
    tab = Tab("daily").to_a_bid()
    tab.click("Stop tips")
    assert tips_of(tab) == []
    tab.go("play/wild-ones/easy")
    tab.setting("tips=on")
    assert tips_of(tab)


def test_whoever_has_a_result_from_before_gets_none():
    tab = Tab("daily", clock=FakeClock(date(2026, 12, 1))).play_out()
    tab.storage.remove(next(key for key in tab.storage.keys() if key.endswith("settings")))  # noqa: SIM118
    assert tips_of(Tab("daily", tab.storage)) == []


def test_the_tips_that_were_read_keep_their_stored_names():
    tab = Tab()
    tab.store.set_setting("tips", "on")
    tab.store.set_setting("tips-read", "bid call from-ones open raise to-ones wild")
    tab.go("daily")
    assert tips_of(tab) == []
