"""A real relay on this machine, in a process of its own. It keeps events only in memory."""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Self

from liarsdice.host.errors import HostError

_PROGRAM = Path(__file__).with_name("relay_program.py")


def python_with_relay() -> Path:
    """This Python. Raises `HostError` if it lacks the relay's package."""
    if not find_spec("nostr_sdk"):
        raise HostError('To add one, run this in the game\'s source: pip install ".[relay]"')
    return Path(sys.executable)


class LocalRelay:
    """Listens at `url` until it is stopped. Raises `HostError` if it cannot start."""

    def __init__(
        self, python: Path, port: int = 0, *, events_a_minute: int = 100_000, page: int = 500
    ) -> None:
        self._process = subprocess.Popen(
            [python, "-P", _PROGRAM, *map(str, (port, events_a_minute, page))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        assert self._process.stdout
        said = self._process.stdout.readline()
        if not said.strip().isdigit():
            said += self._process.communicate()[0]
            cause = said.decode(errors="replace").strip().rpartition("\n")[2]
            raise HostError(f"It did not start: {cause}")
        self.port = int(said)
        self.url = f"ws://127.0.0.1:{self.port}"

    def stop(self) -> None:
        """End it at once, with no goodbye to those connected."""
        with self._process:
            self._process.kill()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
