import random
import re
from dataclasses import replace
from datetime import timedelta
from statistics import quantiles

import pytest

from liarsdice.bots import LEVELS
from liarsdice.games import Player
from liarsdice.rules import PRESETS, Bid, Call, View
from liarsdice.ui.messages import Command, Sound
from liarsdice.ui.table.hint import hint_rows, tell_hint
from liarsdice.ui.table.picker import Picker
from tests.ui.driver import TODAY, WORDS, Tab, seeds


def table(rules, *players, series=1, **options):
    return Tab(lacks="players", token=seeds(series), **options).sit(rules, *players)


def facing_a_bid(address="daily", **options):
    return Tab(address, lacks="players", **options).to_a_bid()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", PRESETS)
def test_a_whole_game_can_be_drawn_and_played(rules, level):
    tab = Tab(f"play/{rules}/{level}", lacks="" if level in ("hard", "master") else "players")
    assert len(tab.match.hands) == (3 if level == "easy" else 4)
    last = None
    while tab.phase != "over":
        last = tab.phase
        assert tab.control("Next" if last == "reveal" else "Hint")
        tab.step()
    assert last == "reveal"
    assert re.search(r"You (win!|came [234])", tab.text(css="podium"))
    seed = tab.store.recent(1)[0].record.seed
    tab.click("Play again")
    assert tab.match.seed != seed


def test_every_mix_of_house_rules_can_be_drawn():
    chance = random.Random(6)
    for series in range(12):
        ones, exact = chance.choice(["plain", "wild-high"]), chance.choice(["spot-on", "calza"])
        rules = f"dudo+ones={ones}+exact={exact}+anyone-calls=yes+dice=2"
        players = [Player(chance.choice(["", "easy-1", "medium-1"])) for _ in range(series % 5 + 1)]
        players.insert(chance.randrange(len(players)), Player())
        tab = table(rules, *players, series=series)
        while tab.phase != "over":
            if tab.phase == "your-turn" and chance.random() < 0.2:
                tab.key("s")
            else:
                tab.step()
        assert tab.control("Replay")


def test_the_picker_moves_to_the_least_legal_quantity():
    picker = Picker(View.parse("wild-ones 5,5,5 14456 5x5"))
    assert picker.bid == Bid(5, 6)
    for face, bid in [(1, Bid(3, 1)), (2, Bid(6, 2)), (5, Bid(6, 5))]:
        picker.choose_face(face)
        picker.step_quantity(-1)
        assert picker.bid == bid
    picker = Picker(View.parse("wild-ones 5,5,5 14456 2x1"))
    picker.choose_face(4)
    assert picker.bid == Bid(5, 4)


@pytest.mark.parametrize(
    "position",
    ["dudo 5,5 14456", "dudo 1,5,5 14456 palifico 2x3", "wild-ones 5,5,5 14456 8x1", "pub 1,1 1"],
)
def test_the_picker_cannot_make_an_illegal_bid(position):
    view, chance = View.parse(position), random.Random(1)
    picker = Picker(view)
    for _ in range(300):
        assert picker.bid in view.legal_bids()
        picker.choose_face(chance.randint(1, 6))
        picker.step_face(chance.choice([-1, 1]))
        for _ in range(chance.randrange(12)):
            picker.step_quantity(chance.choice([-1, 1, 1]))


def test_with_no_higher_bid_there_is_nothing_to_pick():
    assert Picker(View.parse("pub 1,1 1 2x6")).bid is None


def test_the_hint_gives_exact_chances_and_their_reasons():
    rows = hint_rows(View.parse("wild-ones 5,5,5 12446 6x4"), Bid(3, 1))
    assert WORDS(tell_hint(rows)) == (
        "Chance that six 4s is true: 70%. You hold 3, and need 3 of 10 hidden. "
        "If you bid three 1s: 52%. You hold 1, and need 2 of 10 hidden."
    )
    rows = hint_rows(View.parse("spot-on 5,5,5 12446 4x4"), None)
    assert WORDS(tell_hint(rows)).endswith("Exactly that many: 29%.")


def test_a_hint_counts_once_a_turn():
    tab = facing_a_bid()
    for _ in range(3):
        tab.key("h")
    assert tab.find(css="hint")
    assert tab.saved.shown.hints == 1


@pytest.mark.parametrize(("key", "code"), [("5", "Digit5"), ("(", "Digit5"), ("Clear", "Numpad5")])
def test_a_face_can_be_typed_on_any_keyboard(key, code):
    tab = facing_a_bid()
    tab.key("2")
    tab.key(key, code)
    assert tab.text(id="primary").endswith(" 5s")


