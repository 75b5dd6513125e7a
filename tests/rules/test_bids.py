"""Which bids and calls are legal."""

import copy
import pickle

import pytest

from liarsdice.rules import Bid, Call, IllegalMoveError, NotationError, Ones, View, ranked_bids
from liarsdice.rules.ranking import higher_bids
from tests.rules import referee


def legal(position):
    return [str(action) for action in View.parse(position).legal_actions()]


@pytest.mark.parametrize(
    ("rules", "standing", "allowed", "refused"),
    [
        ("wild-ones", "4x5", "4x6 5x2 2x1 15x6", "4x4 1x1 4x5"),
        ("wild-ones", "5x5", "3x1", "2x1"),
        ("wild-ones", "2x1", "5x2 3x1", "4x6 2x2"),
        ("spot-on", "2x1", "3x1 2x2", "1x6"),
        ("spot-on", "2x5", "3x1", "2x4"),
        ("pub", "2x5", "2x6 3x1", "2x1"),
        ("pub+ones=wild-high", "2x6", "2x1 3x2", "2x5"),
        ("bluff", "4x5", "3x1 4x6 5x2", "2x1 4x5z"),
        ("bluff", "2x1", "4x2 3x1", "3x6"),
        ("dahua", "", "3x1 3x2z 5x2", "4x6 2x1"),
        ("dahua", "6x4", "6x2z 6x1 6x5", "5x1 6x3"),
        ("dahua", "4x4z", "4x5z 4x1 8x2", "4x3z 7x6"),
        ("dahua", "5x2", "5x2z", "4x2z"),
        ("dahua", "4x2z", "8x2", "5x2"),
    ],
)
def test_raises(rules, standing, allowed, refused):
    actions = set(legal(f"{rules} 5,5,5 12446 {standing}"))
    assert actions >= set(allowed.split())
    assert actions.isdisjoint(refused.split())


@pytest.mark.parametrize(
    ("rules", "counts"),
    [("wild-ones", [90, 71, 69, 8, 9, 1]), ("spot-on", [90, 69, 85, 49, 2, 7])],
)
def test_number_of_legal_actions_with_fifteen_dice(rules, counts):
    standing = ["", "4x5", "2x1", "8x1", "15x6", "15x1"]
    assert [len(legal(f"{rules} 5,5,5 12446 {bid}")) for bid in standing] == counts


@pytest.mark.parametrize(
    ("table", "counts"),
    [
        ("bluff 5,5,5", {"": 90, "4x5": 70, "2x1": 74, "8x1": 8, "15x6": 9}),
        ("dahua 5,5,5", {"": 133, "6x4": 109, "4x4z": 111, "8x1": 44, "15x1": 2}),
        ("dahua 5,5", {"": 94}),
    ],
)
def test_number_of_legal_actions_in_bluff_and_chinese_dice(table, counts):
    assert {bid: len(legal(f"{table} 12446 {bid}")) for bid in counts} == counts


def test_a_zhai_bid_is_another_bid_that_still_unpacks_into_two_numbers():
    plain, zhai = Bid(4, 5), Bid.parse("4x5z")
    assert [*plain] == [*zhai] == [4, 5]
    assert plain == (4, 5)
    assert (plain != zhai, zhai != plain, plain == zhai) == (True, True, False)
    assert len({plain, zhai, Bid(4, 5, zhai=True), Bid.of(4, zhai.suit), zhai.at(3).at(4)}) == 2
    for bid in (plain, zhai):
        assert pickle.loads(pickle.dumps(bid)) == copy.deepcopy(bid) == eval(repr(bid)) == bid
    assert Bid.parse("4x1z") == Bid(4, 1, zhai=True) == Bid(4, 1)


def test_a_zhai_bid_counts_only_its_face():
    view = View.parse("dahua 5,5,5 12446")
    assert str(view.chance(Bid(6, 4))) == "13795/19683"
    assert str(view.chance(Bid.parse("4x4z"))) == "10389767/20155392"


def test_by_the_book_only_the_exact_call_is_made_out_of_turn():
    rules = "dudo+anyone-calls=exact"
    assert legal(f"{rules} 1,2,3 123 2x2") == ["calza", "pass"]
    assert legal(f"{rules} 1,2,3 123 2x2 6x1 pass") == ["liar", "calza"]
    assert not View.parse(f"{rules} 1,2,3 12 palifico 2x2").out_of_turn
    assert not View.parse("pub+anyone-calls=exact 1,2,3 12 2x2").out_of_turn


def test_by_the_book_a_single_die_may_change_the_face_unless_it_opened():
    table = "dudo+palifico=open 1,1,2"
    assert legal(f"{table} 3 palifico 4x4") == ["4x5", "4x6", "liar"]
    assert legal(f"{table} 35 palifico 2x4 2x5") == ["3x5", "4x5", "liar"]
    assert legal(f"{table} 3 palifico 2x4 2x5 3x5") == ["4x5", "liar"]


@pytest.mark.parametrize("rules", ["wild-ones", "spot-on"])
def test_two_dice_allow_4095_bid_sequences(rules):
    def sequences(now):
        return sum(1 + sequences(now.after(bid)) for bid in now.legal_bids())

    assert sequences(View.parse(f"{rules} 1,1 3")) == 4095


