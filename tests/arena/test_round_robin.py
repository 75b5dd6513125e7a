import json
import re
from itertools import combinations
from math import exp, log
from pathlib import Path
from random import Random

import pytest

from liarsdice import Rules, cli
from liarsdice.arena import Score
from liarsdice.arena.bradley_terry import fit
from liarsdice.arena.round_robin import round_robin

HERE = Path(__file__).parent
SHORT = Rules.parse("wild-ones+dice=1")


def broken(view):
    raise AssertionError("a match was played")


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    return lambda words: (
        cli.main(["round-robin", "--jobs=1", *words.split()]),
        *capsys.readouterr(),
    )


def score(wins, matches):
    return Score(1, (1,) * wins + (0,) * (matches - wins))


def test_the_documented_command_prints_the_standings_and_writes_version_1(command):
    docs = (HERE.parents[1] / "docs" / "library.md").read_text("utf-8")
    words, shown = re.search(r"\$ liarsdice round-robin (.*?)\n(.*?)```", docs, re.DOTALL).groups()
    assert command(words) == (0, shown, "")
    written, fixture = Path("standings.json"), HERE / "standings-v1.json"
    assert json.loads(written.read_text()) == json.loads(fixture.read_text())


def test_neither_the_processes_nor_the_order_of_names_changes_anything():
    names = ["medium", "zora", "easy"]
    assert round_robin(names, SHORT, 12, jobs=2) == round_robin(names[::-1], SHORT, 12, jobs=1)


def test_our_players_may_be_named_in_any_case(command):
    assert command("Finch EASY --matches 4") == command("finch easy --matches 4")


def test_two_players_are_apart_by_the_log_of_the_odds():
    (first, error), (second, _) = fit(2, {(0, 1): score(300, 400)})
    assert (first, second) == pytest.approx((log(300.5 / 100.5) / 2, -first))
    assert error == pytest.approx((400 * 0.75 * 0.25) ** -0.5 / 2, rel=0.01)


def test_related_matches_widen_the_interval_and_leave_the_rating():
    related = Score.of_meetings([[True] * 20] * 15 + [[False] * 20] * 5)
    (plain, narrow), _ = fit(2, {(0, 1): score(300, 400)})
    (same, wide), _ = fit(2, {(0, 1): related})
    assert (same, wide) == pytest.approx((plain, narrow * 20**0.5), rel=0.01)


@pytest.mark.parametrize("matches", [2, 1000])
def test_perfect_scores_are_finite_and_in_order(matches):
    fitted = fit(8, dict.fromkeys(combinations(range(8), 2), score(matches, matches)))
    strengths = [strength for strength, _ in fitted]
    assert strengths == sorted(set(strengths), reverse=True)
    assert all(abs(strength) < 30 and 0 < error < 3 for strength, error in fitted)


def test_the_intervals_cover_the_true_strengths():
    random, truth, covered = Random(1), [-1.0, -0.2, 0.3, 0.9], []
    for _ in range(200):
        scores = {}
        for a, b in combinations(range(4), 2):
            chance = 1 / (1 + exp(truth[b] - truth[a]))
            scores[a, b] = score(sum(random.random() < chance for _ in range(60)), 60)
        pairs = zip(fit(4, scores), truth, strict=True)
        covered += [abs(found - true) < 1.96 * error for (found, error), true in pairs]
    assert 0.92 < sum(covered) / len(covered) < 0.98


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "2 to 40 players, not 1"),
        ("easy " * 40, "2 to 40 players, not 41"),
        ("easy easy", "easy and easy are the same player"),
        ("zora medium zora-1", "zora and zora-1 are the same player"),
        ("expert", "unknown computer player 'expert'"),
        ("zzz:policy", "No module named 'zzz'"),
        ("easy --matches 0", "from 1 to 1,000,000, not 0"),
        ("easy hard --matches 400000", "from 1 to 333,333"),
        ("easy --seed=", "a seed is 1 to 50"),
        ("easy --rules poker", "unknown rules"),
        ("easy --json .", "cannot write .: "),
        ("easy --json absent/out.json", "cannot write absent/out.json: "),
        ("easy --json=", "--json needs a file"),
        ("easy --json hard", "--json needs a file"),
    ],
)
def test_bad_input_gets_one_plain_line_before_any_match(command, words, cause):
    status, out, error = command(f"{__name__}:broken {words}")
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error


def test_a_round_robin_that_fails_leaves_files_as_they_were(command, tmp_path):
    (tmp_path / "old.json").write_text("kept")
    for name in ("old.json", "new.json"):
        assert "a match was played" in command(f"{__name__}:broken easy --json {name}")[2]
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.json": "kept"}
