"""A table's messages to and from several relays, any one of which is enough."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from liarsdice.relay.orders import (
    KIND,
    LIFETIME,
    MAX_CARRIED_BYTES,
    MAX_FRAMES_A_MINUTE,
    MAX_PARCEL,
    Order,
    serials,
)
from liarsdice.relay.outbox import LIMITED, Name
from liarsdice.relay.relay import Relay
from liarsdice.relay.wire import Later, WireEffect, WireMessage

__all__ = ["LIFETIME", "MAX_CARRIED_BYTES", "Connection", "Event", "Status"]

PASS_ON_MS = 2_000
"""How long an author has to reach each relay, before others do it for them."""

_LIMITS = {
    "kind": KIND,
    "lifetime": LIFETIME,
    "bytes": MAX_CARRIED_BYTES,
    "parcel": MAX_PARCEL,
    "frames": MAX_FRAMES_A_MINUTE,
}


class Event(NamedTuple):
    author: str
    data: bytes
    seal: str
    """With this, anyone who has the key can give the message to a relay."""


class Status(Enum):
    LOADING = auto()
    UNAVAILABLE = auto()
    """The carrier's script could not be fetched. `wake` tries again."""
    CONNECTING = auto()
    CONNECTED = auto()
    SLOW = auto()
    """The only relays that take our events do so a few a minute."""
    OFFLINE = auto()
    REFUSED = auto()
    """Every relay that can be reached refuses our events or our subscription."""


class Connection:
    """Nothing connects before `open`. The waits given to `later` must last until `close`."""

    def __init__(
        self, do: Callable[[WireEffect], object], later: Later, relays: Sequence[str]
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
        self._seals: dict[Name, str] = {}
        """All that relays should hold."""
        self._unsent: set[Name] = set()
        self._sources: dict[str, list[Relay]] = {}
        """By author, the relays that their latest message reached."""
        self._relays: list[Relay] = []

    @property
    def status(self) -> Status:
        if self._opening and not self.public_key:
            return Status.UNAVAILABLE if self._unavailable else Status.LOADING
        refusals = {relay.outbox.refusal for relay in self._relays if relay.ready}
        if "" in refusals:
            return Status.CONNECTED
        if LIMITED in refusals:
            return Status.SLOW
        if any(not (relay.ready or relay.failed or relay.denied) for relay in self._relays):
            return Status.CONNECTING
        refused = refusals or any(relay.denied for relay in self._relays)
        return Status.REFUSED if refused else Status.OFFLINE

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
        return len(self._unsent)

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
        self._visit, self._opening, self._relays = 0, None, []
        self._seals, self._unsent, self._sources = {}, set(), {}
        self.public_key, self.caught_up, self._unavailable = None, False, False

    def send(self, *messages: bytes) -> None:
        """See that relays come to hold our own messages. Saying so twice changes nothing."""
        for data in messages:
            if len(data) > MAX_CARRIED_BYTES:
                raise ValueError(
                    f"a message of {len(data)} bytes is over the limit of {MAX_CARRIED_BYTES}"
                )
        new = [name for data in messages if (name := ("", data.hex())) not in self._seals]
        if new:
            self._seals.update(dict.fromkeys(new, ""))
            self._unsent.update(new)
            self._supply()

    def keep(self, events: Sequence[Event]) -> None:
        """See that relays come to hold others' messages too."""
        seals = {(event.author, event.data.hex()): event.seal for event in events}
        visit = self._visit

        def pass_on() -> None:
            if self._visit == visit:
                for name in seals:
                    self._sources[name[0]] = [r for r in self._relays if name in r.outbox.held]
                self._seals |= seals
                self._supply()

        if not self.caught_up:
            self._seals |= seals
        elif seals:
            self._later.after(PASS_ON_MS, pass_on)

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

    def handle(self, message: WireMessage) -> list[Event]:
        """The events that arrived, in any order, and ours among them."""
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
                case ("event", visit, author, data, seal):
                    if visit == self._visit:
                        events.append(Event(author, bytes.fromhex(data), seal))
                case _:
                    for relay in self._relays:
                        if relay.socket == report[1]:
                            relay.handle(report)
                            self.caught_up |= relay.ready
        self._supply()
        return events

    def _supply(self) -> None:
        for relay in self._relays:
            self._unsent -= relay.outbox.held
        for relay in self._relays:
            if relay.ready and (wanted := self._wanted(relay)):
                names = [name for name in self._seals if name in wanted]
                relay.publish(sorted(names, key=lambda n: n not in self._unsent), self._seals)

    def _wanted(self, relay: Relay) -> set[Name]:
        """A relay that has refused gets only what no relay holds, unless someone depends on it."""
        if not relay.outbox.refusal or [relay] in self._sources.values():
            return self._seals.keys() - relay.outbox.held
        if any(other.willing for other in self._relays):
            return set()
        held = (other.outbox.held for other in self._relays if other.dependable or other is relay)
        return set(self._seals).difference(*held)

    def _begin(self, public_key: str) -> None:
        self.public_key, self._unavailable = public_key, False
        lot = int(public_key[:8], 16)
        self._relays = [
            Relay(at, self._order, self._later, self._supply, lot) for at in self._addresses
        ]
        for relay in self._relays:
            relay.connect()

    def _order(self, order: Order) -> None:
        self._do(WireEffect(order))
