"""What passes between the interface and the relays: effects out, messages in.

The carrier is the JavaScript that signs, encrypts and holds sockets. Its orders and reports are
sequences of numbers and text, with bytes in hex: `relay/orders.py` lists them.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from liarsdice.relay.orders import Order, Report


class Later(Protocol):
    """What keeps the time."""

    def after(self, ms: float, action: Callable[[], object]) -> None: ...


class WireEffect:
    """Something for the carrier to do."""

    def __init__(self, order: Order) -> None:
        self.order = order


class WireMessage:
    """All that the carrier has to tell since it last spoke, oldest first."""

    def __init__(self, reports: Sequence[Report]) -> None:
        self.reports = reports
