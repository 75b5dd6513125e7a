"""Both sides of the guard at every timing: what is meant lands, and what is not does nothing."""

import pytest

from liarsdice.ui.messages import Gesture, Press
from tests.ui.driver import SPOT, Tab, name_of
from tests.ui.test_presses import ELSEWHERE, EVERY_WAY, person

MOVING = pytest.mark.parametrize("pace", ["relaxed", "brisk"])
QUICK_GAPS = (40, 150, 290, 310, 450, 590)
FADE_MS = 300


def facing_a_bid(pace, reduced):
    """Gives the same moment of the daily as often as it is asked."""
    tab = person("daily", pace, reduced)
    before = dict(tab.storage.items)

    def again():
        tab.storage.items.clear()
        tab.storage.items.update(before)
        tab.patient = True
        tab.go("settings")
        tab.go("daily")
        tab.patient = False
        assert tab.phase == "your-turn"
        return tab

    return again


def finger(tab, name, after=0, spot=SPOT):
    """Touch a button, usable or not. The browser marks a quick second touch as double."""
    tab.wait(after)
    now = tab.clock.ms
    tab.send(Press(name, gesture=Gesture(now, now, spot, double=0 < after < 300)))


def key(tab, name, after=0):
    tab.wait(after)
    tab.key({"liar": "l", "next": "n"}[name], after=0)


def until_next_shows(tab):
    while not tab.control("Next round"):
        tab.tick()


@EVERY_WAY
@pytest.mark.parametrize("press", [finger, key])
def test_next_round_once_fully_drawn_takes_the_first_press(pace, reduced, press):
    again = facing_a_bid(pace, reduced)
    for delay in range(FADE_MS, 1000, 100):
        finger(tab := again(), "liar", 700, ELSEWHERE)
        until_next_shows(tab)
        tab.wait(delay)
        press(tab, "next")
        assert tab.phase != "reveal", delay


@MOVING
@pytest.mark.parametrize("press", [finger, key])
def test_a_press_before_that_hurries_the_reveal_and_the_retry_goes_on(pace, press):
    again = facing_a_bid(pace, False)
    for early in range(-800, FADE_MS, 200):
        for gap in (300, 590):
            finger(tab := again(), "liar", 700, ELSEWHERE)
            style = tab.find(css="table")[0].attributes["data-style"]
            slow, verdict = (float(part.partition(":")[2]) for part in style.split(";"))
            tab.wait(slow * verdict + early)
            press(tab, "next")
            assert tab.control("Next round"), early
            press(tab, "next", gap)
            assert tab.phase != "reveal", (early, gap)


@EVERY_WAY
def test_three_taps_on_liar_leave_the_reveal_but_whoever_goes_on_gets_past(pace, reduced):
    again = facing_a_bid(pace, reduced)
    for gap in QUICK_GAPS:
        finger(tab := again(), "liar", 700)
        finger(tab, "next", gap)
        finger(tab, "next", gap)
        assert tab.phase == "reveal", gap
        until = tab.clock.ms + 5000
        while tab.phase == "reveal":
            assert tab.clock.ms < until, gap
            finger(tab, "next", gap)


@pytest.mark.parametrize("first", ["plus", "face", "nothing"])
def test_a_tap_just_beside_bid_does_not_swallow_the_next_on_it(first):
    again = facing_a_bid("brisk", False)
    for gap in QUICK_GAPS:
        tab, beside = again(), (SPOT[0] - 8, SPOT[1])
        if first == "nothing":
            finger(tab, "", 700, beside)
        else:
            tab.click("One more" if first == "plus" else "6s", spot=beside)
        finger(tab, "bid", gap)
        assert tab.phase == "waiting", gap


def test_on_a_page_a_triple_tap_goes_one_step_and_more_tries_are_heard():
    for gap in QUICK_GAPS:
        tab = Tab(pace="brisk")
        tab.click("Settings")
        for _ in range(2):
            tab.click("Backup", after=gap)
        assert tab.address == "settings", gap
        for _ in range(1200 // gap):
            if tab.address == "settings":
                tab.click("Backup", after=gap)
        assert tab.address == "backup", gap


@pytest.mark.parametrize("gap", [90, 450])
def test_tapping_on_never_confirms_and_a_double_cancel_presses_nothing_beneath(gap):
    tab = Tab("play/pub/easy", pace="brisk", lacks="players")
    tab.step()
    tab.go("")
    tab.click(name_of(tab.find(data_do="ask-discard")[0]))
    (yes,) = tab.find(data_do="discard")
    for _ in range(3000 // gap):
        finger(tab, "discard", gap)
    assert tab.find(data_do="discard") == [yes]
    tab.click("Keep")
    tab.click("Settings", after=gap)
    assert tab.address == ""


def test_enter_in_a_field_is_heard_on_a_page_that_has_just_arrived():
    tab = Tab("analyse", pace="brisk")
    tab.send(Press("analyse", gesture=Gesture(tab.clock.ms, tab.clock.ms), typed="pub 2,2 14"))
    assert tab.address == "analyse/pub/2,2/14"
