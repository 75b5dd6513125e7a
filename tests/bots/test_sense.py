"""Each level has its character, and all of them play like people."""

from functools import cache
from statistics import fmean

import pytest

from liarsdice import Bid, Call, Rules, View, bot
from liarsdice.arena import Contest
from liarsdice.bots.v1.inference import InferredOdds
from liarsdice.bots.v1.lookahead import hard_factors
from liarsdice.bots.v1.medium import medium_factors
from liarsdice.bots.v1.odds import SURE, Odds
from liarsdice.bots.v1.stakes import as_bidder, as_caller, exact_prize
from tests.bots.positions import LEVELS
from tools.benchmark.players.manners import manners_of

every_level = pytest.mark.parametrize("level", LEVELS)


def share(level, position, action):
    weights = bot(level).policy(View.parse(position))
    return weights.get(action, 0) / sum(weights.values())


def inferred_odds(position):
    view = View.parse(position)
    return InferredOdds(view, Odds(view))


@cache
def manners(level, rules):
    return {sign: fmean(seen) for sign, seen in manners_of(level, Rules.parse(rules), 40).items()}


@every_level
@pytest.mark.parametrize("bids", ["", "1x2"])
def test_nobody_creeps_up_from_one_2(level, bids):
    weights = bot(level).policy(View.parse(f"wild-ones 5,5,5,5 23356 {bids}"))
    assert all(2 <= q <= 4 if face == 1 else 6 <= q <= 9 for q, face in weights)


@every_level
def test_a_wild_overbid_is_called(level):
    assert share(level, "wild-ones 5,5,5,5 23356 12x4", Call.LIAR) == 1


@pytest.mark.parametrize(
    ("level", "position", "call"),
    [
        # Easy takes the bidder's cup for any other; the rest expect it to hold one of the face.
        ("easy", "spot-on 1,1,3 666 1x2 3x6", Call.SPOT_ON),
        ("easy", "dudo 1,1,2 11 1x5 2x1", Call.CALZA),
        ("medium", "spot-on 1,1,1 6 1x2 2x6", Call.SPOT_ON),
        ("medium", "dudo 2,2,1 4 2x4 3x4", Call.CALZA),
        ("hard", "spot-on 1,1,1 6 1x2 2x6", Call.SPOT_ON),
        ("hard", "dudo 2,2,1 4 2x4 3x4", Call.CALZA),
    ],
)
def test_the_exact_call_is_the_first_choice_when_it_pays(level, position, call):
    weights = bot(level).policy(View.parse(position))
    assert max(weights, key=weights.get) is call


@every_level
def test_out_of_turn_a_fair_bid_is_let_go_and_a_wild_one_called(level):
    assert share(level, "pub+anyone-calls=yes 5,5,5 23456 4x4", Call.PASS) == 1
    assert share(level, "pub+anyone-calls=yes 5,5,5 23356 9x4", Call.LIAR) > 0.5


def test_calza_is_worth_less_with_no_die_to_win_back():
    full, short = (View.parse(p) for p in ("dudo 5,5,5 23456 4x4", "dudo 5,4,5 2345 4x4"))
    assert exact_prize(full, Call.CALZA) < SURE < exact_prize(short, Call.CALZA)


@pytest.mark.parametrize(
    ("position", "call", "count", "premium"),
    [
        # Strengths are 30 for five dice, then 20, 12, 6 and 2: a die is a fifth of the match.
        ("pub 5,5 23456 4x4", Call.LIAR, 1, 0),
        ("bluff 5,5 23456 4x4", Call.LIAR, 3, 0),
        ("bluff 5,5 23456 4x4", Call.LIAR, 1, 1166),
        ("bluff 5,5 23456 4x4", Call.LIAR, 6, -572),
        ("dahua 5,5 23456 4x4", Call.DOUBLE, 3, 571),
        ("dahua 5,5 23456 4x4", Call.DOUBLE, 4, -572),
        ("dahua 5,5 23456 lives=3,1 4x4", Call.DOUBLE, 4, 0),
    ],
)
def test_a_doubt_that_costs_more_than_one_has_a_premium(position, call, count, premium):
    view = View.parse(position)
    known = as_caller(view, call).expected(view.standing, lambda q, _: SURE * (count >= q))
    assert known == premium


def test_an_exact_bid_in_bluff_is_worth_more_at_a_table():
    def premium(position):
        return as_bidder(View.parse(position)).expected(Bid(4, 4), lambda q, _: SURE * (q <= 4))

    assert premium("bluff 5,5 23456") == 0 < premium("bluff 5,5,5 23456")


