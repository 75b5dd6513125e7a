from random import Random

import pytest

from liarsdice.bots import REGULARS
from liarsdice.rating import RATINGS, START, Rating, history, margin
from liarsdice.rating.player import FLOOR
from tools.benchmark import rating


def test_the_worked_example_of_glickmans_paper():
    games = [(Rating(1400, 30), True), (Rating(1550, 100), False), (Rating(1700, 300), False)]
    value, deviation, volatility = Rating(1500, 200, 0.06).after(games)
    # The paper rounds as it goes.
    assert (value, deviation) == pytest.approx((1464.06, 151.52), abs=0.01)
    assert 0.05999 <= volatility < 0.06


def test_a_run_of_upsets_raises_the_volatility():
    assert Rating(1500, 50, 0.06).after([(Rating(2000), True)] * 10).volatility > 0.061


def test_every_regular_is_rated_above_the_one_before():
    ratings = [RATINGS[bot_id] for bot_id in REGULARS.values()]
    assert ratings == sorted(set(ratings))


def test_a_history_has_the_start_and_each_duel_in_the_order_played():
    duels = [("finch-1", True), ("finch-1", False), ("finch-1", True)]
    ratings = history(duels)
    assert ratings[0] == START
    assert [(round(r.value), margin(r)) for r in ratings[1:]] == [
        (1211, 460),
        (1030, 400),
        (1110, 350),
    ]
    assert history(duels[:2]) == ratings[:3]
    assert history(reversed(duels[:2]))[-1] != ratings[2]


def test_an_opponent_from_a_later_release_is_left_out():
    assert history([("zora-9", True), ("otto-1", False)]) == history([("otto-1", False)])


@pytest.mark.parametrize("opponent", ["finch-1", "zora-1"])
@pytest.mark.parametrize("won", [True, False])
def test_an_endless_streak_moves_one_way_and_stays_sane(opponent, won):
    ratings = history([(opponent, won)] * 3000)
    values = [rating.value for rating in ratings]
    assert values == sorted(values, reverse=not won)
    assert FLOOR <= values[-1] < 3500
    assert max(rating.deviation for rating in ratings) < 350


def test_a_player_of_fixed_strength_settles_and_the_margin_is_honest():
    random, low, high = Random(1), RATINGS["finch-1"], RATINGS["zora-1"]
    strengths = [low + (high - low) * n / 100 for n in range(100)]
    players = [rating.errors(strength, 0, START, random) for strength in strengths]
    for checked in zip(*players, strict=True):
        assert rating.honesty(checked) > 0.88
    settled = [player[rating.CHECKS.index(100)] for player in players]
    assert sum(abs(error) < 100 for error, _ in settled) > 88
    assert max(shown for _, shown in settled) <= 140
