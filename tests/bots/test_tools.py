import pytest

from liarsdice import Match, Rules
from liarsdice.arena import Contest, load, turns
from tools.bots import report


@pytest.mark.parametrize("name", [*report.SPARRING, *report.NAIVE])
def test_a_sparring_style_plays_legally(name):
    # `load` checks every answer.
    policies = [load(f"tools.bots.sparring:{name}")] * 3
    for rules in ("spot-on+dice=2", "dudo+anyone-calls=yes+dice=2"):
        *_, last = turns(Match.start(rules, 3, "sparring"), policies)
        assert last.after.winner is not None


@pytest.mark.parametrize("name", report.NAIVE)
def test_a_naive_strategy_seldom_beats_medium(name):
    assert Contest(f"tools.bots.sparring:{name}", ("medium",) * 3, Rules()).run(40).wins < 4


def test_the_report_prints_every_table(capsys):
    report.main(["--scale", "0.0001", "--jobs", "1"])
    tables = capsys.readouterr().out.strip().split("\n\n")
    assert len(tables) == len(report.TABLES)
    assert all(len({row.count("|") for row in table.splitlines()}) == 1 for table in tables)


def test_tuning_is_seeded_and_moves_all_but_the_fixed_coefficients():
    pytest.importorskip("numpy")
    from tools.bots.tune import LEVELS, tune

    level = LEVELS["medium"]
    first, second = tune(level, batches=2, matches=10)
    assert [first, second] == list(tune(level, batches=2, matches=10))
    assert first["bid"] != second["bid"]
    assert set(second["holds"]) == {level.fixed["holds"]}
