"""What passes between the interface and the relays: effects out, messages in.

The carrier is the JavaScript that signs, encrypts and holds sockets. Its orders and reports are
sequences of numbers and text, with bytes in hex: `ui/live/orders.py` lists them.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from liarsdice.ui.live.orders import Order, Report


class WireEffect:
    """Something for the carrier to do."""

    def __init__(self, order: Order) -> None:
        self.order = order


class WireMessage:
    """All that the carrier has to tell since it last spoke, oldest first."""

    def __init__(self, reports: Sequence[Report]) -> None:
        self.reports = reports
