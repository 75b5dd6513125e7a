"""Setting up a position on the analysis board: by its address, from text, and by taps."""

import random

import pytest

from liarsdice import assess
from liarsdice.rules import Bid, Call, Round, View
from liarsdice.rules.families import BLUFF, CLASSIC, DAHUA, LIVES
from liarsdice.ui.board_address import board_address
from tests.ui.driver import WORDS, Tab

POSITION = "analyse/wild-ones/5,5,5/12446/4x5/6x4"


def chances(tab):
    moves = (node.attributes for node in tab.find(data_do="move"))
    return {move["data-action"]: float(move["data-chance"]) for move in moves}


def typed(text):
    tab = Tab("analyse")
    tab.click("Analyse", text)
    return tab


def error(tab):
    return tab.text(id="position-error")


def some_rules(rng):
    for family, games in (CLASSIC, 22), (LIVES, 6), (BLUFF, 4), (DAHUA, 8):
        yield from rng.sample(family.games(), games)


def any_view(rules, rng):
    stock = tuple(rng.randint(1, rules.full_stock) for _ in range(rng.randint(2, 6)))
    special = rules.has_palifico and len(stock) > 2 and 1 in stock
    now = Round.dealt(rules, stock, palifico=special and rng.random() < 0.5)
    for _ in range(rng.randrange(9)):
        if moves := (Call.PASS,) if now.out_of_turn else now.legal_bids()[:8]:
            now = now.after(rng.choice(moves))
    return View.of(now, [rng.randint(1, 6) for _ in range(now.counts[now.mover])])


def test_under_any_rules_the_board_shows_what_assess_gives_and_editing_changes_nothing():
    rng, tab, other = random.Random(1), Tab(), Tab()
    for rules in some_rules(rng):
        view = any_view(rules, rng)
        tab.go(board_address(view))
        shown, values = chances(tab), {str(move): value for move, value in assess(view).items()}
        assert shown.items() <= values.items(), view
        assert {max(values, key=values.get), *map(str, view.legal_calls())} <= shown.keys(), view
        for _ in range(3):
            if tab.control("Forward"):
                tab.click("Forward")
        other.go(tab.address)
        assert other.text(css="board-position") == tab.text(css="board-position")
        tab.go(f"{board_address(view)}/edit")
        tab.click("Analyse")
        assert tab.address == board_address(view)


