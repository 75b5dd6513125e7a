"""The fitting and the benchmark, at a tiny size."""

import re
from statistics import fmean

import pytest

pytest.importorskip("numba")
pytest.importorskip("torch")

from liarsdice.bots import LEVELS, bot
from liarsdice.bots.master.network import Network
from liarsdice.review.data import read
from liarsdice.review.outlook import outlook
from liarsdice.review.replies import LEANINGS
from tools.master import game
from tools.master.league import every_rules
from tools.review import calibration, leanings, readings
from tools.review.fit_critic import fit_critic
from tools.review.fit_equity import fit_equity
from tools.review.fit_readers import fit_readers
from tools.review.medium import medium_weights
from tools.review.pool import MEDIUM, PlayerPool, roll, winners
from tools.review.rollouts import one_die


def test_fitting_gives_weights_of_the_shipped_shape():
    pool = PlayerPool(0)
    assert len(fit_equity(pool, rounds=2, count=64)) == len(read("equity"))
    fitted = fit_critic(pool, moves=2, count=64)
    assert len(fitted) == len(read("critic"))
    Network(fitted)
    for name, weights in fit_readers(pool, matches=5, passes=1).items():
        assert len(weights) == len(read(name))


def test_the_compiled_medium_weighs_every_move_as_the_real_one_does():
    pool, policy = PlayerPool(2), bot("medium-1").policy
    for number, rules in enumerate(every_rules()[::3]):
        table = game.new_table(rules, 2 + number // 2 % 5)[None]
        pool.seat(table, 0.0)
        table[0, game.WHO] = MEDIUM
        roll(table)

        def compare(_, tables, __, rules=rules):
            real = policy(game.view_of(tables[0], rules))
            weights = {move: w for move, w in enumerate(medium_weights(tables[0])) if w}
            assert weights == {game.move_of(action): w for action, w in real.items()}

        winners(table, pool.moves, compare)


def test_calibration_notices_forecasts_that_are_too_hopeful(monkeypatch, capsys):
    monkeypatch.setattr(
        calibration, "assess", lambda view: dict.fromkeys(view.legal_actions(), 0.95)
    )
    calibration.calibration(PlayerPool(1), 80)
    gap = re.search(r"90–100% \| (\S+)", capsys.readouterr().out)[1]
    assert float(gap) < -30


def test_raises_are_called_about_as_often_as_forecast(capsys):
    readings.calls(PlayerPool(1), 30)
    called = capsys.readouterr().out.partition("Costs a die")[0]
    for band in ("0–10%", "90–100%"):
        gaps = re.findall(r"([+-][\d.]+) ±", re.search(rf"\| {band}.*", called)[0])
        assert len(gaps) == 6
        assert max(abs(float(gap)) for gap in gaps[:4]) < 5


def test_easy_calls_as_often_as_forecast_only_once_it_is_known_to_be_next(monkeypatch):
    tried = list(leanings.answers("easy-1", 20, 1))

    def gap(next_bot):
        return fmean(a.called - outlook(a.view, a.bid, a.forecast, next_bot).called for a in tried)

    monkeypatch.setitem(LEANINGS, "refitted", leanings.fit_leaning("easy-1", 20, 0))
    assert abs(gap("easy-1")) < 0.05
    assert abs(gap("refitted")) < 0.05
    assert gap(None) > 0.15


def test_values_agree_with_the_exact_ones_at_one_die_each(capsys):
    one_die(2, 0)
    actions, mean_error, *_ = capsys.readouterr().out.splitlines()[-1].strip("| ").split(" | ")
    assert int(actions) > 50
    assert float(mean_error) < 1


def test_every_level_has_its_leanings():
    assert set(LEVELS.values()) <= set(LEANINGS)
