"""The review's fitting and benchmark, and the sifting of puzzles, at a tiny size."""

import re
from functools import cache
from itertools import product

import pytest

pytest.importorskip("numba")
pytest.importorskip("torch")

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.review.data import read
from liarsdice.review.equity import Endings
from liarsdice.review.game import CHECKED
from liarsdice.review.grades import Grader
from liarsdice.review.opponents import KINDS, kind_of
from liarsdice.review.puzzles import Puzzle
from tools.benchmark.review import calibration, mistakes, readings
from tools.benchmark.review.one_die import one_die
from tools.training.bulk.game import view_of
from tools.training.bulk.line_ups import CLASSIC_MIX, WORLD_MIX
from tools.training.puzzles.sifting import holds_up
from tools.training.review.chances import after_losses
from tools.training.review.copies import weights
from tools.training.review.describing import kind_at
from tools.training.review.fit_critic import fit_critic
from tools.training.review.fit_equity import fit_equity
from tools.training.review.fit_holdings import fit_holdings
from tools.training.review.fit_stand_ins import fit_stand_ins
from tools.training.review.pool import PlayerPool
from tools.training.review.seating import Matches, learners_moves, with_odd_bids
from tools.training.review.stand_ins import COPIED, FOLDER, IMITATED, imitated_moves, real_policy

MIXES = {"classic": CLASSIC_MIX, "world": WORLD_MIX}


@cache
def tables_of(games):
    """Under every kind of rules among these games, with `YOU` to move."""
    pool, found = PlayerPool(2), []
    matches = Matches(pool, 60, mix=MIXES[games])
    for _, now in zip(range(20), matches.your_turns(), strict=False):
        found.append(now.copy())
        matches.play(np.arange(60), with_odd_bids(pool, now, learners_moves(pool, now), 0.2))
    return np.vstack(found)


@pytest.mark.parametrize("mix", MIXES.values(), ids=MIXES)
def test_fitting_gives_weights_of_the_shipped_shape(mix, monkeypatch):
    monkeypatch.setattr("tools.training.review.fit_stand_ins._TABLES", 64)
    pool = PlayerPool(0)
    assert (
        len(fit_stand_ins(pool, mix, positions=100, passes=6))
        == (FOLDER / "stand-ins.bin").stat().st_size
    )
    assert len(fit_equity(pool, mix, rounds=3, count=64, passes=2)) == len(read("equity"))
    assert len(fit_critic(pool, mix, turns=2, count=64)) == len(read("critic"))
    assert len(fit_holdings(pool, mix, cups=64, passes=1)) == len(read("holdings"))


@pytest.mark.parametrize("bot_id", COPIED)
def test_a_compiled_copy_weighs_every_move_as_the_real_player_does(bot_id):
    for table in tables_of("classic"):
        copied = zip(*weights(table, bot_id == "medium-1"), strict=True)
        assert {move: w for move, w in copied if w} == real_policy(table, kind_of(bot_id))


@pytest.mark.parametrize(
    ("games", "bot_id"), [*product(MIXES, IMITATED), *product(["world"], COPIED)]
)
def test_a_stand_in_makes_the_real_players_moves(games, bot_id):
    some, kind = tables_of(games)[::8], kind_of(bot_id)
    moves = imitated_moves(some, np.full(len(some), kind))
    assert np.mean([m in real_policy(t, kind) for t, m in zip(some, moves, strict=True)]) > 0.9


@pytest.mark.parametrize("games", MIXES)
def test_fitting_and_the_review_value_a_rounds_endings_alike(games):
    tables = tables_of(games)
    for table, lost, stake in zip(tables[::5], *after_losses(tables[::5]), strict=True):
        others = ((table[f.MOVER] + ahead) % table[f.SEATS] for ahead in range(1, table[f.SEATS]))
        endings = Endings(view_of(table), tuple(KINDS[kind_at(table, p)] for p in others))
        assert (endings.lost, endings.stake) == pytest.approx((lost, stake), abs=0.003)


def test_calibration_notices_forecasts_that_are_too_hopeful(monkeypatch, capsys):
    monkeypatch.setattr(calibration, "TABLES", {"Easy": "easy-1"})
    monkeypatch.setattr(
        calibration, "assess", lambda view, _: dict.fromkeys(view.legal_actions(), 0.95)
    )
    calibration.calibration(PlayerPool(1), 60, 2)
    gaps = re.findall(r"([+-][\d.]+) ±", capsys.readouterr().out)
    assert len(gaps) == len(CHECKED)
    assert max(map(float, gaps)) < -25


def test_advice_holds_up_when_played_out_and_advice_for_another_table_does_not(monkeypatch, capsys):
    def upheld():
        mistakes.mistakes(PlayerPool(1), 25)
        return sum(map(int, re.findall(r"(\d+) of 25", capsys.readouterr().out)))

    class Mistaken(Grader):
        def __init__(self, view, against):
            super().__init__(view, "master")
            self.against = Grader(view, against).against

    monkeypatch.setattr(mistakes, "CHECKED", [*CHECKED[:2], *CHECKED[4:6]])
    monkeypatch.setattr(mistakes, "TABLES", {"Easy": "easy-1"})
    assert upheld() >= 98
    monkeypatch.setattr(mistakes, "Grader", Mistaken)
    assert upheld() < 95


def test_raises_are_called_about_as_often_as_forecast(monkeypatch, capsys):
    monkeypatch.setattr(readings, "TABLES", {"Easy": "easy-1", "Sound": "sound"})
    readings.calls(PlayerPool(1), 100)
    called = capsys.readouterr().out.partition("Called")[2]
    for band in ("0–10%", "90–100%"):
        gaps = re.findall(r"([+-][\d.]+) ±", re.search(rf"\| {band}.*", called)[0])
        assert len(gaps) == 2
        assert max(abs(float(gap)) for gap in gaps) < 5


def test_values_agree_with_the_exact_ones_at_one_die_each(capsys):
    one_die(2, 0)
    actions, mean_error, *_ = capsys.readouterr().out.splitlines()[-1].strip("| ").split(" | ")
    assert int(actions) > 50
    assert float(mean_error) < 1


@pytest.mark.parametrize(
    ("line", "sound"),
    [
        ("1,3,1 236 1x1 > liar", False),  # Two 1s, the review's seventh choice, does better.
        ("1,4,3 245 1x3 2x2 3x3 3x4 3x6 > liar", False),  # So do bids that it thinks hopeless.
        ("5,5 23446 4x4 5x3 5x4 6x4 7x4 > liar", False),  # One hand in a thousand bids like this.
        ("1,2,1 2 1x6 2x6 3x6 > liar", True),
        ("1,1,3 166 2x3 3x3 > 3x6", True),
        ("1,1,3 166 2x3 3x3 > 3x6 liar", False),
    ],
)
def test_sifting_tries_every_move_on_enough_different_hands(line, sound):
    assert holds_up(PlayerPool(0), Puzzle.parse(line)) == sound