@pytest.mark.parametrize(
    "text",
    [
        "wild-ones 5,5,5 12446 4x5 6x4",
        "WILD-ONES 5,5,5 64421 4X5 6X4",
        "wild-ones 5,5,5 12446 4×5 6 × 4",
        "wild-ones 5,5,5 12446 four 5s six 4s",
        "wild-ones 5,5,5 12446 4 fives, 6 fours.",
        "Wild 1s, 5 5 5, 12446, four 5s, six 4s",
        "Wild 1’s 5, 5, 5 1 2 4 4 6 four 5’s then six fours",
        "5,5,5 1 2 4 4 6 4 5s → 6*4",
        "555 12446 4 x fives and 6 x 4s",
        "\ufeff wild ones\u00a0\uff15,\uff15,\uff15\t12446\r\n4x5\u200b 6x4\n",
        "Rules: Wild 1s\nDice: 5 5 5\nHand: 1 2 4 4 6\nBids: 4x5, 6x4",
        "I had 1 2 4 4 6, counts 5 5 5. Ann bid four 5s, Ben said six 4s",
        "My dice: 12446. Counts: 5,5,5. Ann bid 4x5, Ben bid 6x4",
        "5 5 5 1,2,4,4,6 4×5 6×4",
        "5 5 5 1, 2, 4, 4, 6, four 5s, six 4s",
        "5,5,5 ⚀⚁⚃⚃⚅ 4x5 6x4",
        "wild ones, 3 players with 5 dice each, I have 1 2 4 4 6, bids: four 5s, six 4s",
        "I had 1,2,4,4,6. Three people, five dice each. 4x5 6x4",
        "3 players, 5 5 5, 12446, 4x5 6x4",
        "wild-ones/5,5,5/12446/4x5/6x4",
        f"What now? https://dice.example/#{POSITION}. I called",
    ],
)
def test_a_position_is_read_as_people_type_it(text):
    tab = typed(text)
    assert tab.history == [f"{POSITION}/edit", POSITION]
    assert "7x4" in chances(tab)


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("pub 3,3 124 five 5s", "pub/3,3/124/5x5"),
        ("pub 3,3 1 2 1 one 5", "pub/3,3/112/1x5"),
        ("pub 3,1 1 one five 2 sixes three sixes", "pub/3,1/1/1x5/2x6/3x6"),
        ("pub 1,1 1 1 ace", "pub/1,1/1/1x1"),
        ("Spot On 5,5 12446 2 aces spot on!", "spot-on/5,5/12446/2x1/then/spot-on"),
        ("Perudo 1,5,4 12446 palifico 2x1", "dudo/1,5,4/12446/palifico/2x1"),
        ("pub 5,5,5,5,5 12446 twenty-one 5s", "pub/5,5,5,5,5/12446/21x5"),
        ("pub 4 5 5 1,2,4,4,6 2x2", "pub/4,5,5/12446/2x2"),
        ("pub 5 5 1, 3 2x2 3x2", "pub/5,5,1/3/2x2/3x2"),
        ("pub 2 players 1 die each 3", "pub/1,1/3"),
        ("pub dice=2 2,2 14", "pub+dice=2/2,2/14"),
        ("pub 3,5,4 124 2x2", "pub/4,3,5/124/2x2"),
        ("Bluff 5,5 12446 4x5, 3 stars", "bluff/5,5/12446/4x5/3x1"),
        ("2 players, Bluff, I have 1 2 4 4 6, the bid is one star", "bluff/5,5/12446/1x1"),
        ("dahua 5,5 12446 3x5 3x2z three 5s zhai 6x2 fei", "dahua/5,5/12446/3x5/3x2z/3x5z/6x2"),
        ("大话骰 5,5 12446 3x5 斋 劈", "dahua/5,5/12446/3x5z/then/double"),
        ("dahua lives=3,1,2 5,5,5 12446 4x5z", "dahua/5,5,5/12446/lives=3,1,2/4x5z"),
        ("dahua lives=2 5,5 12446 lives=2,2", "dahua+lives=2/5,5/12446"),
        ("Liar’s Bar 5,5 12446 lives 2 1 2x2", "pub+ones=plain+lives=2/5,5/12446/lives=2,1/2x2"),
        (
            "Chinese dice 5,5,5 12446, lives: 3, 1, 2. Ann bid 5x4, I doubled",
            "dahua/5,5,5/12446/lives=3,1,2/5x4/then/double",
        ),
        (
            "Perudo by the book 5,5,5 12446 4x5 liar",
            "dudo+palifico=open+anyone-calls=exact/5,5,5/12446/4x5/pass/then/liar",
        ),
    ],
)
def test_other_spellings(text, position):
    tab = typed(text)
    assert tab.address == f"analyse/{position}"
    assert tab.reload().text() == tab.text()


