"""Hands the interface's effects to the JavaScript that talks to relays."""

from collections.abc import Callable

from liarsdice.ui.wire import WireEffect, WireMessage


class Carrier:
    def __init__(self, send: Callable[[WireMessage], object]) -> None:
        self._send = send

    def perform(self, effect: WireEffect) -> None:
        raise NotImplementedError


def relays() -> tuple[str, ...]:
    """The addresses of the relays that this site was built with."""
    return ()
