"""The table under Bluff, zhai, lives and Perudo by the book."""

import random
from itertools import product

import pytest

from liarsdice.games import Player
from liarsdice.rules import FACES, Bid, Call, Round, Rules, View, settle
from liarsdice.ui.cast import Cast
from liarsdice.ui.messages import Sound
from liarsdice.ui.table.hint import hint_rows, tell_hint
from liarsdice.ui.table.narration import tell_cost, tell_count
from liarsdice.ui.table.picker import Picker
from liarsdice.ui.table.track import track_fields
from tests.ui.driver import WORDS, Tab, seeds, text_of, walk
from tests.ui.party import Party

PEOPLE = tuple(Player(name=name) for name in ("Ann", "Ben", "Cy"))
LIARS_BAR = "pub+ones=plain+lives=2"
PERUDO = "dudo+palifico=open+anyone-calls=exact"


def friends(rules, *bids, seats=3, **options):
    """A table of people, with the cup lifted of whoever is to move after those bids."""
    tab = Tab(token=seeds(1), **options).sit(rules, *PEOPLE[:seats])
    for bid in bids:
        tab.play_until("your-turn").bid(Bid.parse(bid))
    return tab.play_until("your-turn")


def hearts(tab):
    seats = (node.children for node in tab.find(css="lives"))
    return sorted([heart.attributes["data-state"] for heart in seat] for seat in seats)


def test_a_1_is_a_star_only_while_bluff_is_on_show():
    tab = friends("bluff", "2x1")
    assert "data-stars" in tab.page.attributes
    assert tab.find(css="bid", aria_label="two stars")
    assert "Stars are wild" in tab.text(css="facts")
    tab.sit("pub", *PEOPLE).play_until("your-turn").bid(Bid(2, 1))
    assert "data-stars" not in tab.page.attributes
    assert tab.find(css="bid", aria_label="two 1s")
    assert "star" not in tab.html().lower()


def test_the_track_has_its_star_spaces_and_follows_the_bids():
    def track(position, draft):
        spaces = track_fields(View.parse(position), draft)
        return " ".join(
            f"{it['number']}{'*' * it['star']}{'@' * bool(it['marker'])}{'?' * it['aimed']}"
            for it in spaces
        )

    assert track("bluff 5,5 12345", Bid(2, 4)) == "1 1* 2? 3 2* 4 5 3* 6"
    assert track("bluff 5,5 12345 4x5", Bid(3, 1)) == "3 2* 4@ 5 3*? 6 7 4* 8"
    assert track("bluff 5,5 12345 2x1", Bid(10, 2)) == "5 3* 6 7 4* 8 9 5* 10?"
    assert track("bluff 1,1 3 2x1", None) == "1 1* 2 2*@"
    assert track("wild-ones 5,5 12345 4x5", None) == ""


def test_the_switch_moves_to_the_least_legal_bid():
    picker = Picker(View.parse("dahua 5,5,5 12446 4x4z"))
    picker.choose_face(5)
    assert picker.bid == Bid(4, 5, True)
    picker.switch()
    assert picker.bid == Bid(8, 5)
    picker.choose_face(1)
    assert (picker.bid, picker.zhai, picker.switched()) == (Bid(4, 1), True, None)
    picker.choose_face(3)
    assert picker.bid == Bid(8, 3)
    assert Picker(View.parse("dahua 5,5,5 12446 8x4z")).switched() is None


@pytest.mark.parametrize("rules", ["bluff", "dahua"])
def test_the_picker_reaches_every_legal_bid_and_no_other(rules):
    now = Round(Rules.parse(rules), (5, 5))
    for standing in None, *now.legal_bids()[::7]:
        view, reached = View.of(now.after(standing) if standing else now, (1, 2, 4, 4, 6)), set()
        for face, switches in product(FACES, range(2)):
            picker = Picker(view)
            picker.choose_face(face)
            if switches:
                picker.switch()
            for step in [-1] * 10 + [1] * 10:
                picker.step_quantity(step)
                reached.add(picker.bid)
        assert reached - {None} == set(view.legal_bids())


