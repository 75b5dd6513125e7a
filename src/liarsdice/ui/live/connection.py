"""A table's messages to and from several relays, any one of which is enough."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum, auto

from liarsdice.ui.live.orders import KIND, LIFETIME, MAX_CARRIED_BYTES, MAX_FRAMES_A_MINUTE, Order
from liarsdice.ui.live.relay import Relay, serials
from liarsdice.ui.scheduler import Scheduler
from liarsdice.ui.wire import WireEffect, WireMessage

__all__ = ["LIFETIME", "MAX_CARRIED_BYTES", "Connection", "Status"]

_LIMITS = {
    "kind": KIND,
    "lifetime": LIFETIME,
    "bytes": MAX_CARRIED_BYTES,
    "frames": MAX_FRAMES_A_MINUTE,
}


class Status(Enum):
    LOADING = auto()
    UNAVAILABLE = auto()
    """The carrier's script could not be fetched. `wake` tries again."""
    CONNECTING = auto()
    CONNECTED = auto()
    OFFLINE = auto()
    REFUSED = auto()
    """Every relay that can be reached refuses our events or our subscription."""


class Connection:
    """Nothing connects before `open`. The waits given to `later` must last until `close`."""

    def __init__(
        self, do: Callable[[WireEffect], object], later: Scheduler, relays: Sequence[str]
    ) -> None:
        self._do, self._later, self._addresses = do, later, relays
        self.public_key: str | None = None
        """The seat's, in hex, once the carrier has loaded."""
        self.caught_up = False
        """Since `open`, some relay has given all its stored events."""
        self.qr_path, self.qr_size = "", 0
        """The `d` of an SVG path, in a square of that many modules, margin included."""
        self._qr_text = ""
        self._visit = 0
        self._opening: Order | None = None
        self._unavailable = False
        self._own: dict[str, bool] = {}
        self._relays: list[Relay] = []

    @property
    def status(self) -> Status:
        if self._opening and not self.public_key:
            return Status.UNAVAILABLE if self._unavailable else Status.LOADING
        willing = [relay for relay in self._relays if not relay.refusing]
        if any(relay.ready for relay in willing):
            return Status.CONNECTED
        if any(not relay.failed for relay in willing):
            return Status.CONNECTING
        return Status.REFUSED if len(willing) < len(self._relays) else Status.OFFLINE

    @property
    def heard_all(self) -> bool:
        """Caught up, and no relay is still to answer: a table not found by now is not there."""
        return self.caught_up and all(relay.ready or relay.failed for relay in self._relays)

    @property
    def answering(self) -> bool:
        """Whether some relay has been heard from since the last `wake`."""
        return any(relay.answering for relay in self._relays)

    @property
    def unsent(self) -> int:
        """How many of our messages no relay has accepted."""
        return sum(not accepted for accepted in self._own.values())

    def open(self, topic: str, key: bytes, secret: bytes) -> None:
        """Meet at `topic`, sealing with the table's `key` and signing with the seat's `secret`."""
        self.close()
        self._visit = next(serials)
        opening: Order = ("open", self._visit, topic, key.hex(), secret.hex(), _LIMITS)
        self._opening = opening
        self._order(opening)

    def close(self) -> None:
        """Hang up, and forget the table and its messages."""
        if self._opening:
            self._order(("close", self._visit))
        for relay in self._relays:
            relay.stop()
        self._visit, self._opening, self._own, self._relays = 0, None, {}, []
        self.public_key, self.caught_up, self._unavailable = None, False, False

    def send(self, data: bytes) -> None:
        """See that every relay comes to hold `data`. Saying so twice changes nothing."""
        if len(data) > MAX_CARRIED_BYTES:
            raise ValueError(
                f"a message of {len(data)} bytes is over the limit of {MAX_CARRIED_BYTES}"
            )
        message = data.hex()
        if message not in self._own:
            self._own[message] = any(relay.holds(message) for relay in self._relays)
            for relay in self._relays:
                relay.publish()

    def qr(self, text: str) -> None:
        """Ask for `text` as a QR code, which comes later as `qr_path` and `qr_size`."""
        if text != self._qr_text:
            self._qr_text, self.qr_path, self.qr_size = text, "", 0
            self._order(("qr", text))

    def wake(self) -> None:
        """The tab was shown or the network came back: wait no longer, and trust no socket."""
        if self._unavailable:
            self._unavailable = False
            if self._opening:
                self._order(self._opening)
            if self._qr_text:
                self._order(("qr", self._qr_text))
        for relay in self._relays:
            relay.wake()

    def handle(self, message: WireMessage) -> list[tuple[str, bytes]]:
        """The events that arrived, as author and message: in any order, and ours among them."""
        events = []
        for report in message.reports:
            match report:
                case ("unavailable",):
                    self._unavailable = True
                case ("qr", text, path, size):
                    if text == self._qr_text:
                        self.qr_path, self.qr_size = path, size
                case ("opened", visit, public_key):
                    if visit == self._visit:
                        self._begin(public_key)
                case ("event", visit, author, data):
                    if visit == self._visit:
                        events.append((author, bytes.fromhex(data)))
                case _:
                    for relay in self._relays:
                        if relay.socket == report[1]:
                            if report[0] == "held" and report[2] in self._own:
                                self._own[report[2]] = True
                            relay.handle(report)
                            self.caught_up |= relay.ready
        return events

    def _begin(self, public_key: str) -> None:
        self.public_key, self._unavailable = public_key, False
        self._relays = [Relay(at, self._own, self._order, self._later) for at in self._addresses]
        for relay in self._relays:
            relay.connect()

    def _order(self, order: Order) -> None:
        self._do(WireEffect(order))
