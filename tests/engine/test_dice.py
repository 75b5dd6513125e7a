"""Seeded dice and draws. Every released game depends on these values."""

from collections import Counter
from hashlib import sha256

import pytest

from liarsdice.engine import Match, SeededDice, choose, draw
from liarsdice.rules import Bid, Call, View


def cups(hands):
    return " ".join("".join(map(str, hand)) for hand in hands)


@pytest.mark.parametrize(
    ("seed", "opener", "dice"),
    [("2026-12-25", 2, "23563 65515 53264 36146"), ("2028-02-29", 0, "46422 52416 66444 15333")],
)
def test_first_round(seed, opener, dice):
    match = Match.start("wild-ones", 4, seed)
    assert (match.turn, cups(match.hands)) == (opener, dice)


def test_second_round_before_lost_dice():
    second = [SeededDice("2026-12-25").hand(2, seat, 5) for seat in range(4)]
    assert cups(second) == "24653 12344 54212 31531"


def test_dice_depend_on_neither_moves_nor_rules_and_a_lost_die_is_the_last_slot():
    too_high = Match.start("wild-ones", 4, "2026-12-25").play("20x6").play("liar")
    safe = Match.start("spot-on", 4, "2026-12-25").play("1x2").play("liar")
    assert cups(too_high.hands) == "24653 12344 5421 31531"
    assert cups(safe.hands) == "24653 12344 54212 3153"


def test_a_draw_is_the_big_endian_sha256_of_utf8():
    assert draw("骰子") == int(sha256(b"\xe9\xaa\xb0\xe5\xad\x90").hexdigest(), 16)


VIEW = View.parse("wild-ones 5,5 12446 3x4")
WEIGHTS = {Bid(4, 4): 6, Bid(10, 4): 1, Call.LIAR: 3}


def test_a_choice_depends_on_neither_the_order_of_the_weights_nor_the_spelling():
    respelled = View.parse("pub+ones=wild-double 5,5 64421 3x4")
    backwards = dict(reversed(WEIGHTS.items()))
    for seed in map(str, range(50)):
        assert choose(seed, 1, VIEW, WEIGHTS) == choose(seed, 1, respelled, backwards)


def test_choices_follow_the_weights():
    chosen = Counter(choose("seed", number, VIEW, WEIGHTS) for number in range(5000))
    for action, weight in WEIGHTS.items():
        assert chosen[action] / 5000 == pytest.approx(weight / 10, abs=0.025)


def test_a_choice_is_drawn_from_the_seed_the_round_and_the_position():
    in_order = [Bid(10, 4), *[Bid(4, 4)] * 6, *[Call.LIAR] * 3]
    for number in range(1, 30):
        ticket = draw(f"liarsdice-choice/abc/{number}/5,5/12446/3x4/0") % 10
        assert choose("abc", number, VIEW, WEIGHTS) == in_order[ticket]
