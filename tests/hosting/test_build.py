"""What goes into the page, and how the build refuses what cannot."""

import gzip
import json
import marshal
import subprocess
import sys
from dataclasses import fields
from types import ModuleType

import pytest

from tools.build import toolchain, workspace
from tools.build.archives import page_texts, python_archives
from tools.build.bundles import NOT_SENT
from tools.build.bytecode import library_sources
from tools.build.imports import check_imports, needed_imports
from tools.build.in_pyodide import HEADER, bytecode
from tools.build.workspace import ROOT, BuildError, cached


@pytest.fixture(scope="module")
def contents():
    def names(data):
        return set(json.loads(gzip.decompress(data).partition(b"\n")[0]))

    return {name: names(data) for name, data in python_archives().files.items()}


def test_every_module_of_the_game_is_sent_once_as_bytecode(contents):
    modules = {
        path.relative_to(ROOT / "src").as_posix()
        for path in (ROOT / "src").glob("liarsdice/**/*.py")
    }
    sent = [
        path[:-1]
        for name in contents
        for path in contents[name]
        if path.startswith("liarsdice/") and path.endswith(".pyc")
    ]
    assert sorted(sent) == sorted(path for path in modules if not path.startswith(NOT_SENT))


def test_master_and_the_review_come_only_with_the_features_that_need_them(contents):
    assert "liarsdice/bots/master/data/duel.bin" in contents["players.bin"]
    assert "liarsdice/review/data/critic.bin" in contents["coach.bin"]
    needing = {name for name, files in python_archives().bundles.items() if "players.bin" in files}
    assert needing == {"players", "coach", "board", "practice", "review"}


def test_a_features_code_templates_and_styles_come_together(contents):
    screen = "liarsdice/features/cup/screen.pyc"
    assert {screen, "liarsdice/site/screens/cup/cup.html", "cup.css"} <= contents["cup.bin"]


def test_zipfile_and_email_wait_until_a_chat_needs_them(contents):
    for module in ("zipfile/__init__.pyc", "email/message.pyc", "shutil.pyc"):
        assert [name for name in contents if module in contents[name]] == ["unpackers.bin"]


def test_the_library_is_pruned(contents):
    sent = set().union(*contents.values())
    assert "fractions.pyc" in sent
    assert not {"argparse.pyc", "ssl.pyc", "unittest/__init__.pyc"} & sent
    assert not {"subprocess.pyc", "logging/__init__.pyc", "locale.pyc"} & sent
    assert "pyscript/web.pyc" not in sent


def test_no_encoding_is_sent_whose_table_is_blanked(contents):
    sent = [path[:-1] for paths in contents.values() for path in paths if "encodings/" in path]
    assert sent
    assert not [path for path in sent if b"_multibytecodec" in library_sources()[path]]


def test_python_starts_without_the_modules_that_only_the_game_needs(contents):
    assert {"typing.pyc", "snippets.bin"} <= contents["library.bin"]
    assert {"fractions.pyc", "pyscript/__init__.pyc"} <= contents["game.bin"]


def test_the_first_download_stays_small():
    """What no first move needs belongs in a bundle."""
    files = python_archives().files
    assert sum(len(files[f"{name}.bin"]) for name in ("library", "game", "words-en")) < 850_000


START = """
import sys
from liarsdice.app import App
from liarsdice.store import MemoryStorage
from liarsdice.ui.device import Device
from liarsdice.ui.messages import Navigate
from datetime import date
from json import load

class Clock:
    today = lambda _: date(2026, 12, 25)
    now = ticks = seconds_to_midnight = lambda _: 1

App(load(sys.stdin).get, Device(Clock(), ""), MemoryStorage()).handle(Navigate(sys.argv[1]))
print(*(name for name in sys.modules if name.startswith("liarsdice")))
"""


