"""The fitting and the benchmark, at a tiny size."""

import re

import pytest

pytest.importorskip("numba")
pytest.importorskip("torch")

from liarsdice.bots.master.network import Network
from liarsdice.review.data import read
from tools.review import calibration
from tools.review.company import Company
from tools.review.fit_critic import fit_critic
from tools.review.fit_equity import fit_equity
from tools.review.rollouts import one_die


def test_fitting_gives_weights_of_the_shipped_shape():
    company = Company(0)
    assert len(fit_equity(company, rounds=2, count=64)) == len(read("equity"))
    fitted = fit_critic(company, moves=2, count=64)
    assert len(fitted) == len(read("critic"))
    Network(fitted)


def test_calibration_notices_forecasts_that_are_too_hopeful(monkeypatch, capsys):
    monkeypatch.setattr(
        calibration, "assess", lambda view: dict.fromkeys(view.legal_actions(), 0.95)
    )
    calibration.calibration(Company(1), 80)
    gap = re.search(r"90–100% \| \d+ \| (\S+)", capsys.readouterr().out)[1]
    assert float(gap) < -30


def test_values_agree_with_the_exact_ones_at_one_die_each(capsys):
    one_die(2, 0)
    actions, mean_error, *_ = capsys.readouterr().out.splitlines()[-1].strip("| ").split(" | ")
    assert int(actions) > 50
    assert float(mean_error) < 1
