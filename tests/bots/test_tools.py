"""The scripts, and the reports that set the computer players against them."""

from random import Random

import pytest

from liarsdice import Match, Rules, View
from liarsdice.arena import Contest, load, turns
from tests.bots.test_tricks import views
from tools.benchmark.players import levels, master, regulars
from tools.benchmark.reports import print_reports
from tools.scripts.counters import honest_counter, random_counter

MINDLESS = [f"tools.scripts.mindless:{name}" for name in levels.MINDLESS]
COUNTERS = [f"tools.scripts.counters:{name}" for name in levels.COUNTERS]
NEWER = ("bluff", "dahua+lives=2", "dudo+anyone-calls=exact+palifico=open+dice=2")


@pytest.mark.parametrize("name", [*COUNTERS, *MINDLESS])
def test_a_script_plays_legally(name):
    # `load` checks every answer.
    policies = [load(name)] * 3
    for rules in ("spot-on+dice=2", "dudo+anyone-calls=yes+dice=2", *NEWER):
        *_, last = turns(Match.start(rules, 3, "sparring"), policies)
        assert last.after.winner is not None


@pytest.mark.parametrize(
    ("position", "action"),
    [("22333 3x4", "3x3z"), ("11333 2x4z", "5x3"), ("12356 5x6", "liar"), ("22356 4x4z", "double")],
)
def test_an_honest_counter_goes_zhai_and_back_and_doubles_when_nearly_sure(position, action):
    view = View.parse(f"dahua 5,5 {position}")
    assert list(map(str, honest_counter(view))) == [action]


def test_an_honest_counter_minds_how_far_off_a_bid_may_be():
    dear, flat = (View.parse(f"{rules} 5,5 12345 4x3") for rules in ("bluff", "bluff+loss=one"))
    assert [*map(str, honest_counter(dear)), *map(str, honest_counter(flat))] == ["liar", "4x5"]


def test_any_counter_to_tune_on_plays_legally():
    random = Random(1)
    for view in views():
        assert set() < set(random_counter(random, 0.4)(view)) <= set(view.legal_actions())


@pytest.mark.parametrize("name", MINDLESS)
def test_a_mindless_script_seldom_beats_medium(name):
    assert Contest(name, ("medium",) * 3, Rules()).run(40).wins < 4


def test_the_reports_are_printed_as_markdown(capsys, monkeypatch):
    # Rows differ only in who plays, and other tests play every script and every preset.
    monkeypatch.setattr(levels, "COUNTERS", levels.COUNTERS[:1])
    monkeypatch.setattr(master, "COUNTERS", levels.COUNTERS)
    monkeypatch.setattr(levels, "GAMES", ["pub"])
    monkeypatch.setattr(levels, "_MEASURED", ["spot-on", "dahua"])
    monkeypatch.setattr(levels, "MATCHES", {"dudo": 1, "bluff": 1})
    for module in (master, regulars):
        monkeypatch.setattr(module, "WORLD_RULES", ["dahua"])
    monkeypatch.setattr(regulars, "OPPOSITES", regulars.OPPOSITES[:1])
    reports = [*levels.REPORTS, master.master_levels, master.master_world]
    reports += [regulars.styles, regulars.ladder, regulars.ladder_world]
    reports += [regulars.zora_switches, regulars.zora_crowds]
    print_reports("", reports, ["--scale", "0.0001", "--jobs", "1"])
    printed = capsys.readouterr().out.strip().split("\n\n")
    assert len(printed) == len(reports)
    assert all(len({row.count("|") for row in each.splitlines()}) == 1 for each in printed)
    assert "| 3 `master-1` | 1 |" in printed[len(levels.REPORTS)]