@pytest.mark.parametrize("ones", Ones)
@pytest.mark.parametrize("total", [2, 3, 15, 30])
def test_ladder_agrees_with_the_wording_for_every_pair(ones, total):
    bids = ranked_bids(ones, total)
    worded = {bid: (*bid, bid.zhai) for bid in bids}
    assert sorted(map(worded.get, bids)) == sorted(referee.every_bid(str(ones), total))
    for at, old in enumerate(bids):
        higher = [new for new in bids if referee.is_higher(str(ones), worded[new], worded[old])]
        assert list(higher_bids(ones, total, old)) == higher, old
        assert set(higher) <= set(bids[at + 1 :])


def test_in_wild_double_ones_sit_directly_above_twice_as_many_sixes():
    bids = ranked_bids(Ones.WILD_DOUBLE, 15)
    assert all(bids[bids.index(Bid(2 * q, 6)) + 1] == Bid(q, 1) for q in range(1, 8))
    assert bids[-1] == Bid(15, 1)


def test_with_no_higher_bid_one_must_call():
    assert legal("wild-ones 1,1 3 2x1") == ["liar"]
    assert legal("spot-on 1,1 3 2x6") == ["liar", "spot-on"]


def test_only_dudo_forbids_opening_on_ones():
    presets = ["wild-ones", "spot-on", "dudo", "pub"]
    assert [rules for rules in presets if "1x1" not in legal(f"{rules} 5,5 12446")] == ["dudo"]
    assert "1x1" in legal("dudo 5,5 12446 2x2")


def test_calza_needs_three_seats_and_an_ordinary_round():
    assert "calza" in legal("dudo 1,2,2 35 1x2")
    assert "calza" not in legal("dudo 2,2 35 1x2")
    assert "calza" not in legal("dudo 1,2,2 35 palifico 1x2")


def test_palifico_may_open_on_ones_and_keeps_the_face():
    assert len(legal("dudo 1,2,2 3 palifico")) == 30
    assert legal("dudo 1,2,2 35 palifico 2x1") == ["3x1", "4x1", "5x1", "liar"]
    assert legal("dudo 1,2,1 3 palifico 1x4 3x4") == ["4x4", "liar"]


def test_out_of_turn_a_player_can_only_call_or_pass():
    rules = "spot-on+anyone-calls=yes"
    assert legal(f"{rules} 1,2,3,4 123 2x2") == ["liar", "spot-on", "pass"]
    assert legal(f"{rules} 1,2,3,4 1234 2x2 pass") == ["liar", "spot-on", "pass"]
    assert legal(f"{rules} 1,2,3,4 12 10x5 pass pass") == ["10x6", "liar", "spot-on"]
    assert "pass" not in legal(f"{rules} 1,2 12 2x2")


@pytest.mark.parametrize(
    ("position", "action", "reason"),
    [
        ("wild-ones 5,5 12446 4x5", Bid(4, 4), "not higher than 4x5; the least on 4s is 5x4"),
        ("wild-ones 5,5 12446 5x5", Bid(2, 1), "the least on 1s is 3x1"),
        ("wild-ones 5,5 12446 6x1", Bid(10, 6), "no bid on that face is"),
        ("wild-ones 5,5 12446", Bid(11, 2), "from 1 to the 10 dice in play"),
        ("wild-ones 5,5 12446", Bid(0, 2), "from 1 to the 10 dice in play"),
        ("wild-ones 5,5 12446", Bid(2, 7), "faces run from 1 to 6"),
        ("wild-ones 5,5 12446", Call.LIAR, "the opener must bid"),
        ("wild-ones 5,5 12446 2x2", Call.SPOT_ON, "no such call"),
        ("spot-on 5,5,5 12446 2x2", Call.CALZA, "no such call"),
        ("wild-ones 5,5,5 12446 2x2", Call.PASS, "must raise or call"),
        ("dudo 5,5 12446", Bid(2, 1), "forbid opening on 1s"),
        ("dudo 5,5 12446 2x2", Call.CALZA, "two seats left"),
        ("dudo 1,5,5 12446 palifico 2x2", Call.CALZA, "palifico"),
        ("dudo 1,5,5 12446 palifico 2x2", Bid(3, 3), "change the face"),
        ("pub+anyone-calls=yes 5,5,5 12446 2x2", Bid(3, 3), "only call or pass"),
        ("pub 5,5 12446", Bid(3, 3, zhai=True), "no zhai"),
        ("pub 5,5 12446 2x2", Call.DOUBLE, "no such call"),
        ("dahua 5,5,5 12446", Bid(4, 6), "too low to open; the least is 5x6"),
        ("dahua 5,5,5 12446 4x4z", Bid(7, 6), "the least on 6s is 8x6"),
        ("dudo+anyone-calls=exact 5,5,5 12446 2x2", Call.LIAR, "only make the exact call"),
    ],
)
def test_an_illegal_move_is_told_why(position, action, reason):
    with pytest.raises(IllegalMoveError, match=f"{action}: .*{reason}"):
        View.parse(position).check(action)


def test_what_is_not_an_action_is_malformed():
    with pytest.raises(NotationError, match="not tuple"):
        View.parse("pub 5,5 12446").check((2, 2))


def test_no_position_follows_a_call():
    with pytest.raises(IllegalMoveError, match="ends the round"):
        View.parse("pub 5,5 12446 2x2").after(Call.LIAR)
