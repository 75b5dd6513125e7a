"""Keeps one relay connected for all channels, whatever the other relays are doing."""

from __future__ import annotations

from collections.abc import Callable

from liarsdice.relay.feed import FIRST_RETRY_MS, Feed
from liarsdice.relay.orders import Name, Order, Report, serials
from liarsdice.relay.outbox import Outbox
from liarsdice.relay.wire import Later

CONNECT_MS, LAST_RETRY_MS = 10_000, 30_000
STEADY_MS = 30_000
"""A socket that lasts this long wipes out the failures before it."""


class Relay:
    """`changed` is called when a wait has ended that may alter what any relay should be sent."""

    def __init__(
        self,
        address: str,
        order: Callable[[Order], None],
        later: Later,
        changed: Callable[[], None],
        lot: int,
    ) -> None:
        self._address, self.order, self._later, self._changed = address, order, later, changed
        self.outbox = Outbox(later, changed, lot)
        self.feeds: dict[int, Feed] = {}
        """By channel."""
        self.socket = 0
        """The present socket's number, or 0 between sockets."""
        self.mute = False
        """It has left an event unanswered."""
        self._up = False
        self._failures = 0
        self._retry: object = None

    def add(self, channel: int, public_key: str, since: int) -> Feed:
        feed = self.feeds[channel] = Feed(self, channel, public_key, since)
        if self._up:
            feed.start()
        elif not self.socket:
            self._connect()
        return feed

    def remove(self, channel: int) -> None:
        if feed := self.feeds.pop(channel, None):
            feed.stop()
            if not self.feeds:
                self._hang_up()

    def wake(self) -> None:
        """Try again now, or make sure of a socket that may have died in silence."""
        if not self.socket:
            self._failures = 0
            for feed in self.feeds.values():
                feed.failed = False
            self._connect()
        for feed in self.feeds.values():
            feed.make_sure()

    def handle(self, report: Report) -> None:
        """Take in a report about the present socket."""
        match report:
            case ("up", _):
                self._up = True
                self.if_still_up(STEADY_MS, self._steady)
                for feed in self.feeds.values():
                    feed.start()
            case ("down", _):
                self._drop()
            case ("denied", _, channel) if channel in self.feeds:
                self.feeds[channel].deny()
            case ("end", _, channel, query, events, earliest) if channel in self.feeds:
                self.feeds[channel].ended(query, events, earliest)
            case ("held", _, channel, author, slot, message) if channel in self.feeds:
                self.feeds[channel].gave((author, slot, message))
            case ("accepted", _, parcel):
                self._answered(parcel, lambda feed: feed.held)
                self.outbox.accepted(parcel)
            case ("refused", _, parcel, "invalid") if self.outbox.is_anothers(parcel):
                # Its date, say, is the author's doing, and tells nothing of how we stand here.
                self._answered(parcel, lambda feed: feed.declined)
                del self.outbox.unanswered[parcel]
            case ("refused", _, parcel, reason):
                self._answered(parcel, lambda _: set())
                self.outbox.refused(parcel, reason)

    def expect(self, ms: int, answered: Callable[[], bool]) -> None:
        """Take the socket for dead, unless it has answered by then."""
        self.if_still_up(ms, lambda: None if answered() else self._time_out())

    def if_still_up(self, ms: int, action: Callable[[], None]) -> None:
        socket = self.socket
        self._later.after(ms, lambda: action() if self.socket == socket else None)

    def _answered(self, parcel: int, file_under: Callable[[Feed], set[Name]]) -> None:
        self.mute = False
        for feed in self.feeds.values():
            file_under(feed).update(feed.parcels.pop(parcel, ()))

    def _connect(self) -> None:
        self.socket, self._retry = next(serials), None
        self.order(("connect", self.socket, self._address))
        self.expect(CONNECT_MS, lambda: self._up)

    def _time_out(self) -> None:
        self.mute |= bool(self.outbox.unanswered)
        self._drop()
        self._changed()

    def _steady(self) -> None:
        self._failures = 0

    def _hang_up(self) -> None:
        if self.socket:
            self.order(("hang up", self.socket))
        self.socket, self._up, self._retry = 0, False, None
        self.outbox.abandon()
        for feed in self.feeds.values():
            feed.stop()
            feed.parcels.clear()

    def _drop(self) -> None:
        self._hang_up()
        ms = min(FIRST_RETRY_MS << self._failures, LAST_RETRY_MS)
        self._failures = min(self._failures + 1, 10)
        retry = self._retry = object()
        self._later.after(ms, lambda: self._connect() if self._retry is retry else None)
