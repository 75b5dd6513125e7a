"""All of a page's channels, over one socket to each relay."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from liarsdice.relay.channel import Channel, Event, Listener
from liarsdice.relay.orders import LIMITS, Order, Report, serials
from liarsdice.relay.relay import Relay
from liarsdice.relay.wire import Later, WireEffect, WireMessage


class QrCode(NamedTuple):
    path: str
    """The `d` of an SVG path."""
    size: int
    """The side of its square, margin included."""


class Client:
    """Nothing connects before the first channel opens, or after the last has closed."""

    def __init__(
        self, do: Callable[[WireEffect], object], later: Later, addresses: Sequence[str]
    ) -> None:
        self._do, self._later, self._addresses = do, later, addresses
        self.unavailable = False
        """The carrier's script could not be fetched. `wake` tries again."""
        self._channels: dict[int, Channel] = {}
        self._relays: list[Relay] = []
        self._unanswered: dict[tuple[str, int | str], Order] = {}
        """What is ordered again if the script did not come."""
        self._timing: list[Callable[[int], object]] = []
        self._keys: dict[str, str] = {}
        self._codes: dict[str, QrCode] = {}

    def open(
        self, topic: str, key: bytes, secret: bytes, listener: Listener, since: int = 0
    ) -> Channel:
        """Meet others at `topic`, encrypting with the shared `key` and signing with `secret`.

        Both are 32 bytes. Events dated before `since`, in seconds, are not fetched or passed on.
        """
        number = next(serials)
        self._channels[number] = channel = Channel(self, number, self._later, listener, since)
        self._ask(("open", number), ("open", number, topic, key.hex(), secret.hex(), LIMITS))
        return channel

    def close(self, channel: Channel) -> None:
        """Its listener is not called again, and what no relay has accepted is not sent."""
        if not self._channels.pop(channel.number, None):
            return
        self._unanswered.pop(("open", channel.number), None)
        self._order(("close", channel.number))
        channel.feeds = []
        for relay in self._relays:
            relay.remove(channel.number)
        if not any(relay.feeds for relay in self._relays):
            self._relays = []

    def public_key(self, secret: bytes) -> str | None:
        """In hex. The first call asks the carrier, and gives None."""
        text = secret.hex()
        if text not in self._keys:
            self._ask(("key", text), ("key", text))
        return self._keys.get(text)

    def qr(self, text: str) -> QrCode | None:
        """The first call asks the carrier, and gives None."""
        if text not in self._codes:
            self._ask(("qr", text), ("qr", text))
        return self._codes.get(text)

    def time(self, done: Callable[[int], object]) -> None:
        """Call `done` with the time by the site's clock, or by the device's if no site answers."""
        self._timing.append(done)
        self._ask(("time", 0), ("time",))

    def wake(self) -> None:
        """The tab was shown or the network came back: wait no longer, and trust no socket."""
        if self.unavailable:
            self.unavailable = False
            for order in self._unanswered.values():
                self._order(order)
        for relay in self._relays:
            relay.wake()

    def handle(self, message: WireMessage) -> None:
        """Take in what the carrier has to tell, and then call every channel's listener."""
        arrivals: dict[int, list[Event]] = {number: [] for number in self._channels}
        for report in message.reports:
            if report[0] != "event":
                self._take(report)
            elif report[1] in arrivals:
                arrivals[report[1]].append(Event(report[2], bytes.fromhex(report[3]), report[4]))
        for number, events in arrivals.items():
            if channel := self._channels.get(number):  # A listener may have closed it.
                channel.hear(events)
        self.supply()

    def supply(self) -> None:
        """Give each relay what it may have now. What no relay has yet goes first."""
        for channel in sorted(self._channels.values(), key=lambda each: not each.unsent):
            channel.supply()

    def _take(self, report: Report) -> None:
        match report:
            case ("unavailable",):
                self.unavailable = True
            case ("key", secret, public_key):
                self._unanswered.pop(("key", secret), None)
                self._keys[secret] = public_key
            case ("time", seconds):
                self._unanswered.pop(("time", 0), None)
                waiting, self._timing = self._timing, []
                for done in waiting:
                    done(seconds)
            case ("qr", text, path, size):
                self._unanswered.pop(("qr", text), None)
                self._codes[text] = QrCode(path, size)
            case ("opened", number, public_key):
                if self._unanswered.pop(("open", number), None):
                    self._begin(self._channels[number], public_key)
            case _:
                for relay in self._relays:
                    if relay.socket == report[1]:
                        relay.handle(report)

    def _begin(self, channel: Channel, public_key: str) -> None:
        lot = int(public_key[:8], 16)
        self._relays = self._relays or [
            Relay(at, self._order, self._later, self.supply, lot) for at in self._addresses
        ]
        channel.public_key = public_key
        channel.feeds = [r.add(channel.number, public_key, channel.since) for r in self._relays]

    def _ask(self, name: tuple[str, int | str], order: Order) -> None:
        if name not in self._unanswered:
            if self.unavailable:
                self.wake()
            self._unanswered[name] = order
            self._order(order)

    def _order(self, order: Order) -> None:
        self._do(WireEffect(order))