@every_level
@pytest.mark.parametrize("bid", ["5x4z", "7x4z"])
def test_a_hopeless_bid_is_doubled_unless_its_bidder_has_one_life(level, bid):
    assert share(level, f"dahua 5,5 23356 {bid}", Call.DOUBLE) > 0.9
    assert share(level, f"dahua 5,5 23356 lives=1,3 {bid}", Call.LIAR) == 1


@every_level
def test_every_move_of_chinese_dice_is_used(level):
    seen = manners(level, "dahua")
    assert all(0.03 < seen[sign] < 0.6 for sign in ("goes zhai", "goes fei", "second call"))


@pytest.mark.parametrize("factors", [medium_factors, hard_factors])
def test_in_bluff_medium_and_hard_mind_how_far_off_a_bid_may_be(factors):
    low, high = (View.parse(f"bluff 5,5,5 23356 {bid}") for bid in ("3x4", "7x4"))
    low, high = factors(low, Odds(low)), factors(high, Odds(high))
    assert low[Call.LIAR]["premium"] < 0 < high[Call.LIAR]["premium"]
    assert high[Bid(8, 2)]["premium_if_called"] < high[Bid(7, 5)]["premium_if_called"] < 0


@every_level
def test_a_false_bid_is_let_go_by_whoever_may_only_make_the_exact_call(level):
    assert share(level, "dudo+anyone-calls=exact 1,1,2 23 4x4", Call.PASS) == 1


def test_with_no_bid_to_read_hard_has_the_exact_odds():
    position = "wild-ones 5,4,3,5 14456"
    view, read = View.parse(position), inferred_odds(position)
    for bid in view.legal_bids():
        assert read.chance(*bid) == pytest.approx(view.chance(bid) * SURE, abs=3)


def test_a_bid_makes_its_face_likelier_and_the_others_less_so():
    position = "spot-on 5,5 12356 2x4"
    view, read = View.parse(position), inferred_odds(position)
    assert read.chance(2, 4) > 2 * view.chance(Bid(2, 4)) * SURE
    assert read.chance(3, 5) < view.chance(Bid(3, 5)) * SURE


def test_a_higher_opening_shows_more():
    low, high = (inferred_odds(f"wild-ones 5,5 23356 {bid}") for bid in ("2x4", "4x4"))
    assert high.chance(3, 4) > low.chance(3, 4)


@pytest.mark.parametrize(
    ("backed", "alone"),
    [
        ("wild-ones 5,5,5,5 23456 6x4 7x4 8x4", "wild-ones 5,5,5,5 23456 6x2 7x3 8x4"),
        ("wild-ones 5,5 23356 1x4 2x5 3x4", "wild-ones 5,5 23356 1x2 2x5 3x4"),
        ("spot-on 5,5 23456 1x4 2x5 3x4", "spot-on 5,5 23456 1x2 2x5 3x4"),
    ],
)
def test_only_hard_reads_the_earlier_bids(backed, alone):
    assert share("hard", backed, Call.LIAR) < share("hard", alone, Call.LIAR)
    for level in ("easy", "medium"):
        assert bot(level).policy(View.parse(backed)) == bot(level).policy(View.parse(alone))


@pytest.mark.parametrize("rules", ["wild-ones", "spot-on"])
def test_each_level_has_its_character(rules):
    easy, medium, hard = (manners(level, rules) for level in LEVELS)
    assert easy["calls a true bid"] > 1.5 * medium["calls a true bid"]
    assert 0.05 < medium["bluffs"] < 0.2
    assert hard["bluffs"] > medium["bluffs"]
    for level in (easy, medium, hard):
        assert level["opens near average"] > 0.9
        assert level["jumps"] > 0.03
        assert level["bids on ones"] > 0.05


@pytest.mark.parametrize("rules", ["wild-ones", "spot-on", "dudo", "pub", "bluff", "dahua"])
@pytest.mark.parametrize(("upper", "lower"), [("medium", "easy"), ("hard", "medium")])
def test_the_levels_keep_their_order(rules, upper, lower):
    assert Contest(upper, (lower,), Rules.parse(rules)).run(60).share > 0.5


@pytest.mark.parametrize("rules", ["wild-ones", "spot-on"])
def test_raising_blindly_does_not_beat_medium(rules):
    contest = Contest("tools.scripts.mindless:least_raise", ("medium",) * 3, Rules.parse(rules))
    assert contest.run(100).share < 0.05
