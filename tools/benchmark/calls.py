"""What the library's and the command's main calls cost, each in a Python that has just started."""

import os
import subprocess
import sys

from tools.benchmark.figures import Row
from tools.build.workspace import ROOT

_SIX = "View.parse('dudo 5,5,5,5,5,5 14456 6x3')"
_TWO = "View.parse('wild-ones 5,5 14456 2x3')"
_MATCH = """match, player = Match.start('wild-ones', 4, 'speed'), bot('{}')
while match.winner is None:
    weights = player.policy(match.view())
    match = match.play(max(weights, key=weights.get))"""
_COMMAND = "from liarsdice.cli import main; main({})"
_CALLS = {
    "Importing the library": "",
    "A match of four Mediums": _MATCH.format("medium"),
    "A match of four Hards": _MATCH.format("hard"),
    "A match of four Masters": _MATCH.format("master"),
    "Master's first move, at two seats": f"bot('master').policy({_TWO})",
    "The first `assess`, at two seats": f"assess({_TWO})",
    "The first `assess`, at six seats": f"assess({_SIX})",
    "`liarsdice --version`": _COMMAND.format(["--version"]),
    "`liarsdice arena`, 100 matches of Medium against Easy": _COMMAND.format(
        ["arena", "medium", "easy", "--matches", "100", "--jobs", "1"]
    ),
}


def calls_table() -> list[Row]:
    """The processor's time for each, the least of three, and the slowest first."""
    times = {name: min(_seconds(code) for _ in range(3)) for name, code in _CALLS.items()}
    slowest = sorted(times, key=times.__getitem__, reverse=True)
    return [
        ("From Python's start", "ms"),
        *((name, f"{times[name] * 1000:.0f}") for name in slowest),
    ]


def _seconds(code: str) -> float:
    report = "import atexit, time; atexit.register(lambda: print(time.process_time()))"
    program = [sys.executable, "-c", f"{report}\nfrom liarsdice import *\n{code}"]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "src")}
    done = subprocess.run(program, env=environment, capture_output=True, check=True)
    return float(done.stdout.split()[-1])
