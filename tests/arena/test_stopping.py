"""However the arena is stopped, it does not wait for the matches under way."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[2] / "src"
PATIENCE_SECONDS = 60
THINKS_FOR_EVER = """
import os, threading
def policy(view):
    os.write(1, b"thinking\\n")
    threading.Event().wait()
"""


@pytest.fixture(params=["arena", "round-robin"])
def arena(tmp_path, request):
    """The command, once both its processes are in the middle of a move."""
    (tmp_path / "mybot.py").write_text(THINKS_FOR_EVER)
    with subprocess.Popen(
        [sys.executable, "-m", "liarsdice", request.param, "mybot:policy", "easy", "--jobs", "2"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(SOURCE)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # As at a terminal, even if the tests were started in the background.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as arena:
        try:
            assert [arena.stdout.readline() for _ in range(2)] == ["thinking\n"] * 2
            yield arena
        finally:
            with suppress(ProcessLookupError):
                os.killpg(arena.pid, signal.SIGKILL)


def last_words(arena):
    """Its errors, which end only when every process that shares them has."""
    return arena.communicate(timeout=PATIENCE_SECONDS)[1]


def test_one_ctrl_c_stops_every_process(arena):
    os.killpg(arena.pid, signal.SIGINT)
    assert last_words(arena) == f"liarsdice {arena.args[3]}: interrupted\n"
    assert arena.returncode == 130


def test_no_process_outlives_a_command_that_is_killed(arena):
    arena.kill()
    assert "Traceback" not in last_words(arena)


def into_a_closed_pipe(folder, arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as closed:
        return subprocess.run(
            [sys.executable, "-m", "liarsdice", *arguments.split(), "--rules", "pub+dice=1"],
            cwd=folder,
            env={**os.environ, "PYTHONPATH": str(SOURCE), "PYTHONUNBUFFERED": ""},
            stdout=closed,
            stderr=subprocess.PIPE,
        )


@pytest.mark.parametrize("command", ["arena", "round-robin --json out.json"])
def test_a_closed_pipe_ends_it_quietly_and_loses_no_file(tmp_path, command):
    ended = into_a_closed_pipe(tmp_path, f"{command} easy medium --matches 4 --jobs 1")
    assert (ended.returncode, ended.stderr) == (141, b"")
    written = [len(json.loads(file.read_text())["players"]) for file in tmp_path.iterdir()]
    assert written == [2] * command.count("--json")


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("saying", ["'a'", "'a', flush=True", "'a' * 9000"])
def test_a_bot_that_prints_is_not_blamed_for_a_closed_pipe(tmp_path, saying, jobs):
    source = f"def policy(view):\n    print({saying})\n    return view.legal_actions()[-1]"
    (tmp_path / "mybot.py").write_text(source)
    ended = into_a_closed_pipe(tmp_path, f"arena mybot:policy easy --matches 8 --jobs {jobs}")
    assert (ended.returncode, ended.stderr) == (141, b"")
