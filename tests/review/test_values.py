import math
from dataclasses import replace
from functools import partial

import pytest

from liarsdice import assess
from liarsdice.arena import turns
from liarsdice.bots import LEVELS, REGULARS, bot
from liarsdice.engine import Match
from liarsdice.review import equity
from liarsdice.review.arithmetic import exp
from liarsdice.review.outlook import outlook
from liarsdice.review.values import Valuation
from liarsdice.rules import PRESETS, Bid, Call, View
from tools.benchmark.review.following import top_move
from tools.benchmark.review.scores import played

HOUSE = ["dudo+anyone-calls=yes+dice=2", "pub+ones=wild-high+exact=spot-on+dice=3"]


def values(position):
    return assess(View.parse(position))


@pytest.mark.parametrize("rules", [*PRESETS, *HOUSE])
@pytest.mark.parametrize("seats", [2, 5])
def test_every_legal_action_gets_a_chance(rules, seats):
    for turn in turns(Match.start(rules, seats, "chances"), [bot("easy").policy] * seats):
        chances = assess(turn.view)
        assert list(chances) == list(turn.view.legal_actions())
        assert all(0 <= chance <= 1 for chance in chances.values())


def test_hidden_dice_never_touch_a_value():
    match = Match.start("wild-ones", 3, "hidden").play(Bid(3, 4))
    other = Match.start("wild-ones", 3, "rerolled").hands
    hands = [match.hands[s] if s == match.turn else other[s] for s in range(3)]
    rerolled = replace(match, hands=tuple(hands))
    assert rerolled.hands != match.hands
    assert assess(rerolled.view()) == assess(match.view())


def test_a_call_that_settles_the_match_is_certain():
    assert values("wild-ones 1,3 234 4x5")[Call.LIAR] == pytest.approx(1)
    assert values("wild-ones 3,1 5 1x5")[Call.LIAR] == 0


def test_a_call_on_a_known_count_is_worth_the_dice_that_it_leaves():
    left = equity.opening_chance(PRESETS["wild-ones"], (4, 5, 5), ("sound", "sound"), 0)
    assert values("wild-ones 5,5,5 15556 3x5")[Call.LIAR] == pytest.approx(left)


def test_the_bids_are_read():
    backed, avoided = (
        values(f"wild-ones 5,5,5,5 23346 {bids} 7x2")[Bid(7, 5)] for bids in ("5x5 6x5", "5x4 6x4")
    )
    assert backed > avoided


def test_a_face_held_is_a_better_bid_than_a_face_lacked():
    chances = values("wild-ones 5,5,5 14446")
    assert chances[Bid(5, 4)] > chances[Bid(5, 3)] > chances[Bid(12, 3)]


@pytest.mark.parametrize(
    ("rules", "value"), [("wild-ones", -1 / 18), ("spot-on", 0), ("pub", -7 / 327)]
)
def test_one_die_each_has_its_known_value(rules, value):
    best = [max(values(f"{rules} 1,1 {die}").values()) for die in range(1, 7)]
    assert sum(best) / 6 == pytest.approx((1 + value) / 2, abs=0.003)


@pytest.mark.parametrize("rules", PRESETS.values(), ids=str)
def test_more_dice_are_a_better_chance_and_sound_players_share_it(rules):
    def chance(counts, opener=0, against="sound"):
        return equity.opening_chance(rules, counts, (against,) * (len(counts) - 1), opener)

    for others in ((3,), (4, 2), (5, 3, 2)):
        for against in ("sound", *LEVELS.values()):
            chances = [chance((dice, *others), against=against) for dice in range(1, 6)]
            assert chances == sorted(chances)
        counts, seats = (3, *others), len(others) + 1
        each = [chance(counts[n:] + counts[:n], -n % seats) for n in range(seats)]
        assert sum(each) == pytest.approx(1, abs=0.03)


def test_every_computer_player_can_be_named_and_the_weaker_give_better_chances():
    view = View.parse("wild-ones 5,5,5,5 12446")
    best = {name: max(assess(view, against=name).values()) for name in (*LEVELS, *REGULARS)}
    assert best["master"] < best["hard"] < best["medium"]
    assert best["zora"] < best["otto"] < best["finch"]
    assert assess(view, "hard") == assess(view, ["hard-2"] * 3) != assess(view, "hard-1")


def test_opponents_are_named_in_turn_order_from_the_next_player():
    view, bid = View.parse("wild-ones 5,5,5 23456 4x3"), Bid(6, 4)
    doubted, trusted = (
        outlook(Valuation(view, against), bid).called
        for against in (["easy", "master"], ["master", "easy"])
    )
    assert doubted > trusted + 0.3


@pytest.mark.parametrize(
    ("against", "complaint"), [("brutal", "unknown computer player"), (["easy"], "2 here, not 1")]
)
def test_opponents_that_do_not_fit_are_refused(against, complaint):
    with pytest.raises(ValueError, match=complaint):
        assess(View.parse("pub 5,5,5 12345"), against)


@pytest.mark.parametrize(
    ("given", "meant"),
    [(None, "sound"), (bot("easy"), "easy"), ((bot("zora"), None), ["zora", "sound"])],
)
def test_an_opponent_may_be_a_player_or_nobody_known(given, meant):
    view = View.parse("pub 5,5,5 12345 3x2")
    assert assess(view, given) == assess(view, meant) != assess(view, "medium")


@pytest.mark.parametrize("against", [3, bot("easy").policy, [["easy"], "easy"], b"easy"])
def test_what_is_no_opponent_is_refused_in_plain_words(against):
    with pytest.raises(TypeError, match="an opponent is a name such as 'medium'"):
        assess(View.parse("pub 5,5,5 12345"), against)


def test_a_false_bid_that_cannot_be_raised_is_worth_no_more_than_the_die_it_loses():
    for against in ("sound", *LEVELS):
        assert assess(View.parse("wild-ones 2,1 3 2x6 3x3 2x1"), against)[Bid(3, 1)] == 0


def test_following_the_top_move_beats_easy():
    policies = [partial(top_move, "easy"), *[bot("easy").policy] * 2]
    assert sum(played(f"top-{n}", policies).replay().winner == 0 for n in range(20)) >= 13


def test_the_portable_exponential_keeps_to_its_stated_error():
    for tenths in range(-70, 71):
        assert exp(tenths / 10) == pytest.approx(math.exp(tenths / 10), rel=1e-3)
    assert min(exp(power) for power in range(-600, 0)) >= 0
