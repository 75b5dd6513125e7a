"""The analysis board: its grid, going down a line and back, and playing on from a position."""

import re
from statistics import mean

import pytest

from liarsdice.bots import bot
from liarsdice.features.board.play import dealt
from liarsdice.review.holdings import holdings
from liarsdice.rules import View
from liarsdice.ui.board_address import board_address
from liarsdice.ui.messages import Copy
from tests.ui.driver import Tab, name_of, text_of, walk

VIEW = View.parse("wild-ones 5,5,5 12446 4x5 6x4")
SOUND = ("sound", "sound")
POSITION = "analyse/wild-ones/5,5,5/12446/4x5/6x4"


def moves(tab):
    return {node.attributes["data-action"]: node for node in tab.find(data_do="move")}


def replies(tab):
    return {node.attributes["data-value"]: text_of(node) for node in tab.find(data_do="reply")}


def reply(tab, move):
    if move not in replies(tab):
        tab.click("Other bids")
    tab.click(replies(tab)[move])


def test_the_grid_reads_from_the_lowest_bid_to_the_highest_and_can_show_them_all():
    for rules in "wild-ones", "pub", "pub+ones=wild-high", "spot-on", "bluff", "dahua+dice=4":
        view = View.parse(f"{rules} 4,4 1244 3x5")
        tab = Tab(board_address(view))
        assert len(moves(tab)) < len(view.legal_actions())
        while tab.control("Higher bids"):
            tab.click("Higher bids")
        assert list(moves(tab)) == [*map(str, view.legal_calls() + view.legal_bids())]


def test_a_better_move_never_has_a_duller_shade_and_one_is_marked_best():
    cells = [node.attributes for node in moves(Tab(POSITION)).values()]
    shades = [cell["data-shade"] for cell in sorted(cells, key=lambda c: float(c["data-chance"]))]
    assert shades == sorted(shades)
    assert len(set(shades)) == 5
    assert [cell["data-action"] for cell in cells if "data-best" in cell] == ["7x4"]


def test_every_move_of_masters_is_shown_with_how_often_it_is_chosen():
    view = View.parse("wild-ones 5,5,5,5 12446")
    weights, shown = bot("master-1").policy(view), moves(Tab(board_address(view)))
    said = {move: re.search(r"chooses it (\d+)%", name_of(node)) for move, node in shown.items()}
    assert {move: int(found[1]) for move, found in said.items() if found} == {
        str(move): max(round(100 * weight / sum(weights.values())), 1)
        for move, weight in weights.items()
    }


def test_any_two_moves_are_explained_and_the_link_keeps_them():
    tab = Tab(POSITION)
    tab.click("Six 6s")
    assert re.search("six 6s .* seven 4s", tab.text(css="reasons").lower())
    tab.choose("liar", "Compare with")
    card = tab.text(css="reasons")
    assert re.search("six 6s .* Liar!", card)
    assert "seven 4s" not in card.lower()
    tab.click("Copy")
    assert Copy(f"https://dice.example/#{POSITION}/then/6x6/vs/liar") in tab.effects
    assert tab.reload().text(css="reasons") == card


def test_a_move_beyond_the_sensible_ones_is_shown_when_a_link_names_it():
    assert "12x2" not in moves(Tab(POSITION))
    assert moves(Tab(f"{POSITION}/then/12x2"))["12x2"].attributes["aria-pressed"] == "true"


def test_a_line_is_followed_to_your_next_move_and_back():
    tab = Tab(POSITION)
    assert not tab.control("Take back")
    tab.click("Six 6s")
    tab.click("Seven 4s")
    assert tab.address == f"{POSITION}/then/7x4"
    assert tab.text(id="sequel") == "Player 2 answers seven 4s"
    assert tab.announced[-1].endswith("Player 2 answers seven 4s.")
    reply(tab, "8x2")
    reply(tab, "8x4")
    assert tab.address == f"{POSITION}/7x4/8x2/8x4"
    assert tab.text(id="question") == "Your move after eight 4s"
    assert moves(tab) == moves(tab.reload())
    for _ in range(4):
        tab.key("ArrowLeft")
    assert tab.address == POSITION
    assert moves(tab) == moves(Tab(POSITION))
    tab.key("ArrowRight")
    tab.click("Forward")
    assert tab.address == f"{POSITION}/then/7x4/8x2"
    tab.click("Player 3 8")
    assert tab.address == f"{POSITION}/7x4/8x2/8x4"


def test_your_earlier_moves_in_the_round_can_be_gone_back_to():
    tab = Tab("analyse/pub/5,5/12446/2x5/3x4/4x4")
    tab.click("You 3")
    assert tab.address == "analyse/pub/5,5/12446/2x5/then/3x4"


def test_the_chance_of_a_call_is_the_same_in_the_replies_and_the_explanation():
    tab = Tab(f"{POSITION}/then/8x4")
    called = re.search(r"called (\d+%)", tab.text(css="reasons"))[1]
    assert replies(tab)["liar"] == f"Liar! {called}"


@pytest.mark.parametrize(
    ("address", "ending"),
    [
        (
            "pub/1,1/3/2x4/then/liar",
            "You call Liar! on two 4s If right: you win. If wrong: you are out.",
        ),
        (
            "pub/1,2/3/then/2x4/liar",
            "Player 2 calls Liar! on two 4s If right: you are out. If wrong: 1 die",
        ),
        (
            "dahua/5,5/12446/lives=2,3/4x5z/then/double",
            "You call Double! on four 5s zhai If right: you win. If wrong: 1 life,",
        ),
        (
            "bluff/2,1/3/2x4/then/liar",
            "If the count is 0: you win. If the count is 1: 1 die, ",
        ),
    ],
)
def test_a_call_ends_the_line_and_says_what_it_leaves_you(address, ending):
    tab = Tab(f"analyse/{address}")
    assert ending in tab.text()
    assert not tab.control("Forward")
    assert not replies(tab)


