"""A press lands only on what it was aimed at."""

import pytest

from tests.ui.driver import Tab

EVERY_WAY = pytest.mark.parametrize(
    ("pace", "reduced"), [(p, r) for p in ("relaxed", "brisk", "instant") for r in (False, True)]
)
ELSEWHERE = (40, 500)


def person(address, pace, reduced):
    """A tab whose pace comes from the settings, as a person's does."""
    tab = Tab("settings", lacks="players", pace="", reduced_motion=reduced)
    tab.choose(f"pace={pace}")
    tab.go(address)
    return tab


def friends(pace, reduced):
    tab = Tab("table", lacks="players", pace=pace, reduced_motion=reduced)
    tab.click("Remove seat 3")
    tab.click("Start")
    return tab


def about_to_face_a_bid(pace, reduced):
    """At a reveal of the daily after which the computer players open."""
    tab = person("daily", pace, reduced)
    while not (tab.phase == "reveal" and "You lose" not in tab.text(css="narration")):
        tab.step()
    tab.patient = False
    return tab


@EVERY_WAY
@pytest.mark.parametrize("gap", [90, 450])
def test_tapping_on_where_next_round_was_calls_nobody_a_liar(pace, reduced, gap):
    tab = about_to_face_a_bid(pace, reduced)
    tab.click("Next round")
    for _ in range(8000 // gap):
        tab.wait(gap)
        tab.tap("Liar!")
    assert tab.phase == "your-turn"
    tab.click("Liar!")
    assert tab.phase == "reveal"


@EVERY_WAY
def test_a_control_is_pressed_only_once_it_could_have_been_seen(pace, reduced):
    tab = about_to_face_a_bid(pace, reduced)
    tab.click("Next round", spot=ELSEWHERE)
    while not tab.control("Liar!"):
        tab.tick()
    tab.click("Liar!", after=100, spot=(300, 100))
    tab.click("Liar!", after=210, held=320, spot=(300, 300))
    assert tab.phase == "your-turn"
    tab.click("Liar!", after=0)
    assert tab.phase == "reveal"


def test_a_press_held_from_before_the_turn_is_ignored_even_where_scripts_play():
    tab = Tab("daily", lacks="players", patient=False)
    while not tab.control("Liar!"):
        tab.tick()
    tab.click("Liar!", held=5000)
    assert tab.phase == "your-turn"


@EVERY_WAY
def test_the_picker_is_never_slowed(pace, reduced):
    tab = about_to_face_a_bid(pace, reduced)
    tab.click("Next round")
    while not tab.control("Liar!"):
        tab.tick()
    before = int(tab.text(css="quantity"))
    for _ in range(3):
        tab.click("One more", after=1, double=True)
    tab.click("One fewer", after=1)
    assert int(tab.text(css="quantity")) == before + 2


def test_a_script_plays_a_solo_game_at_the_instant_pace_with_no_delay():
    tab = Tab("play/pub/easy", lacks="players")
    for _ in range(200):
        tab.click(next(filter(tab.control, ("Next", "Liar!", "Bid", "Play again"))), after=0)
        if tab.phase == "over":
            break
    tab.click("Play again", after=0)
    assert tab.phase == "your-turn"


@EVERY_WAY
@pytest.mark.parametrize("gap", [60, 450])
def test_a_second_press_never_lifts_a_friends_cup_or_calls_for_them(pace, reduced, gap):
    tab = friends(pace, reduced)
    tab.click("Show my dice")
    tab.patient = False
    tab.key("Enter")
    tab.key("Enter", after=gap)
    assert (tab.phase, tab.find(css="dice")) == ("handover", [])
    tab.click("Show my dice")
    tab.click("Liar!", after=gap)
    assert tab.phase == "your-turn"
    tab.click("Liar!")
    tab.wait(9000)
    tab.click("Next round")
    for _ in range(6):
        tab.wait(gap)
        tab.tap("Show my dice")
        assert not tab.find(css="dice")
    assert tab.phase == "handover"


def test_a_friend_puts_their_cup_down_again_and_keeps_their_turn():
    tab = friends("brisk", False)
    asked = tab.text(css="narration")
    tab.click("Show my dice")
    hand = tab.hand
    tab.click("Hint")
    tab.click("Hide my dice", after=50, spot=ELSEWHERE)
    assert (tab.phase, tab.text(css="narration")) == ("handover", asked)
    assert (tab.find(css="dice"), tab.find(css="hint"), len(tab.announced)) == ([], [], 1)
    tab.click("Show my dice")
    assert (tab.phase, tab.hand) == ("your-turn", hand)
    assert not Tab("daily").control("Hide")


def test_a_second_press_does_not_pass_for_the_next_friend():
    tab = Tab("table", lacks="players")
    tab.choose("person", "Seat 3")
    tab.click("Add a seat")
    tab.choose("anyone-calls=yes")
    for name in ("Start", "Show my dice", "Bid", "Pass"):
        tab.click(name)
    asked = tab.text(css="narration")
    assert ", call " in asked
    tab.click("Pass", after=450)
    assert tab.text(css="narration") == asked


def test_a_double_tap_neither_follows_a_new_link_nor_removes_two_seats():
    tab = Tab(pace="brisk")
    tab.click("Settings")
    tab.click("Backup", after=200)
    assert tab.address == "settings"
    tab.go("table")
    tab.click("Add a seat")
    tab.click("Remove seat 2")
    tab.click("Remove seat 2", after=200)
    assert tab.control("Remove seat 3")