def test_zhai_and_the_double_by_keyboard():
    tab = friends("dahua", "6x4")
    for key in "5", "z", "Enter":
        tab.key(key)
    assert tab.standing == Bid(6, 5, True)
    assert any(line.endswith("bids six 5s zhai.") for line in tab.announced)
    tab.play_until("your-turn")
    assert "Zhai: 1s are not wild" in tab.text(css="facts")
    tab.key("s")
    assert tab.phase == "your-turn"
    tab.key("d")
    assert "loses two lives." in tab.text(css="verdict")
    assert hearts(tab) == [["kept"] * 3] * 2 + [["kept", "lost", "lost"]]
    assert not tab.find(data_state="wild")
    tab.play_until("your-turn").key("t")
    assert hearts(tab)[0] == ["kept", "gone", "gone"]
    assert "has 1 life." in tab.announced[-1]


def test_a_seat_keeps_its_dice_until_its_lives_are_gone():
    tab = friends(LIARS_BAR, "15x6")
    tab.click("Liar!")
    tab.play_until("your-turn").bid(Bid(15, 6))
    assert "15 dice" in tab.text(css="facts")
    tab.play_until("your-turn").click("Liar!")
    assert "is out of lives." in tab.text(css="verdict")
    tab.play_until("your-turn")
    assert (tab.text(css="placed"), tab.text(css="facts")) == ("3rd", "10 dice in play No wilds")


def test_several_dice_are_seen_and_heard_to_go():
    tab = friends("bluff", "15x1", pace="brisk")
    tab.effects.clear()
    tab.click("Liar!")
    assert (tab.text(css="delta"), len(tab.find(data_gone=""))) == ("−5", 5)
    assert tab.text(css="ruling").endswith(" short")
    assert sum(isinstance(it, Sound) and it.name == "thud" for it in tab.effects) == 4


@pytest.mark.parametrize(
    ("rules", "bid", "call", "told"),
    [
        ("bluff", "6x4", "liar", "Ann loses two dice."),
        ("bluff", "1x4", "liar", "Ben loses three dice."),
        ("bluff", "4x4", "liar", "Everyone but Ann loses a die."),
        ("bluff", "12x4", "liar", "Ann is out of dice."),
        ("dahua", "4x4z", "double", "Ann loses two lives."),
        ("dahua", "3x4z", "liar", "Ben loses a life."),
        ("dahua+lives=2", "3x4z", "double", "Ben is out of lives."),
        ("spot-on+lives=2", "3x4", "spot-on", "Everyone else loses a life."),
    ],
)
def test_a_reveal_says_what_it_cost(rules, bid, call, told):
    hands = (1, 2, 3, 4, 4), (2, 2, 3, 4, 5), (5, 5, 6, 6, 6)
    now = Round(Rules.parse(rules), (5, 5, 5), (Bid.parse(bid),))
    reveal = settle(now, Call(call), hands, 0)
    assert WORDS(tell_cost(Cast(PEOPLE, WORDS, None), reveal, now.rules)) == told
    assert ("Zhai" in WORDS(tell_count(reveal, now.rules))) == bid.endswith("z")


def test_the_hint_counts_no_wilds_for_zhai_and_knows_the_stakes():
    view = View.parse("dahua 5,5,5 12446 lives=3,1,2 4x4z")
    assert WORDS(tell_hint(hint_rows(view, None))) == (
        "Chance that four 4s zhai is true: 52%. You hold 2, and need 2 of 10 hidden. "
        "If true, Double! costs you 1 life. If not, it costs the bidder 2 lives."
    )


