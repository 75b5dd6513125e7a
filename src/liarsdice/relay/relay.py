"""Keeps one relay connected, caught up and supplied, whatever the others are doing."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from liarsdice.relay.orders import Order, Report, serials
from liarsdice.relay.outbox import Name, Outbox
from liarsdice.relay.wire import Later

PAGE, MAX_PAGES, MAX_STORED = 500, 100, 10_000
"""Stored events: how many are asked for at once, and where asking stops."""
CONNECT_MS, PAGE_MS, ANSWER_MS = 10_000, 20_000, 5_000
"""How long a relay may take, before its socket is taken for dead."""
FIRST_RETRY_MS, LAST_RETRY_MS, DENIED_RETRY_MS = 500, 30_000, 60_000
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
        self._address, self._order, self._later, self._changed = address, order, later, changed
        self.outbox = Outbox(later, changed, lot)
        self.socket = 0
        """The present socket's number, or 0 between sockets."""
        self.ready = False
        """This socket has given all the stored events, and is listening for more."""
        self.failed = False
        """The latest attempt ended before it was ready."""
        self.denied = False
        """It refuses to give events."""
        self._mute = False
        self._failures = 0
        self._retry: object = None
        self._query = 0
        self._until: int | None = None
        self._pages: list[int] = []
        self._given: set[Name] = set()

    @property
    def dependable(self) -> bool:
        """Whether it can be counted on to give others what it holds."""
        return not (self.failed or self._mute)

    @property
    def willing(self) -> bool:
        """Whether it can be counted on to take a message too."""
        return self.dependable and not self.outbox.refusal

    @property
    def answering(self) -> bool:
        """Ready, and not being made sure of."""
        return self.ready and not self._query

    def connect(self) -> None:
        self.socket, self._retry = next(serials), None
        self._order(("connect", self.socket, self._address))
        self._expect(CONNECT_MS, lambda: bool(self._query or self.ready))

    def stop(self) -> None:
        """Forget the socket, and any plan for another."""
        self.socket, self._query, self._retry, self.ready = 0, 0, None, False
        self.outbox.abandon()

    def wake(self) -> None:
        """Try again now, or make sure of a socket that may have died in silence."""
        if self.ready and not self._query:
            self._ask(1, None, ANSWER_MS)
        elif not self.socket and not self.denied:
            self._failures, self.failed = 0, False
            self.connect()

    def publish(self, wanted: list[Name], seals: Mapping[Name, str]) -> None:
        """Give the relay as many of those as it may have now."""
        outbox, hurry = self.outbox, not self.outbox.trusted
        if due := outbox.take(wanted):
            for number, parcel in due.items():
                letters = [(*name, seals[name]) for name in parcel]
                self._order(("publish", self.socket, number, letters, outbox.backdate, hurry))
            self._expect(ANSWER_MS, lambda: outbox.unanswered.keys().isdisjoint(due))

    def handle(self, report: Report) -> None:
        """Take in a report about the present socket."""
        match report:
            case ("up", _):
                self._pages, self._given = [], set()
                self._ask(PAGE, None, PAGE_MS, stay=True)
                self._if_still_up(STEADY_MS, self._steady)
            case ("down", _):
                self._drop()
            case ("denied", _):
                self._drop(denied=not self.ready)
            case ("end", _, query, events, earliest) if query == self._query:
                self._query = 0
                if not self.ready:
                    self._turn_page(events, earliest)
            case ("held", _, author, message):
                (self.outbox.gave if self.ready else self._given.add)((author, message))
            case ("accepted", _, parcel):
                self._mute = False
                self.outbox.accepted(parcel)
            case ("refused", _, parcel, reason):
                self._mute = False
                self.outbox.refused(parcel, reason)

    def _turn_page(self, events: int, earliest: int) -> None:
        """Relays give only their newest events, and do not say when they left some out.

        The dates are the events' own, so no clock need be right. A page may end part of the way
        through a second, so the next begins with that second again.
        """
        stuck = self._until is not None and earliest >= self._until
        last = not events or not earliest or (stuck and events < max(self._pages))
        self._pages.append(events)
        if last or len(self._pages) >= MAX_PAGES or sum(self._pages) >= MAX_STORED:
            self.ready, self.failed, self.denied = True, False, False
            self.outbox.held = self._given
        else:
            self._ask(PAGE, earliest - 1 if stuck else earliest, PAGE_MS)

    def _ask(self, limit: int, until: int | None, within_ms: int, *, stay: bool = False) -> None:
        query = self._query = next(serials)
        self._until = until
        self._order(("ask", self.socket, query, limit, until, stay))
        self._expect(within_ms, lambda: self._query != query)

    def _expect(self, ms: int, answered: Callable[[], bool]) -> None:
        self._if_still_up(ms, lambda: None if answered() else self._time_out())

    def _time_out(self) -> None:
        self._mute |= bool(self.outbox.unanswered)
        self._drop()
        self._changed()

    def _if_still_up(self, ms: int, action: Callable[[], None]) -> None:
        socket = self.socket
        self._later.after(ms, lambda: action() if self.socket == socket else None)

    def _steady(self) -> None:
        self._failures = 0

    def _drop(self, *, denied: bool = False) -> None:
        self._order(("hang up", self.socket))
        self.failed, self.denied = not self.ready, denied
        self.stop()
        ms = min(FIRST_RETRY_MS << self._failures, LAST_RETRY_MS)
        self._failures = min(self._failures + 1, 10)
        retry = self._retry = object()
        self._later.after(
            DENIED_RETRY_MS if denied else ms,
            lambda: self.connect() if self._retry is retry else None,
        )
