"""Just a cup."""

import re
from collections import Counter
from itertools import product

import pytest

from liarsdice.features.cup.cup import Cup
from liarsdice.features.cup.setting import read_cup, write_cup
from liarsdice.rules import Rules
from liarsdice.ui.messages import Hold, Shake
from tests.ui.driver import Tab


def dice(tab):
    labels = [node.attributes["aria-label"] for node in tab.find(css="dice")]
    return [int(die) for die in re.findall(r"\d", "".join(labels))]


def peek(tab):
    tab.send(Hold(down=True))
    tab.wait(250)
    seen = dice(tab)
    tab.send(Hold(down=False))
    return seen


def test_the_dice_show_only_while_held_or_lifted_and_survive_a_reload():
    tab = Tab("cup", patient=False)
    assert peek(tab) == []
    tab.click("Roll")
    hand = peek(tab)
    assert (len(hand), dice(tab), dice(tab.reload())) == (5, [], [])
    assert peek(tab.reload()) == hand
    tab.click("Lift the cup")
    assert dice(tab) == dice(tab.reload()) == hand


@pytest.mark.parametrize("rolled", [False, True])
def test_no_number_of_taps_shows_the_dice(rolled):
    for held, gap in product((20, 120, 240), (10, 100, 300, 700)):
        tab = Tab("cup", patient=False, pace="")
        if rolled:
            tab.click("Roll")
        for _ in range(3):
            tab.send(Hold(down=True))
            tab.wait(held)
            assert dice(tab) == []
            tab.send(Hold(down=False))
            tab.tap("Hold here" if tab.control("Hold here") else "Shake")
            tab.wait(gap)
            assert dice(tab) == []
        assert len(peek(tab)) == 5


def test_a_lifted_cup_is_put_down_with_the_same_dice_but_not_by_a_double_tap():
    tab = Tab("cup", patient=False, pace="")
    for name in ("Roll", "Lift the cup"):
        tab.click(name)
    tab.click("Put it down", after=200)
    hand = dice(tab)
    tab.click("Put it down")
    tab.click("Lift the cup", after=200)
    assert dice(tab) == dice(tab.reload()) == []
    assert (len(hand), peek(tab), "Rolled once" in tab.text()) == (5, hand, True)


def test_a_tap_rolls_an_empty_cup_and_never_a_full_one():
    tab = Tab("cup", patient=False)
    tab.click("Shake, or tap to roll")
    hand = peek(tab)
    tab.click("Hold here to peek")
    assert (len(hand), peek(tab)) == (5, hand)
    assert tab.text(css="rolls").startswith("Rolled once.")


def test_a_lifted_cup_counts_any_face_with_or_without_wild_1s():
    tab = Tab("settings", patient=False)
    tab.store.set_setting("cup", "5/11446/1/3/1798200000")
    tab.go("cup")
    for name, said in [("4s", "Four 4s"), ("1s", "Two 1s"), ("5s", "Two 5s"), ("1s are", "No 5s")]:
        tab.click(name)
        assert tab.text(css="counting").startswith(said)


def test_a_sly_reroll_is_seen_and_a_double_tap_is_not_one():
    tab = Tab("cup", patient=False, pace="")
    tab.click("Roll")
    tab.click("Roll", after=200)
    tab.wait(12_000)
    assert tab.text(css="rolls") == "Rolled once. Last roll 12 seconds ago."
    tab.send(Shake())
    assert tab.text(css="rolls") == "Rolled 2 times. Last roll 0 seconds ago."
    tab.wait(200_000)
    assert tab.text() == tab.reload().text()
    assert tab.text(css="rolls") == "Rolled 2 times. Last roll 3 minutes ago."


def test_a_die_is_dropped_or_regained_from_the_next_roll_on():
    tab = Tab("cup", patient=False)
    assert tab.control("Take a die back") is None
    tab.click("Roll")
    hand = peek(tab)
    for _ in range(2):
        tab.click("Drop a die")
    tab.click("Take a die back")
    assert peek(tab) == peek(tab.reload()) == hand
    assert tab.text(css="next-roll") == "Next roll: 4 dice."
    assert "tap to roll" not in tab.text()
    tab.click("Roll")
    assert (len(peek(tab)), tab.text(css="next-roll")) == (4, "")