@pytest.mark.parametrize(("address", "most"), [("", 155), ("daily", 170)])
def test_a_start_imports_few_modules(address, most):
    """Each costs a phone about 2 ms. Import what no first move needs inside its function."""
    texts = json.dumps({path: data.decode() for path, data in page_texts().items()})
    command = [sys.executable, "-c", START, address]
    done = subprocess.run(command, input=texts, cwd=ROOT / "src", capture_output=True, text=True)
    assert 100 < len(done.stdout.split()) <= most, done.stderr or done.stdout


TYPED = """
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, NamedTuple

class Pair(NamedTuple):
    first: Unknown
    second: Unknown = 2

@dataclass
class Box:
    most: ClassVar[int] = 9
    size: Unknown
    _: KW_ONLY
    lid: bool = True

def double(number: Unknown) -> Unknown:
    twice: Unknown = 2 * number
    return twice
"""


def test_our_bytecode_has_no_types_and_keeps_each_field(monkeypatch):
    monkeypatch.setitem(sys.modules, "typed", ModuleType("typed"))
    code, made = bytecode("liarsdice/typed.py", TYPED), vars(sys.modules["typed"])
    exec(marshal.loads(code.removeprefix(HEADER)), made)
    assert b"Unknown" not in code
    assert (made["Pair"](1)._asdict(), made["double"](4)) == ({"first": 1, "second": 2}, 8)
    assert [it.name for it in fields(made["Box"])] == ["size", "lid"]


@pytest.mark.parametrize(
    ("source", "needed"),
    [
        ("def later():\n    import csv", "csv"),
        ("from xml.dom import minidom", "xml.dom.minidom"),
        ("from datetime import date\ndate.strptime('1', '%d')", "_strptime"),
        ("import pathlib", "shutil"),
        ("import difflib, traceback", "difflib"),
    ],
)
def test_the_library_follows_the_games_imports(source, needed):
    assert needed in needed_imports({"game.py": source.encode()})


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import numpy", "game.py imports numpy"),
        ("import socket", "game.py imports socket"),
        ("from liarsdice import arena", "game.py imports liarsdice.arena"),
        ("\nif", "game.py, line 2"),
    ],
)
def test_what_would_fail_in_the_page_fails_the_build(source, cause):
    with pytest.raises(BuildError, match=cause):
        check_imports({"game.py": source.encode()}, NOT_SENT)


def test_an_interrupted_step_leaves_nothing_to_be_reused(tmp_path, monkeypatch):
    monkeypatch.setattr(workspace, "CACHE", tmp_path)

    def interrupted(folder):
        (folder / "half").touch()
        raise BuildError

    with pytest.raises(BuildError):
        cached("step", "key", interrupted)
    folder = cached("step", "key", lambda folder: (folder / "whole").touch())
    assert [path.name for path in cached("step", "key", interrupted).iterdir()] == ["whole"]
    assert list(folder.parent.iterdir()) == [folder]


def test_of_two_builds_at_once_the_first_result_stands(tmp_path, monkeypatch):
    monkeypatch.setattr(workspace, "CACHE", tmp_path)

    def overtaken(folder):
        (folder / "second").touch()
        cached("step", "key", lambda other: (other / "first").touch())

    assert [path.name for path in cached("step", "key", overtaken).iterdir()] == ["first"]


def test_a_failed_download_gets_a_plain_message(tmp_path, monkeypatch):
    monkeypatch.setattr(workspace, "CACHE", tmp_path)
    monkeypatch.setattr(toolchain, "CACHE", tmp_path)
    monkeypatch.setattr(toolchain, "WITHOUT_LINKS", (*toolchain.WITHOUT_LINKS, "--cached-only"))
    with pytest.raises(BuildError, match="Could not download PyScript and Pyodide"):
        toolchain.packages.__wrapped__()


def test_every_package_is_pinned_by_hash():
    lock = json.loads((workspace.STEPS / "deno.lock").read_bytes())
    assert "pyodide" in {name.rpartition("@")[0] for name in lock["npm"]}
    assert all(package["integrity"].startswith("sha512-") for package in lock["npm"].values())
