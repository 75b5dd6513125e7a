"""Hands the interface's effects to the JavaScript that talks to relays."""

from collections.abc import Callable

import _loader
from pyscript import document
from pyscript.ffi import create_proxy, to_js

from liarsdice.relay.wire import WireEffect, WireMessage


class Carrier:
    """The script is fetched for the first effect. No message comes before `perform` returns."""

    def __init__(self, send: Callable[[WireMessage], object]) -> None:
        self._tell = create_proxy(lambda reports: send(WireMessage(reports.to_py())))

    def perform(self, effect: WireEffect) -> None:
        _loader.carry(to_js(effect.order), self._tell)


def relays() -> tuple[str, ...]:
    """The addresses of this site's relays, which are written only in the page's policy."""
    policy = document.querySelector("meta[http-equiv=Content-Security-Policy]")
    sources = policy.content.split() if policy else ()
    return tuple(source for source in sources if source.startswith(("ws://", "wss://")))