def test_a_lifted_cup_keeps_its_dice_and_its_count_down_to_the_last_die():
    tab = Tab("cup", patient=False)
    for name in ("Roll", "Lift the cup", "4s"):
        tab.click(name)
    before = dice(tab), tab.text(css="counting")
    for _ in range(5):
        tab.click("Drop a die")
    tab.send(Shake())
    assert (tab.control("Roll"), tab.text(css="next-roll")) == (
        None,
        "No dice left to roll.",
    )
    assert (dice(tab), tab.text(css="counting")) == before
    tab.click("All five dice")
    assert (dice(tab), tab.text(css="counting")) == before
    tab.click("Roll")
    assert (len(peek(tab)), "Rolled 2 times" in tab.text()) == (5, True)


def lifted(answer):
    tab = Tab("settings", patient=False, pace="")
    tab.store.set_setting("cup", "5/11446/1/3/1798200000")
    tab.go("cup")
    tab.click(answer)
    return tab


def test_a_bluff_cup_counts_stars_and_drops_the_difference_in_quick_taps():
    tab = lifted("Bluff")
    tab.click("Stars")
    assert tab.text(css="counting") == "Two stars Stars are wild"
    tab.click("Drop a die")
    for _ in range(2):
        tab.click("Drop a die", after=200)
    assert tab.text(css="next-roll") == "Next roll: 2 dice."


@pytest.mark.parametrize(
    ("answer", "lives", "fours"), [("Chinese dice", 3, "Four"), ("Liar’s Bar", 2, "Two")]
)
def test_with_lives_the_cup_keeps_its_dice_until_the_last_is_lost(answer, lives, fours):
    tab = lifted(answer)
    tab.click("4s")
    assert tab.text(css="counting").startswith(f"{fours} 4s")
    for left in range(lives, 0, -1):
        assert tab.reload().text(css="dice-count").startswith(f"{left} li")
        tab.click("Roll")
        assert len(peek(tab)) == 5
        tab.click("Lose a life")
    assert (tab.control("Roll"), tab.control("Lose a life")) == (None, None)
    tab.click("All lives")
    assert tab.text(css="dice-count").startswith(f"{lives} lives")


def test_a_look_at_other_rules_loses_neither_the_dice_nor_the_lives():
    tab = lifted("Pub")
    for name in ("Drop a die", "Chinese dice", "Lose a life", "Pub"):
        tab.click(name)
    assert (tab.text(css="dice-count")[:6], dice(tab)) == ("4 dice", [1, 1, 4, 4, 6])
    tab.click("Chinese dice")
    assert tab.text(css="dice-count").startswith("2 lives")


def test_rolls_are_even():
    faces = Counter(die for n in range(1200) for die in Cup().rolled(Rules(), str(n), 0).dice)
    assert all(900 < faces[face] < 1100 for face in range(1, 7))


def test_the_stored_cup_keeps_its_format():
    cup = Cup(4, (1, 2, 2, 6), lifted=True, rolls=7, rolled_at=1_798_200_000)
    assert (write_cup(cup), read_cup("4/1226/1/7/1798200000")) == ("4/1226/1/7/1798200000", cup)
    assert read_cup("5//0/0/0/2") == Cup(lives_lost=2)
    assert read_cup("1/12/1/7/0") == Cup(1, (1, 2), lifted=True, rolls=7)
    assert read_cup("4/123456/1/7/0") == read_cup("junk") == Cup()


def test_wild_1s_follow_rules_that_were_chosen_on_another_screen():
    tab = lifted("Pub")
    tab.go("help")
    tab.click("Liar’s Bar")
    tab.go("cup")
    tab.click("4s")
    assert tab.text(css="counting").startswith("Two 4s")
    tab.click("1s are wild")
    tab.reload().click("4s")
    assert tab.text(css="counting").startswith("Four 4s")
