"""`build.py` and `tools/check.py`, where they cannot do what was asked."""

import ast
import subprocess
import sys

import pytest

from tools.build import command, workspace
from tools.build.workspace import ROOT, BuildError, cached

AS_PYTHON_3_9 = """
import runpy, sys
sys.version_info = (3, 9, 0)
sys.modules["tomllib"] = None
runpy.run_path(sys.argv.pop(), run_name="__main__")
"""


@pytest.mark.parametrize("script", [ROOT / "build.py", ROOT / "tools" / "check.py"])
def test_an_old_python_is_told_which_one_is_needed(script):
    ast.parse(script.read_bytes(), feature_version=(3, 7))
    done = subprocess.run(
        [sys.executable, "-c", AS_PYTHON_3_9, script], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (1, f"{script.name} needs Python 3.11 or later.\n")


def test_an_empty_out_is_refused(monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["build.py", "--out", ""])
    with pytest.raises(SystemExit, match="2"):
        command.main()
    assert "name is empty" in capsys.readouterr().err


def test_an_interrupted_build_ends_quietly(monkeypatch, capsys):
    def interrupted(relays):
        raise KeyboardInterrupt

    monkeypatch.setattr(sys, "argv", ["build.py"])
    monkeypatch.setattr(command, "build_site", interrupted)
    assert (command.main(), capsys.readouterr().err) == (130, "build.py: interrupted\n")


def test_a_cache_that_cannot_be_written_gets_a_plain_message(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setattr(workspace, "CACHE", tmp_path / "file")
    with pytest.raises(BuildError, match="The build must write to"):
        cached("step", "key", print)
