"""The search for tricks, and Hard's training."""

from random import Random

import pytest

pytest.importorskip("numba")
pytest.importorskip("torch")

from numpy.random import default_rng

from liarsdice import Rules
from liarsdice.bots.v2.hard import weights
from tests.bots.test_tricks import views
from tools.benchmark.exploits.tricks import spelled
from tools.scripts.trick_moves import Doubt, Face, Size
from tools.scripts.tricks import Trick
from tools.training.bulk.export import model_of, network_bytes
from tools.training.hard import train
from tools.training.hard.bulk import SHAPES, hard_rival
from tools.training.hard.pool import Leaders, Pool, neighbour, random_trick
from tools.training.hard.search import Duels, search


def some_tricks(count):
    random = Random(1)
    return [neighbour(random_trick(random), random) for _ in range(count)]


def test_any_trick_of_the_family_is_legal():
    tricks = some_tricks(300)
    for number, view in enumerate(views()):
        for trick in tricks[number % 60 :: 60]:
            weights = trick.policy(view)
            assert weights and set(weights) <= set(view.legal_actions()), (trick, view)


def test_a_printed_trick_is_its_python():
    names = {kind.__name__: kind for kind in (Trick, Face, Size, Doubt)}
    assert all(eval(spelled(trick), names) == trick for trick in some_tricks(20))


def test_a_pool_climbs_towards_what_wins():
    def share(trick):
        return 0.2 + 0.2 * (trick.calls is Doubt.LATE) + 0.2 * trick.blur + 0.3 * trick.nerve

    pool = Pool(50, 1)
    first = max(map(share, pool.tricks))
    for _ in range(60):
        for place in pool.draw(20, evenly=0.2):
            pool.played[place] += 50
            pool.won[place] += 50 * share(pool.tricks[place])
        pool.climb()
    assert share(pool.tricks[pool.best(1)[0]]) > first + 0.03


def test_past_leaders_are_met_evenly_or_by_how_they_win():
    leaders = Leaders(5)
    leaders.add(some_tricks(2))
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


def test_training_repeats_itself_and_makes_a_player_that_the_search_can_meet(monkeypatch):
    for name, size in (("_SEARCH_MATCHES_A_TABLE", 2), ("_SEARCH_SIZE", 20), ("_SEARCH_STEPS", 2)):
        monkeypatch.setattr(train, name, size)
    recipe = train.RECIPES["spot-on"]._replace(rounds=10, tables=16, searches=1)
    first, second = (network_bytes(train.train(recipe, 1)) for _ in range(2))
    assert first == second
    duels = Duels(hard_rival(model_of(first, recipe.shape)), Rules.parse("pub+dice=2"))
    assert duels.score(Trick(calls=Doubt.ALWAYS, careful=False), 10).matches == 10
    assert len(search(duels, 40, 1, size=20, steps=2)) > 1
