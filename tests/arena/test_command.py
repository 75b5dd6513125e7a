import re
import sys
from argparse import ArgumentParser
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from liarsdice import Call, View
from liarsdice.arena import command, load
from liarsdice.engine import choose

DOCS = Path(__file__).parents[2] / "docs" / "library.md"
FIRST_BOT = r"`mybot.py`.*?```python\n(.*?)```"
POLICY = "from liarsdice import *\ndef policy(view):\n    "
WATCHER = """from liarsdice import bot
class Bot:
    def policy(self, view): return bot("easy").policy(view)
    """


@pytest.fixture
def arena(tmp_path, monkeypatch, capsys):
    """Run the command in a folder of its own, with `source` as mybot.py."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])

    def run(arguments, source=""):
        (tmp_path / "mybot.py").write_text(source)
        parser = ArgumentParser()
        command.add_arguments(parser)
        status = command.run(parser.parse_args(["--matches=8", "--jobs=1", *arguments.split()]))
        return status, *capsys.readouterr()

    yield run
    sys.modules.pop("mybot", None)
    load.cache_clear()


def test_the_documented_bot_gives_the_documented_result(arena):
    docs = DOCS.read_text("utf-8")
    source = re.search(FIRST_BOT, docs, re.DOTALL)[1]
    arguments, result = re.search(
        r"\$ liarsdice arena (mybot.*?)\n(.*?)```", docs, re.DOTALL
    ).groups()
    assert len(source.splitlines()) <= 10
    assert arena(f"{arguments} --jobs 2", source) == (0, result, "")


def test_the_documented_reader_gives_the_documented_result(arena):
    source, arguments, result = re.search(
        r"`reader.py`:\n\n```python\n(.*?)```.*?arena reader(.*?)\n(.*?)```",
        DOCS.read_text("utf-8"),
        re.DOTALL,
    ).groups()
    assert arena(f"mybot{arguments}", source) == (0, result.replace("reader:", "mybot:"), "")


@pytest.mark.parametrize("rules", ["bluff", "dahua", "dudo+anyone-calls=exact"])
def test_the_documented_bot_plays_other_rules(arena, rules):
    source = re.search(FIRST_BOT, DOCS.read_text("utf-8"), re.DOTALL)[1]
    assert arena(f"mybot:policy easy --rules {rules}", source)[0] == 0


@pytest.mark.parametrize(
    ("arguments", "table", "even"),
    [
        ("medium easy", "easy, easy, easy under wild-ones", "25.0%"),
        ("medium easy-1 --seats 2 --rules pub", "easy-1 under pub", "50.0%"),
        ("Medium Finch EASY", "finch, easy under wild-ones", "33.3%"),
        ("medium easy hard", "easy, hard under wild-ones", "33.3%"),
    ],
)
def test_the_table_is_laid_as_asked(arena, arguments, table, even):
    status, out, _ = arena(arguments)
    assert status == 0
    assert out.startswith(f"medium against {table}\n")
    assert out.endswith(f"even is {even}\n")


@pytest.mark.parametrize("name", ["Mine", "mine", "policy"])
def test_a_bot_is_a_class_an_object_or_a_function(arena, name):
    source = (
        "from liarsdice import bot\n"
        "class Mine:\n    def policy(self, view): return bot('easy').policy(view)\n"
        "mine = Mine()\npolicy = mine.policy\n"
    )
    assert "won 2 of 8 matches" in arena(f"mybot:{name} easy", source)[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("expert easy", "choose easy, medium, hard, master"),
        ("easy easy --rules poker", "unknown rules 'poker'"),
        ("easy easy --seats 1", "2 to 6 seats, not 1"),
        ("easy easy --seats 99999999999999", "2 to 6 seats"),
        ("easy easy easy easy easy easy easy", "2 to 6 seats, not 7"),
        ("easy easy easy --seats 4", "2 opponents make 3 seats, not 4"),
        ("easy easy --matches 0", "matches run from 1"),
        ("easy easy --matches 1000001", "to 1,000,000"),
        ("easy easy --jobs 0", "jobs run from 1"),
        ("easy easy --seed=", "a seed is 1 to 50"),
        ("absent:policy easy", "No module named 'absent'"),
        ("mybot:absent easy", "no attribute 'absent'"),
        ("mybot: easy", "write mybot:policy"),
        ("mybot.py:policy easy", "write mybot:policy"),
        ("bots/mybot:policy easy", "write mybot:policy"),
        ("mybot:__name__ easy", "not a function"),
        ("easy hard --rules pub+double=yes", "easy-1 does not play pub+double=yes"),
    ],
)
def test_a_bad_argument_gets_one_plain_line(arena, arguments, cause):
    status, out, error = arena(arguments)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def policy(", "cannot load mybot:policy: SyntaxError"),
        ("raise SystemExit", "cannot load mybot:policy: SystemExit"),
        (POLICY + "return 1 // 0", 'mybot.py", line 3, in policy'),
        (POLICY + "return None", "expected an action, or a dict of actions and weights, not None"),
        (POLICY + "return Bid(99, 2)", "cannot bid 99x2"),
        (POLICY + "return {}", "offered no action"),
        (POLICY + "return {'4x5': 1}", "a Bid or a Call, not '4x5'"),
        (POLICY + "return {Bid(9.0, 2): 1}", "a bid is two ints"),
        (POLICY + "return {Bid(99, 2): 1}", 'bad answer at "wild-ones '),
        (POLICY + "return {Call.CALZA: 1}", "cannot say calza"),
        (POLICY + "return {view.legal_actions()[0]: -0.5}", "is -0.5, not a number of 0 or more"),
        (POLICY + "return {view.legal_actions()[0]: float('nan')}", "is nan, not a number"),
        (POLICY + "return {view.legal_actions()[0]: 1e999}", "is inf, not a number"),
        (POLICY + "return {view.legal_actions()[0]: '1'}", "is '1', not a number"),
        (POLICY + "return {view.legal_actions()[0]: 0}", "no action with a weight above 0"),
    ],
)
def test_a_faulty_bot_is_told_what_it_did(arena, source, cause):
    status, out, error = arena("mybot:policy easy", source)
    assert (status, out) == (2, "")
    assert cause in error


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (WATCHER + "def on_reveal(self, *told): 1 // 0", 'mybot.py", line 4, in on_reveal'),
        (WATCHER + "def on_reveal(self): pass", "failed in on_reveal, after liar at "),
        (WATCHER + "on_reveal = None", "not callable"),
        (WATCHER + "on_reveal = print\n    def __init__(self, a): pass", "cannot load mybot:Bot"),
        (WATCHER + "on_reveal = print\nBot = Bot()\nBot.lazy = (n for n in [])", "cannot load"),
        ("class Bot:\n    on_reveal = print", "has no policy method"),
        ("def Bot(view): pass\nBot.on_reveal = print", "must be a method of a class"),
    ],
)
def test_a_faulty_watcher_is_told_what_it_did(arena, source, cause):
    status, out, error = arena("mybot:Bot easy", source)
    assert (status, out) == (2, "")
    assert cause in error


@pytest.mark.parametrize(
    ("body", "cause"),
    [("return {}", "offered no action"), ("import os; os._exit(1)", "a process died")],
)
def test_a_fault_in_another_process_is_reported(arena, body, cause):
    status, _, error = arena("mybot:policy easy --matches 200 --jobs 2", POLICY + body)
    assert status == 2
    assert cause in error


def test_an_interruption_ends_it_quietly(arena):
    result = arena("mybot:policy easy", POLICY + "raise KeyboardInterrupt")
    assert result == (130, "", "liarsdice arena: interrupted\n")


def test_a_pipe_of_the_bots_own_that_breaks_is_its_fault(arena):
    status, _, errors = arena("mybot:policy easy", POLICY + "raise BrokenPipeError")
    assert status == 2
    assert "mybot:policy failed at" in errors


def single(view):
    return view.legal_actions()[-1]


def floats(view):
    return dict(zip(view.legal_actions(), [0.0, 1e-300, 0.1, Fraction(3, 10)], strict=False))


def test_a_bot_may_answer_with_one_action_or_with_any_numbers():
    view = View.parse("pub 5,5 12446 2x2")
    assert load(f"{__name__}:single")(view) == {Call.LIAR: 1}
    weights = load(f"{__name__}:floats")(view)
    drawn = Counter(str(choose("seed", number, view, weights)) for number in range(2000))
    assert drawn.keys() == {"2x5", "2x6"}
    assert 440 < drawn["2x5"] < 560
