"""One channel at one relay: fetching its events, and knowing which of them the relay holds."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Protocol

from liarsdice.relay.orders import Name, Order, serials
from liarsdice.relay.outbox import Outbox

PAGE, MAX_PAGES, MAX_STORED = 500, 100, 10_000
"""Stored events: how many are asked for at once, and where asking stops."""
PAGE_MS, ANSWER_MS = 20_000, 5_000
"""How long a relay may take, before its socket is taken for dead."""
FIRST_RETRY_MS, DENIED_RETRY_MS = 500, 60_000


class _Relay(Protocol):
    socket: int
    mute: bool
    outbox: Outbox
    order: Callable[[Order], None]

    def expect(self, ms: int, answered: Callable[[], bool]) -> None: ...

    def if_still_up(self, ms: int, action: Callable[[], None]) -> None: ...


class Feed:
    def __init__(self, relay: _Relay, channel: int, public_key: str, since: int) -> None:
        self._relay, self._channel, self._key, self._since = relay, channel, public_key, since
        self.held: set[Name] = set()
        self.declined: set[Name] = set()
        """Others' events that the relay finds fault with, and we cannot alter."""
        self.parcels: dict[int, list[Name]] = {}
        """Those not yet answered, by number."""
        self.ready = False
        """This socket has given all the stored events, and is listening for more."""
        self.failed = False
        """The latest attempt ended before it was ready."""
        self.denied = False
        """The relay refuses to give events."""
        self._denials = 0
        self._retry: object = None
        self._query = 0
        self._until: int | None = None
        self._pages: list[int] = []
        self._given: set[Name] = set()

    @property
    def refusal(self) -> str:
        return self._relay.outbox.refusal

    @property
    def dependable(self) -> bool:
        """Whether it can be counted on to give others what it holds."""
        return not (self.failed or self._relay.mute)

    @property
    def willing(self) -> bool:
        """Whether it can be counted on to take a message too."""
        return self.dependable and not self.refusal

    @property
    def merit(self) -> tuple[bool, int]:
        """How sure it is to take the next message."""
        return self._relay.outbox.taken > 0, len(self.held)

    @property
    def answering(self) -> bool:
        """Ready, and not being made sure of."""
        return self.ready and not self._query

    def start(self) -> None:
        self._pages, self._given = [], set()
        self._ask(PAGE, None, PAGE_MS, stay=True)

    def stop(self) -> None:
        """The socket, the subscription or the channel has gone."""
        self.failed, self.ready, self.denied = not self.ready, False, False
        self._query, self._retry = 0, None

    def deny(self) -> None:
        """The relay has refused a query, or ended it."""
        self.stop()
        self.denied = self.failed
        ms = min(FIRST_RETRY_MS << self._denials, DENIED_RETRY_MS)
        self._denials = min(self._denials + 1, 10)
        retry = self._retry = object()
        self._relay.if_still_up(
            DENIED_RETRY_MS if self.denied else ms,
            lambda: self.start() if self._retry is retry else None,
        )

    def make_sure(self) -> None:
        """The socket may have died in silence."""
        if self.answering:
            self._ask(1, None, ANSWER_MS)

    def publish(self, wanted: list[Name], seals: Mapping[Name, str]) -> None:
        """Give the relay as many of those as it may have now."""
        relay, outbox = self._relay, self._relay.outbox
        going = {name for parcel in self.parcels.values() for name in parcel}
        hurry = not outbox.trusted
        if due := outbox.take([name for name in wanted if name not in going]):
            self.parcels |= due
            for number, parcel in due.items():
                letters = [(*name, seals[name]) for name in parcel]
                manner = outbox.backdate, hurry
                relay.order(("publish", relay.socket, self._channel, number, letters, *manner))
            relay.expect(ANSWER_MS, lambda: outbox.unanswered.keys().isdisjoint(due))

    def gave(self, name: Name) -> None:
        """The relay has passed that message on."""
        if self.ready and name not in self.held:
            self._relay.outbox.took_another()
        own = ("", *name[1:]) if name[0] == self._key else name
        (self.held if self.ready else self._given).update((name, own))

    def ended(self, query: int, events: int, earliest: int) -> None:
        """A query has given all its stored events."""
        if query == self._query:
            self._query = 0
            if not self.ready:
                self._turn_page(events, earliest)

    def _turn_page(self, events: int, earliest: int) -> None:
        """Relays give only their newest events, and do not say when they left some out.

        The dates are the events' own, so no clock need be right. A page may end part of the way
        through a second, so the next begins with that second again.
        """
        stuck = self._until is not None and earliest >= self._until
        last = not events or not earliest or (stuck and events < max(self._pages))
        self._pages.append(events)
        if last or len(self._pages) >= MAX_PAGES or sum(self._pages) >= MAX_STORED:
            self.ready, self.failed, self.denied, self.held = True, False, False, self._given
        else:
            self._ask(PAGE, earliest - 1 if stuck else earliest, PAGE_MS)

    def _ask(self, limit: int, until: int | None, within_ms: int, *, stay: bool = False) -> None:
        relay, query = self._relay, next(serials)
        self._query, self._until = query, until
        relay.order(("ask", relay.socket, self._channel, query, limit, self._since, until, stay))
        relay.expect(within_ms, lambda: self._query != query)