def test_letters_work_in_either_case_and_any_script():
    for key in ("L", "д"):
        tab = facing_a_bid()
        tab.key(key, "KeyL")
        assert tab.phase == "reveal"


def test_shortcuts_can_be_turned_off_but_enter_still_bids():
    tab = facing_a_bid()
    tab.setting("shortcuts=off")
    before = tab.html()
    for key in "l2hmt":
        tab.key(key)
    assert tab.html() == before
    label, turn = tab.text(id="primary"), len(tab.match.moves)
    tab.key("Enter")
    assert label == f"Bid {WORDS(tab.match.moves[turn].action)}"


def test_a_held_key_or_a_double_click_makes_no_second_move():
    tab = facing_a_bid()
    before = tab.match
    tab.key("Enter", held=True)
    tab.key("l", held=True)
    tab.key("Enter", on_control=True)
    assert tab.match == before
    tab.click("Liar!")
    tab.click("Next", after=80, double=True)
    tab.key("n", held=True)
    assert tab.phase == "reveal"


def test_a_press_during_the_reveal_finishes_it_and_does_not_skip_it():
    tab = facing_a_bid(pace="brisk")
    tab.patient = False
    tab.click("Liar!")
    assert tab.find(data_motion="reveal")
    tab.key("n")
    assert (tab.phase, tab.find(data_motion="reveal")) == ("reveal", [])
    tab.key("n")
    assert tab.find(data_motion="deal")


def test_reduced_motion_has_nothing_to_wait_for():
    tab = facing_a_bid(pace="brisk", reduced_motion=True)
    tab.patient = False
    tab.click("Liar!")
    tab.click("Next")
    assert tab.phase != "reveal"


def test_the_waiting_in_a_round_of_four_adds_up_to_under_eight_seconds():
    waits = []
    for day in range(1, 9):
        tab = Tab(f"daily/2026-03-0{day}", lacks="players", pace="")
        began = 0
        while tab.phase != "over":
            tab.play_until("reveal")
            waits.append(tab.waited - began)
            began = tab.waited
            tab.step()
    assert quantiles(waits, n=2)[0] > 3000
    assert max(waits) < 8000


def test_each_bid_and_reveal_is_announced_once():
    tab = facing_a_bid()
    tab.click("Liar!")
    reveal, said = tab.match.reveals[-1], tab.announced
    assert said.count("You call Liar!") == 1
    assert said[-1].startswith("There ")
    assert ("You were right." in said[-1]) == reveal.caller_right
    assert sum(" bids " in line for line in said) == len(tab.match.moves) - 1


def test_a_key_reads_out_the_table():
    tab = facing_a_bid()
    tab.key("t")
    for part in ("your turn", "The bid to beat is", "You hold 2, 3, 3, 5 and 6.", "Rivet has 5."):
        assert part in tab.announced[-1]


def test_mute_is_remembered_and_silences_everything():
    tab = facing_a_bid()
    assert any(isinstance(effect, Sound) for effect in tab.effects)
    tab.click("Mute")
    tab = tab.reload().play_out()
    assert not any(isinstance(effect, Sound) for effect in tab.effects)


def test_table_talk_can_be_turned_off():
    tab = facing_a_bid()
    tab.click("Liar!")
    assert tab.find(css="remark")
    tab.setting("chatter=off")
    assert not tab.find(css="remark")
    assert {use.attributes["href"] for use in tab.find(css="mood")} == {"#calm"}


def test_a_palifico_round_announces_itself():
    tab = table("dudo+dice=2", Player(), Player("easy-1"), Player("easy-1"))
    tab.play_until("reveal").patient = False
    tab.step()
    assert "Palifico" in tab.text(css="facts")
    assert any("Palifico" in line for line in tab.announced)


def test_out_of_turn_enter_passes():
    tab = table("pub+anyone-calls=yes", Player(), *[Player("medium-1")] * 3)
    while not (tab.phase == "your-turn" and tab.match.now.out_of_turn):
        tab.step()
    turn = len(tab.match.moves)
    assert tab.control("Bid") is None
    tab.key("Enter")
    assert tab.match.moves[turn][1:] == (0, Call.PASS)


