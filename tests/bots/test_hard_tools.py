"""The search for habits, and Hard's training."""

import os
import subprocess
import sys
from random import Random

import pytest

pytest.importorskip("numba")
pytest.importorskip("torch")

from numpy.random import default_rng

from liarsdice.bots.v2.hard import weights
from tests.bots.test_habits import views
from tools.bots.bulk import SHAPES
from tools.bots.habit_moves import Doubt, Face, Size
from tools.bots.habits import Habit
from tools.bots.pool import Leaders, Pool, neighbour, random_habit
from tools.bots.search import spelled
from tools.build.workspace import ROOT
from tools.master.export import model_of, network_bytes


def some_habits(count):
    random = Random(1)
    return [neighbour(random_habit(random), random) for _ in range(count)]


def test_any_habit_of_the_family_is_legal():
    habits = some_habits(300)
    for number, view in enumerate(views()):
        for habit in habits[number % 60 :: 60]:
            weights = habit.policy(view)
            assert weights and set(weights) <= set(view.legal_actions()), (habit, view)


def test_a_printed_habit_is_its_python():
    names = {kind.__name__: kind for kind in (Habit, Face, Size, Doubt)}
    assert all(eval(spelled(habit), names) == habit for habit in some_habits(20))


def test_a_pool_climbs_towards_what_wins():
    def share(habit):
        return 0.2 + 0.2 * (habit.calls is Doubt.LATE) + 0.2 * habit.blur + 0.3 * habit.nerve

    pool = Pool(50, 1)
    first = max(map(share, pool.habits))
    for _ in range(60):
        for place in pool.draw(20, evenly=0.2):
            pool.played[place] += 50
            pool.won[place] += 50 * share(pool.habits[place])
        pool.climb()
    assert share(pool.habits[pool.best(1)[0]]) > first + 0.03


def test_past_leaders_are_met_evenly_or_by_how_they_win():
    leaders = Leaders(5)
    leaders.add(some_habits(2))
    leaders.won[1] = leaders.played[1]
    evenly, focused = (list(leaders.draw(1000, focus, default_rng(1))) for focus in (0, 12))
    assert (set(evenly), 400 < evenly.count(1) < 600, focused.count(1) > 980) == (
        {0, 1},
        True,
        True,
    )


@pytest.mark.parametrize("name", SHAPES)
def test_the_search_can_load_each_shipped_network(name):
    assert network_bytes(model_of(weights(name), SHAPES[name])) == weights(name)


def test_training_repeats_itself_and_makes_a_player_that_the_search_can_meet():
    script = """
from liarsdice import Rules
from tools.bots import bulk, habits, search, train
from tools.master.export import model_of, network_bytes

train._SEARCH_MATCHES_A_TABLE, train._SEARCH_SIZE, train._SEARCH_STEPS = 2, 20, 2
recipe = train.RECIPES["spot-on"]._replace(rounds=10, tables=16, searches=1)
first, second = (network_bytes(train.train(recipe, 1)) for _ in range(2))
assert first == second
duels = search.Duels(bulk.hard_rival(model_of(first, recipe.shape)), Rules.parse("pub+dice=2"))
assert duels.score(habits.Habit(calls=habits.Doubt.ALWAYS, careful=False), 10).matches == 10
assert len(search.search(duels, 40, 1, size=20, steps=2)) > 1
"""
    # Compiling would take ten times as long as so few rounds do.
    plain = {**os.environ, "NUMBA_DISABLE_JIT": "1", "PYTHONPATH": str(ROOT / "src")}
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=plain, check=True)
