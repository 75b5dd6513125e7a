"""Pass and play: who sits where, and what they are called."""

import pytest

from liarsdice.bots import LEVELS, REGULARS
from liarsdice.games import ANIMALS, Player
from liarsdice.ui.cast import Cast, opposition_name
from tests.ui.driver import SITE, WORDS, Tab


def seated(*names, computers=0):
    tab = Tab("table", lacks="players")
    tab.click("Remove seat 3")
    for _ in range(len(names) + computers - 2):
        tab.click("Add a seat")
    for number in range(len(names) + 1, len(names) + computers + 1):
        tab.choose("medium", f"Seat {number}")
    for number, name in enumerate(names, start=1):
        tab.choose(name, f"Name in seat {number}")
    return tab


def shown(tab):
    return sorted(node.children[0] for node in tab.find(css="name"))


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (("Sam", "sam ", "Sam"), ["Sam", "Sam (3)", "sam (2)"]),
        (("Player 2", ""), ["Player 2", "Player 2 (2)"]),
        (("You", "Ann"), ["Ann", "You (2)"]),
    ],
)
def test_no_two_seats_have_one_name(names, expected):
    tab = seated(*names)
    assert ("the same name" in tab.text()) == ("Sam" in names)
    tab.click("Start")
    assert shown(tab) == expected


def test_a_figure_keeps_its_name_when_a_person_has_it_too():
    tab = seated("cog", "Ines", computers=4)
    tab.click("Start")
    assert shown(tab) == ["Cog", "Dial", "Ines", "Piston", "Rivet", "cog (2)"]


def players(seats):
    return tuple(Player(seat) if "-" in seat else Player(name=seat) for seat in seats.split())


@pytest.mark.parametrize(
    ("seats", "company", "portraits", "title"),
    [
        ("Ann zora-1", "Zora", "zora", "Zora"),
        ("Ann master-1", "Abacus (Master)", "abacus", "Master"),
        ("Ann master-1 zora-1", "Abacus (Master) and Zora", "abacus zora", "Mixed table"),
        ("Ann otto-1 otto-1", "Otto and Otto (2)", "otto otto", "Otto"),
        ("Ann ines-1 bram-1", "Ines and Bram", "ines bram", "The regulars"),
        ("Ann medium-1 medium-1", "Cog and Rivet (each Medium)", "cog rivet", "Medium"),
        ("Ann zora zora-1", "zora (2) and Zora", "zora", "Friends"),
        ("Ann wizard-9", "Cog (Computer)", "cog", "Mixed table"),
    ],
)
def test_a_regular_keeps_name_and_portrait_and_a_figure_is_named_with_its_level(
    seats, company, portraits, title
):
    cast = Cast(players(seats), WORDS, 0)
    assert WORDS(cast.company()) == company
    assert list(cast.characters.values()) == portraits.split()
    assert WORDS(opposition_name(cast.players)) == title


def test_a_level_is_read_out_and_no_label_covers_a_face():
    tab = Tab().sit("wild-ones+dice=1", *players("Ann medium-1 mabel-1"))
    assert tab.text(css="who") == "Cog Mabel A You"
    tab.to_a_bid().click("Read out")
    assert tab.announced[-1].endswith("At the table: Cog (Medium) and Mabel.")
    assert "Medium" not in tab.play_out().text(css="standings")


def test_one_face_is_one_opponent_at_every_size_of_table():
    faces = [
        face
        for bot_id in LEVELS.values()
        for face in Cast((Player(), *[Player(bot_id)] * 5), WORDS, 0).characters.values()
    ]
    assert len({*faces, *REGULARS, *ANIMALS}) == 5 * len(LEVELS) + len(REGULARS) + len(ANIMALS)
    art = (SITE / "art/figures.svg").read_text("utf-8")
    assert [face for face in faces if f'id="{face}"' not in art] == []


def test_a_friend_is_asked_in_words_whether_to_call():
    tab = seated("Ann", "Ben", "Cy")
    tab.choose("anyone-calls=yes")
    for name in ("Start", "Show my dice", "Bid"):
        tab.click(name)
    assert tab.text(css="narration").split(",")[0] in ("Ann", "Ben", "Cy")
    assert ", call " in tab.text(css="narration")
    assert "Pass the device" not in tab.text()
    assert tab.control("Pass: I won’t call")


def test_house_rules_for_three_come_back_with_the_third_seat():
    def checked():
        return {node.attributes["value"] for node in tab.find(type="radio", checked="")}

    tab = seated("Ann", "Ben", "Cy")
    for value in ("exact=calza", "palifico=yes"):
        tab.choose(value)
    tab.click("Remove seat 3")
    assert {"exact=none", "palifico=no"} <= checked()
    assert "Calza needs three seats" in tab.text()
    tab.choose("dice=3")
    tab = tab.reload()
    tab.click("Add a seat")
    assert {"exact=calza", "palifico=yes", "dice=3"} <= checked()


def test_a_flag_as_a_first_letter_is_whole():
    for letter in "🇧🇷", "👩‍🚀":
        tab = Tab("settings")
        tab.choose(f"{letter} Bia", "Your name")
        tab.sit("pub", Player(name=f"{letter} Bia"), Player(name="Ann"))
        assert tab.text(css="initial") == letter
