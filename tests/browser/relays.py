"""Real relays on this machine, and the site naming them. Any browser can use both."""

import socket
import subprocess
import sys
from pathlib import Path

from websockets.sync.client import connect

from liarsdice.host import with_relays
from liarsdice.host.local_relay import LocalRelay
from tools.static_host import StaticHost


class Relay:
    """One of nostr-sdk's. `limits` are `events_a_minute`, for each socket, and `page`."""

    def __init__(self, **limits):
        self._running = LocalRelay(Path(sys.executable), **limits)
        self.url = self._running.url

    def kill(self):
        self._running.stop()

    def restart(self, **limits):
        """Start again at the same address, with nothing stored."""
        self.kill()
        self._running = LocalRelay(Path(sys.executable), self._running.port, **limits)


class OtherRelay:
    """A second implementation: `nostr-relay`, with its own settings and its data in `folder`."""

    _PROGRAM = """
import sys, uvicorn
from nostr_relay import cli
from nostr_relay.web import create_app
cli.main(["alembic", "upgrade", "head"], standalone_mode=False)  # Makes its database.
uvicorn.run(create_app(), fd=int(sys.argv[1]), log_level="warning")
"""

    def __init__(self, folder):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"ws://127.0.0.1:{self._listener.getsockname()[1]}"
        self._start(folder)

    def _start(self, folder):
        """It returns once the relay answers."""
        folder.mkdir()
        descriptor = self._listener.fileno()
        command = [sys.executable, "-c", self._PROGRAM, str(descriptor)]
        self._process = subprocess.Popen(command, cwd=folder, pass_fds=[descriptor])
        with connect(self.url, proxy=None, open_timeout=60):
            pass

    def restart(self, folder):
        """Start again at the same address, with nothing stored."""
        with self._process:
            self._process.kill()
        self._start(folder)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self._listener, self._process:
            self._process.kill()


class LiveSite:
    """`url` is the site, served by `host`, and `relays` are the three that it names."""

    def __init__(self, files, running):
        self.relays = []
        for _ in range(3):
            self.relays.append(Relay())
            running.callback(self.relays[-1].kill)
        named = with_relays(files, [relay.url for relay in self.relays])
        self.host = running.enter_context(StaticHost(named))
        self.url = self.host.url
