"""Which bids and calls are legal."""

from itertools import product

import pytest

from liarsdice.rules import Bid, Call, IllegalMoveError, NotationError, Ones, View, ranked_bids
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


@pytest.mark.parametrize("rules", ["wild-ones", "spot-on"])
def test_two_dice_allow_4095_bid_sequences(rules):
    def sequences(now):
        return sum(1 + sequences(now.after(bid)) for bid in now.legal_bids())

    assert sequences(View.parse(f"{rules} 1,1 3")) == 4095


@pytest.mark.parametrize("ones", Ones)
@pytest.mark.parametrize("total", [2, 3, 15, 30])
def test_ladder_agrees_with_the_wording_for_every_pair(ones, total):
    bids = ranked_bids(ones, total)
    assert sorted(bids) == list(product(range(1, total + 1), range(1, 7)))
    for (i, old), (j, new) in product(enumerate(bids), repeat=2):
        assert referee.is_higher(str(ones), new, old) == (j > i), (old, new)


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
