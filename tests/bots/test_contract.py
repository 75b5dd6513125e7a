"""What every level promises, under the rules that it supports."""

import ast
import subprocess
import sys
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

import pytest

import liarsdice.bots
from liarsdice import Call, Match, Rules, View, bot
from liarsdice.arena import turns
from liarsdice.bots import LEVELS as CURRENT
from liarsdice.bots import REGULARS, level_of, supports
from liarsdice.rules import PRESETS
from tests.bots.positions import LEVELS, check_weights, every_rules, wander


def check_policy(level, view):
    weights = bot(level).policy(view)
    check_weights(view, weights)
    return weights


def test_play_is_legal_sane_and_blind_under_many_combinations():
    random, seen = Random(1), set()
    for number, rules in enumerate(every_rules()):
        moments = list(wander(rules, 2 + number % 5, str(number)))
        special = [match for match in moments if match.now.palifico][-2:]
        for match in random.choices(moments, k=4) + special:
            rerolled = tuple(
                hand if seat == match.turn else tuple(random.choices(range(1, 7), k=len(hand)))
                for seat, hand in enumerate(match.hands)
            )
            view, other = match.view(), replace(match, hands=rerolled, seed="other").view()
            seen.add((view.palifico, view.out_of_turn))
            for level in LEVELS:
                assert check_policy(level, view) == bot(level).policy(other)
    assert len(seen) == 4


@pytest.mark.parametrize(
    ("preset", "counts"),
    [
        *product([name for name in PRESETS if name != "dahua"], ["1,1", "1,5", "5,1"]),
        *product(PRESETS, ["5,5,5,5,5,5"]),
        ("dahua+dice=1", "1,1"),
        ("dahua", "5,5"),
    ],
)
def test_every_bid_of_the_ranking_has_an_answer(preset, counts):
    hand = "11146"[: int(counts.split(",")[1])]
    opening = View.parse(f"{preset} {counts} {'2' * int(counts[0])}")
    for bid in opening.legal_bids()[:: 1 if len(counts) == 3 else 7]:
        for level in LEVELS:
            check_policy(level, View.parse(f"{preset} {counts} {hand} {bid}"))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bid_that_must_lose_is_never_made(level):
    assert set(check_policy(level, View.parse("pub 1,1 2 1x5 2x1 2x2"))) == {Call.LIAR}


def test_the_longest_round_has_an_answer():
    bids = View.parse("pub 5,5,5,5,5,5 11111").legal_bids()
    view = View.parse(f"pub 5,5,5,5,5,5 11111 {' '.join(map(str, bids))}")
    assert all(Call.LIAR in check_policy(level, view) for level in LEVELS)


@pytest.mark.parametrize("rules", [*PRESETS, "dudo+anyone-calls=yes"])
def test_the_levels_play_a_match_out_together(rules):
    policies = [bot(level).policy for level in LEVELS * 2]
    *_, last = turns(Match.start(Rules.parse(rules), 6, "together"), policies)
    assert sum(map(bool, last.after.counts)) == 1


@pytest.mark.parametrize("level", LEVELS)
def test_a_caller_may_keep_and_change_a_policy(level):
    view = View.parse("wild-ones 5,5,5 14456 3x4 4x4")
    first = bot(level).policy(view)
    kept = dict(first)
    first.clear()
    assert bot(level).policy(view) == kept


@pytest.mark.parametrize("name", [*CURRENT, *REGULARS, "hard-1", "master-1"])
def test_rules_that_nobody_was_made_for_are_refused(name):
    view = View.parse("pub+double=yes 5,5 14456 9x2")
    assert not supports(view.rules)
    with pytest.raises(ValueError, match=r"the computer players do not play pub\+double=yes"):
        bot(name).policy(view)


def test_hard_asks_its_networks_only_about_classic_rules():
    for rules, classic in [("pub", True), ("pub+lives=2", False), ("bluff", False)]:
        view = View.parse(f"{rules} 5,5 14456 2x3")
        assert (bot("hard-2").policy(view) != bot("hard-1").policy(view)) == classic


def test_no_level_or_regular_decides_in_floats():
    folder = Path(liarsdice.bots.__file__).parent
    for path in [*folder.glob("v?/*.py"), *folder.glob("regulars/*.py")]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            assert not isinstance(node, ast.Div), path
            assert not isinstance(getattr(node, "value", None), float), path


def test_a_level_names_its_current_id():
    assert [bot(level).id for level in LEVELS] == ["easy-1", "medium-1", "hard-2"]
    assert bot("medium-1").id == "medium-1"
    assert {level_of(bot_id): bot_id for bot_id in CURRENT.values()} == CURRENT


@pytest.mark.parametrize("find", [bot, level_of])
@pytest.mark.parametrize("name", ["", "Hard", "medium-2", "medium-"])
def test_an_unknown_name_is_told_the_choices(find, name):
    with pytest.raises(ValueError, match=r"choose easy, medium, hard, master, finch, .*, easy-1"):
        find(name)


def test_hard_and_master_are_not_imported_until_they_are_asked_for():
    script = (
        "import sys; from liarsdice.bots import bot, level_of; bot('medium'); level_of('master-1');"
        "sys.exit(bool({'liarsdice.bots.master', 'liarsdice.bots.v1.hard'} & {*sys.modules}))"
    )
    source = Path(liarsdice.__file__).parents[1]
    assert subprocess.run([sys.executable, "-c", script], cwd=source).returncode == 0