def test_friends_see_their_dice_only_when_they_ask():
    tab = table("wild-ones", Player(name="<b>Ana"), Player("easy-1"), Player(name="李"))
    for _ in range(3):
        tab.play_until("handover")
        assert not tab.find(css="dice")
        tab.click("Show my dice")
        (cup,) = tab.find(css="dice")
        assert re.findall(r"\d", cup.attributes["aria-label"]) == [*map(str, tab.match.view().hand)]
        again = tab.reload()
        assert (again.phase, again.find(css="dice")) == ("handover", [])
        tab.step()
    assert "<b>Ana" not in tab.html()
    assert "<b>Ana" in tab.text()


def test_a_friends_dice_are_not_left_in_what_was_read_aloud():
    tab = table("wild-ones", Player(), Player())
    tab.click("Show my dice")
    tab.key("h")
    assert "You hold" in tab.html()
    tab.click("Bid")
    assert tab.phase == "handover"
    assert "You hold" not in tab.html()


def test_the_rest_can_be_played_out_without_changing_the_result():
    tab = Tab("daily", lacks="players")
    tab.call_everything()
    result = tab.store.daily(TODAY)
    tab.click("Play the rest out")
    tab.reload().play_out()
    tab.play_out()
    assert tab.control("Play the rest out") is None
    assert "1st" in tab.text(css="standings")
    played_out = tab.store.daily(TODAY)
    assert replace(played_out, record=result.record) == result
    assert played_out.record.actions[: len(result.record.actions)] == result.record.actions


def test_back_and_escape_leave_a_screen_and_lose_nothing():
    tab = facing_a_bid("play/pub/medium")
    match = tab.match
    tab.click("How to play")
    assert "Pub" in tab.text()
    tab.key("Escape")
    assert Command.BACK in tab.effects
    assert tab.match == match
    tab.click("Menu")
    tab.click("Pub · Medium")
    assert tab.match == match


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("play/poker/easy", "no rules called “poker”. Try updating"),
        ("play/dudo+dice=1/easy", "“palifico=yes” needs at least two dice each"),
        ("play/pub/genius", "The levels are"),
        ("daily/2026-12-26", "not out yet"),
        ("daily/yesterday", "date like"),
        ("review/00000000", "not in this browser"),
        ("game/../x", "not in this browser"),
        ("x" * 5000, "no such page"),
    ],
)
def test_a_bad_address_names_its_cause_and_stores_nothing(address, cause):
    tab = Tab(address)
    assert cause in tab.text()
    assert not tab.storage.keys()


def test_choosing_a_face_keeps_a_quantity_that_the_player_set():
    tab = facing_a_bid()
    for name in ("6s", "One more", "One more", "One more"):
        tab.click(name)
    quantity = tab.text(css="quantity")
    for face in ("2s", "1s", "5s"):
        tab.click(face)
        assert tab.text(css="quantity") == quantity


def test_the_picker_does_not_start_on_a_hopeless_bid_when_there_is_a_better():
    assert Picker(View.parse("wild-ones 5,5,5,5 11666 5x1")).bid == Bid(11, 6)
    assert Picker(View.parse("spot-on 2,2 66 1x6")).bid == Bid(2, 6)


def test_a_palifico_reveal_and_its_help_say_that_1s_are_not_wild():
    tab = table("dudo+dice=2", Player(), Player("easy-1"), Player("easy-1"))
    assert "not wild" not in tab.play_until("reveal").text(css="narration")
    tab.step()
    assert "1s are not wild" in tab.play_until("reveal").text(css="narration")
    tab.click("How to play")
    assert "This is a palifico round: 1s are not wild" in tab.text()
    assert "1s are wild" not in tab.text().replace(tab.text(css="chooser"), "")
    assert not tab.find(data_state="wild")


def test_a_reveal_shows_the_called_bid_and_the_verdict_once():
    tab = Tab("play/wild-ones/medium").to_a_bid()
    called = WORDS(tab.standing)
    tab.click("Liar!")
    assert len(tab.find(aria_label=called)) == 1
    assert "found: bid was" in tab.text(css="ruling")
    assert not re.search("right|wrong|There", tab.text(css="narration"))


def test_a_game_from_another_day_says_so_until_the_player_moves():
    tab = Tab("play/wild-ones/easy").to_a_bid()
    tab.click("Stop tips")
    assert not tab.reload().find(css="banner")
    tab.clock.day += timedelta(3)
    tab = tab.reload()
    assert tab.text(css="banner") == "Your game of 25 Dec 2026"
    tab.step()
    assert not tab.find(css="banner")
