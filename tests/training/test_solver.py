import pytest

pytest.importorskip("numba")
pytest.importorskip("torch")

import torch

from liarsdice.bots.master import Master, endgame
from liarsdice.rules import Rules
from tools.training.master.duel import Duel
from tools.training.master.solutions import Recipe, solution_of
from tools.training.master.solve import solve


@pytest.fixture(autouse=True)
def as_when_solving():
    """Without this, some processors take twice as long over chances that are next to 0."""
    torch.set_flush_denormal(True)
    yield
    torch.set_flush_denormal(False)


@pytest.mark.parametrize(
    ("rules", "value", "iterations"),
    [
        ("wild-ones", -1 / 18, 200),
        ("spot-on", 0, 1500),
        ("pub", -7 / 327, 600),
        ("pub+ones=wild-high", -7 / 258, 800),
    ],
)
def test_the_solver_finds_the_known_value_of_one_die_each(rules, value, iterations):
    duel = Duel(Rules.parse(rules), (1, 1), 5)
    opener, other = duel.best_responses(solve(duel, iterations))
    # The true value lies between what the two seats' policies guarantee.
    assert value - 5e-4 < -other <= value + 1e-6
    assert value - 1e-6 <= opener < value + 5e-4


def test_the_best_response_scores_random_play_as_openspiel_does():
    duel = Duel(Rules.parse("pub+ones=wild-high"), (1, 1), 1)
    uniform = duel.policy_of(lambda view: dict.fromkeys(view.legal_actions(), 1))
    assert duel.exploitability(uniform) == pytest.approx(0.780744, abs=1e-6)


def test_a_solution_is_played_just_as_it_was_solved(monkeypatch):
    rules = Rules.parse("spot-on")
    solution, gain = solution_of(rules, (1, 2), Recipe(2, 30, 0.01, range(20, 22)))
    monkeypatch.setattr(endgame, "_solution", lambda name: solution)
    duel = Duel(rules, (1, 2), 2)
    assert duel.exploitability(duel.policy_of(endgame.solved_policy)) == pytest.approx(gain)


@pytest.mark.parametrize(("rules", "counts"), [("wild-ones", (2, 1)), ("spot-on", (1, 2))])
def test_the_shipped_solutions_hold_at_one_die_against_two(rules, counts):
    duel = Duel(Rules.parse(rules), counts, 4)
    assert 0 <= duel.exploitability(duel.policy_of(Master().policy)) <= 0.01
