"""Real relays on this machine, and the site naming them. Any browser can use both."""

import sys
from pathlib import Path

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