@pytest.mark.parametrize(
    "fragment",
    [
        "ANALYSE/Wild-Ones/5%2C5%2C5/12446/4X5/6%C3%974/",
        "analyse/wild-ones/5,5,5/12446/four%205s/6x4?utm_source=chat",
        f"{POSITION}).",
    ],
)
def test_an_address_survives_being_passed_on(fragment):
    assert chances(Tab(fragment)) == chances(Tab(POSITION)) != {}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("wild-ones 5,5,5 12446 4x5 4x4", "not higher than four 5s. The least raise on 4s is five"),
        ("wild-ones 2,2 14 4x6 4x5", "no bid on 5s is"),
        ("pub 5,5 12446 11x2", "Bid 1 to 10 dice"),
        ("pub 5,5 12446 0x2", "dice, not 0"),
        ("pub 5,5 12446 2x7", "A die has no 7"),
        ("pub 5,5 12447", "A die has no 7"),
        ("pub 5,5 1244", "You gave 4 dice, but your count is 5"),
        ("pub 5,6 12446", "5 dice each, not 6"),
        ("pub 5,0,5 12446", "Leave out players"),
        ("pub 5 12446", "players, not 1"),
        ("pub 1,1,1,1,1,1,1 4", "players, not 7"),
        ("dudo 5,5 12446 2x1", "may not be on 1s"),
        ("dudo 1,5,5 12446 palifico 2x2 2x3", "palifico fixes the face"),
        ("dudo 5,5,5 12446 palifico", "one with a single die"),
        ("pub 1,5,5 4 palifico", "no palifico round"),
        ("dudo 5,5 12446 2x2 calza", "or with two players"),
        ("pub 5,5 12446 2x2 calza", "no Calza! call"),
        ("pub 5,5 12446 2x2 pass", "a player cannot pass"),
        ("pub 5,5 12446 liar", "Nothing to call yet"),
        ("pub 5,5 12446 2x2 liar 3x2", "Liar! ends the round"),
        (
            "bluff 5,5 12446 4x5 2x1",
            "Two stars is not higher than four 5s. The least raise on stars",
        ),
        ("pub 5,5 12446 2x2z", "no zhai"),
        ("pub 5,5 12446 2x2 double", "no Double! call"),
        ("dahua 5,5,5 12446 4x6", "Four 6s is too low to open. Try five 6s."),
        ("dahua 5,5,5 12446 2x1", "Two 1s is too low to open. Try three 1s."),
        ("dahua 5,5,5 12446 4x4z 7x6", "leaving zhai takes twice as many"),
        ("dahua 5,5,5 12446 6x4 5x2z", "The least raise on 2s is six 2s zhai"),
        ("pub 5,5 12446 lives=2,1", "no lives"),
        ("dahua 5,5 12446 lives=2,1,1", "each of the 2 players"),
        ("dahua 5,5 12446 lives=2,0", "Leave out players with no lives"),
        ("dahua 5,5 12446 lives=4,1", "allow 3 lives each, not 4"),
        ("dahua 5,4 12446", "everyone keeps 5 dice"),
        ("dudo+palifico=open 1,2,1 4 palifico 1x2 1x3", "only a player with one die"),
        ("pub+double=yes 5,5 12446", "cannot be valued under these rules"),
        ("pub+aces=yes 5,5 12446", "no house rule called “aces”"),
        ("wlid-ones 5,5 12446", "“wlid-ones” was not understood"),
        ("pub 5,5 12446 2x2 3y4", "“3y4” is not a bid"),
        ("pub 5 5 1 2 4 4 6", "Write it like this"),
        ("pub 5,5 12446 " + "9" * 1000 + "x2", "“" + "9" * 24 + "…” is not a bid"),
        ("pub 5,5 12446" + " 2x2" * 600, "at most 2000 characters"),
    ],
)
def test_an_impossible_position_says_why_and_keeps_the_text(text, reason):
    for tab in typed(text), Tab("analyse/" + text.replace(" ", "/")):
        assert reason in error(tab)
        assert tab.text(id="typed") == text
        assert not chances(tab)


def test_any_text_gives_the_board_or_a_reason_and_notation_reads_as_the_library_reads_it():
    rng, tab, read = random.Random(2), Tab(), 0
    parts = (
        ["pub", "dudo", "wild-ones+anyone-calls=yes", "spot-on+dice=2", "²", "pub+"],
        [*["2,2", "1,2,2", "2,1,2,2"] * 3, "2", "0,2", "2,,2", "٣,2"],
        ["14", "14", "14", "3", "17", "one"],
        *[[*[""] * 8, "1x2", "2x3", "3x3", "2x1", "pass", "palifico", "x", "9x9", "<b>"]] * 3,
    )
    for _ in range(250):
        text = " ".join(map(rng.choice, parts))
        tab.go("analyse/" + "/".join(text.split()))
        assert bool(chances(tab)) != bool(error(tab)), text
        try:
            view = View.parse(text)
        except ValueError:
            continue
        read += 1
        assert tab.control("Edit").attributes["href"] == f"#{board_address(view)}/edit"
    assert read > 10


def hold(tab, *dice):
    for die in dice:
        tab.click(f"Add a {die} to your dice")


def add(tab, bid, name):
    while (quantity := int(tab.text(css="quantity"))) != bid.quantity:
        tab.click("One more" if quantity < bid.quantity else "One fewer")
    tab.click(f"Add the bid {name}")


def test_a_position_is_set_up_by_taps():
    tab = Tab("analyse")
    tab.click("Analyse")
    assert "Add your dice first" in error(tab)
    tab.click("Pub")
    tab.choose("players=3")
    tab.click("One die fewer for Player 3")
    hold(tab, 6, 2, 3, 4)
    tab.click("Remove a 3")
    add(tab, Bid(4, 5), "four 5s")
    add(tab, Bid(4, 4), "four 4s")
    assert "Four 4s is not higher than four 5s" in error(tab)
    add(tab, Bid(5, 2), "five 2s")
    add(tab, Bid(6, 2), "six 2s")
    tab.click("Undo bid")
    assert not error(tab)
    assert tab.text(css="board-steps") == "Player 2 4 Player 3 5"
    tab.click("Analyse")
    assert tab.address == "analyse/pub/5,4,3/246/4x5/5x2"


def test_a_change_that_makes_the_bids_impossible_says_so_at_once():
    tab = Tab("analyse/wild-ones/5,5,5/12446/12x5/edit")
    tab.choose("players=2")
    assert "dice, not 12" in error(tab)
    tab.click("Add the bid ten 6s")
    assert "dice, not 12" in error(tab)
    tab.click("Undo bid")
    assert not error(tab)