def test_the_hints_average_cost_is_that_of_every_roll():
    view, mine = View.parse("bluff 3,2 14 3x4"), (1, 4)
    rolls = list(product(FACES, repeat=3))
    losses = [settle(view, Call.LIAR, (roll, mine), 0).losses for roll in rolls]
    theirs, yours = (sum(seat) / len(rolls) for seat in zip(*losses, strict=True))
    assert WORDS(hint_rows(view, None)[0]["stakes"]) == (
        f"On average, Liar! costs you {yours:.1f} dice, and the bidder {theirs:.1f}."
    )


def test_out_of_turn_only_the_exact_call_is_offered():
    tab = friends(PERUDO)
    tab.bid(Bid(4, 5))
    assert "Calza on four 5s?" in tab.text(css="cover")
    tab.click("Show my dice")
    assert tab.announced[-1] == "Calza, or pass?"
    assert [bool(tab.control(it)) for it in ("Calza!", "Pass", "Liar!")] == [True, True, False]


def test_an_open_palifico_round_says_who_may_change_the_face():
    tab, said = friends("dudo+palifico=open+dice=2"), []
    for _ in range(2):
        tab.bid(Bid(tab.match.now.total, 6))
        tab.play_until("your-turn").click("Liar!")
        tab.play_until("your-turn")
        said.append(tab.text(css="palifico"))
        if not said[1:]:
            tab.bid(Bid(1, 6))
            tab.play_until("your-turn")
            assert [bool(tab.control(f"{face}s")) for face in (5, 6)] == [False, True]
    assert said == [
        "Palifico: the face cannot change",
        "Palifico: other one-die seats may change face",
    ]


@pytest.mark.parametrize(
    ("rules", "words"),
    [("bluff", "difference"), ("dahua", "fei"), (LIARS_BAR, "2 lives"), (PERUDO, "palifico")],
)
def test_the_card_stays_until_everyone_here_has_moved_and_never_returns(rules, words):
    tab = Tab(token=seeds(1)).sit(rules, *PEOPLE)
    assert words in tab.announced[0]
    moved = set()
    while len(moved) < len(PEOPLE):
        tab.play_until("your-turn")
        assert words in tab.text(css="differences")
        assert not tab.find(css="tip")
        moved.add(tab.match.turn)
        tab.click("Pass" if tab.control("Pass") else "Bid")
    assert not tab.find(css="differences")
    assert not tab.reload().sit(rules, *PEOPLE).find(css="differences")


def test_at_a_live_table_a_guest_has_the_card_and_a_watcher_does_not():
    party = Party()
    host, guest = party.host("Ann"), party.guest("Ben")
    party.press(host, "Chinese dice", "Start")
    assert "fei" in guest.text(css="differences")
    party.press(guest, "Got it")
    watcher = party.guest("Cy")
    assert watcher.find(css="lives")
    assert [bool(tab.find(css="differences")) for tab in party.tabs] == [True, False, False]


def test_the_card_can_be_closed_and_the_dailys_kin_have_none():
    for close in (lambda tab: tab.click("Got it")), (lambda tab: tab.key("Escape")):
        tab = friends("bluff")
        close(tab)
        assert tab.phase == "your-turn"
        assert not tab.find(css="differences")
        assert "Stars are wild" in tab.text(css="tip")
    assert not any(friends(rules).find(css="differences") for rules in ("spot-on", "dudo", "pub"))


@pytest.mark.parametrize(
    ("rules", "untrue"),
    [
        ("bluff", ("1s", "wild 1", "wrong loses a die")),
        ("dahua", ("a die", "of dice", "with dice wins.")),
    ],
)
def test_nothing_said_in_a_whole_game_belongs_to_other_rules(rules, untrue):
    chance, tab = random.Random(2), friends(rules)
    while tab.phase != "over":
        labels = (node.attributes.get("aria-label", "") for node in walk(tab.page))
        said = " ".join([text_of(tab.page), *labels])
        assert not [words for words in untrue if words in said]
        if tab.phase == "your-turn":
            tab.key(chance.choice("123456z"))
        tab.step()