def test_in_bluff_a_call_is_priced_at_each_count_that_your_dice_allow():
    text = Tab("analyse/bluff/5,5/11446/5x4/then/liar").text()
    assert re.findall(r"count is (\d): (\d) di", text) == list(zip("45678", "54432", strict=True))


def test_stars_stand_where_they_rank_and_zhai_bids_have_rows_of_their_own():
    def rows(position):
        table = Tab(f"analyse/{position}").find(css="board-moves")[0].children[1]
        found = ([n.attributes.get("data-action") for n in walk(row)] for row in table.children)
        return [" ".join(filter(None, row)) for row in found][:3]

    assert rows("bluff/5,5/12446/3x5") == [
        "3x6 2x1",
        "4x2 4x3 4x4 4x5 4x6",
        "5x2 5x3 5x4 5x5 5x6 3x1",
    ]
    assert rows("dahua/5,5/12446/3x5") == [
        "3x6",
        "3x2z 3x3z 3x4z 3x5z 3x6z 3x1",
        "4x2 4x3 4x4 4x5 4x6",
    ]
    assert Tab("analyse/bluff/5,5/12446/3x5").control("Two stars")


def test_each_opponents_cup_is_read_beside_the_plain_odds():
    tab = Tab("analyse/spot-on/5,3,5/12446/2x5/3x3")
    rows = [text_of(row) for row in tab.find(css="board-cups")[0].children[1].children]
    assert [row[:15] for row in rows] == ["Player 2 5 dice", "Player 3 3 dice"]
    for row, face, plain in zip(rows, (5, 3), (0.8, 0.5), strict=True):
        figures = [float(figure) for figure in re.findall(r"\d\.\d", row)]
        assert figures[1::2] == [plain] * 6
        assert figures[2 * face - 2] == max(figures) > plain


def test_back_leaves_the_board_however_far_a_line_was_followed():
    tab = Tab("stats")
    tab.go(POSITION)
    for _ in range(4):
        tab.key("ArrowRight")
    assert tab.address != POSITION
    tab.back()
    assert tab.address == "stats"


def test_the_hidden_dice_are_dealt_to_fit_the_bids():
    view = View.parse("spot-on 5,3,4 1244 3x5 4x3")
    deals = [dealt(view, SOUND, f"seed{n}").sight(0, 1, 2) for n in range(200)]
    assert all(deal.view() == view for deal in deals)
    for seat, face, cup in zip((1, 2), (5, 3), holdings(view, SOUND), strict=True):
        held = mean(deal.hands[seat].count(face) for deal in deals)
        assert held == pytest.approx(cup.read[face], abs=0.2)
        assert held > cup.plain[face] + 0.2


@pytest.mark.parametrize(
    "position",
    [
        "wild-ones/2,2,2/14/1x5/2x4",
        "spot-on/1,2/3",
        "dudo+anyone-calls=yes/1,2,1,2/35/palifico/2x1/pass",
        "dahua+dice=2/2,2/14/lives=1,2/2x5z",
    ],
)
def test_play_from_here_survives_a_reload_and_counts_for_nothing(position):
    tab = Tab(f"analyse/{position}")
    tab.click("Play from here")
    assert tab.phase == "your-turn"
    assert "".join(map(str, tab.hand)) == position.split("/")[2]
    while tab.phase != "over":
        assert tab.reload().text(css="stage") == tab.text(css="stage")
        tab.step()
    assert "is not counted" in tab.text()
    assert tab.reload().text() == tab.text()
    # The table notes which of its tips have been read.
    assert set(tab.storage.keys()) <= {"liarsdice/settings"}
    tab.back()
    assert tab.address == f"analyse/{position}"


def test_leaving_that_game_returns_to_the_board():
    tab = Tab(POSITION)
    tab.click("Play from here")
    tab.click("Liar!")
    tab.click("Back")
    assert tab.history == [POSITION]


def test_a_game_whose_address_was_spoiled_goes_on_from_its_last_sound_move():
    tab = Tab(f"{POSITION}/play/00c0ffee/1x2/liar/what")
    assert tab.address == f"{POSITION}/play/00c0ffee"
    assert tab.standing == VIEW.standing


def test_a_slim_chance_has_a_decimal_so_that_moves_can_be_told_apart():
    tab = Tab("analyse/wild-ones/2,2,5,5/34/4x6")
    shown = {re.search(r": (\S+) to win", name_of(node))[1] for node in moves(tab).values()}
    assert len(shown) > 3
    assert all(re.fullmatch(r"\d\.\d%", chance) for chance in shown)


def test_a_tapped_move_says_how_to_go_on():
    tab = Tab(POSITION)
    assert "Tap again" not in tab.text()
    tab.click("Seven 5s")
    assert "Tap again to follow it." in tab.text()


@pytest.mark.parametrize(
    ("position", "face"),
    [("1,4/1446/2x4/1x1/3x4", "4s"), ("1,1,3/113/1x1/2x1", "1s")],
)
def test_a_reason_names_the_face_that_the_others_have_bid(position, face):
    assert f"the bidding on {face}" in Tab(f"analyse/wild-ones/{position}/then/liar").text(
        css="why"
    )