def test_house_rules_palifico_and_being_asked_out_of_turn_are_set_by_taps():
    tab = Tab("analyse")
    tab.click("Dudo")
    tab.click("House rules")
    tab.choose("anyone-calls=yes")
    tab.choose("dice=2")
    hold(tab, 3)
    tab.choose("palifico-round=yes")
    add(tab, Bid(2, 1), "two 1s")
    tab.choose("bidder=2")
    tab.click("Analyse")
    assert tab.address == "analyse/dudo+anyone-calls=yes+dice=2/2,2,2,1/3/palifico/2x1/pass"
    assert chances(tab).keys() == {"liar", "pass"}
    assert "“Anyone may call: Yes” and “Dice each: 2”" in tab.text()


def test_bids_typed_alone_join_what_was_tapped():
    tab = typed("four 5s, 6X4")
    assert "Add your dice first" in error(tab)
    tab.choose("players=3")
    hold(tab, 1, 2, 4, 4, 6)
    tab.click("Analyse")
    assert tab.address == POSITION


def test_back_from_the_board_finds_the_set_up_as_it_was_left():
    tab = typed("pub 5,4 1244 2x5")
    tab.click("Back")
    assert tab.text(id="heading") == "Set up a position"
    tab.click("Analyse")
    assert tab.address == "analyse/pub/5,4/1244/2x5"


@pytest.mark.parametrize(("face", "quantity"), [(4, "3"), (1, "4")])
def test_the_quantity_moves_on_when_no_face_is_left_to_bid(face, quantity):
    tab = Tab("analyse")
    tab.click(f"Add the bid three {face}s")
    assert tab.text(aria_label="Quantity") == quantity


def test_zhai_and_each_seats_lives_are_set_by_taps():
    tab = Tab("analyse")
    tab.click("Chinese dice")
    assert tab.text(css="quantity") == "6"
    tab.choose("players=3")
    tab.click("One life fewer for you")
    tab.click("One life fewer for Player 3")
    tab.click("One life fewer for Player 3")
    hold(tab, 1, 2, 4, 4)
    assert not error(tab)
    tab.click("Analyse")
    assert "You gave 4 dice, but your count is 5" in error(tab)
    hold(tab, 6)
    add(tab, Bid(5, 4), "five 4s")
    tab.click("Zhai")
    add(tab, Bid(5, 2), "five 2s zhai")
    tab.click("Analyse")
    assert tab.address == "analyse/dahua/5,5,5/12446/lives=3,1,2/5x4/5x2z"
    assert "You have 2 lives. The others have 3 and 1." in tab.text()


def test_other_rules_keep_what_they_can_of_the_lives_and_say_what_they_cannot_of_the_bids():
    tab = Tab("analyse/dahua/5,5/12446/lives=1,3/3x5z/edit")
    tab.click("Liar’s Bar")
    assert "no zhai" in error(tab)
    tab.click("Undo bid")
    tab.click("Analyse")
    assert tab.address == "analyse/pub+ones=plain+lives=2/5,5/12446/lives=2,1"


def test_an_open_palifico_face_can_be_changed_by_a_bid_that_is_not_the_last():
    rules = "analyse/dudo+palifico=open+anyone-calls=exact"
    tab = Tab(f"{rules}/1,3,1,1/3/palifico/edit")
    for bid in Bid(2, 2), Bid(2, 3), Bid(3, 3):
        add(tab, bid, WORDS(bid))
    assert "only a player with one die" not in error(tab)
    tab.click("Analyse")
    assert tab.address == f"{rules}/3,1,1,1/3/palifico/2x2/2x3/3x3"


@pytest.mark.parametrize("asked", ["Should I bluff?", "Bluff?", "He may call my bluff"])
def test_talk_of_bluffing_does_not_change_the_game(asked):
    tab = typed(f"I have 1 2 4 4 6, the bid is six 4s. {asked}")
    tab.click("Analyse")
    assert tab.address == "analyse/wild-ones/5,5,5,5/12446/6x4"


def test_lives_with_no_counts_to_order_them_are_checked_from_your_seat():
    tab = typed("Chinese dice. I have 1 2 4 4 6. Lives: 3, 1, 2. The bid is six 4s")
    assert "Who has how many lives?" in error(tab)
    tab.click("Analyse")
    assert tab.address == "analyse/dahua/5,5,5/12446/lives=2,3,1/6x4"
