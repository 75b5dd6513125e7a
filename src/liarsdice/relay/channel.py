"""One topic's messages, to and from several relays, any one of which is enough."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol, TypeAlias

from liarsdice.relay.feed import Feed
from liarsdice.relay.orders import MAX_CARRIED_BYTES, SLOT, Name
from liarsdice.relay.outbox import LIMITED
from liarsdice.relay.wire import Later

PASS_ON_MS = 2_000
"""How long an author has to reach each relay, before others do it for them."""
CROWD = 5
"""Whoever comes after this many authors writes to one relay, and leaves the rest to them.

A bad relay refuses each device that tries it, and friends often share an address.
"""


class Event(NamedTuple):
    author: str
    data: bytes
    seal: str
    """With this, anyone who has the key can give the message to a relay."""

    @property
    def date(self) -> int:
        """In seconds, by the author's clock."""
        return int(self.seal.partition(",")[0])

    @property
    def slot(self) -> str:
        """Where its author `put` it; empty if it was sent."""
        return "".join(self.seal.split(",")[4:])


Listener: TypeAlias = Callable[[list[Event]], object]
"""Called after any news, with the events that arrived: in any order, and ours among them."""


class Status(Enum):
    LOADING = auto()
    UNAVAILABLE = auto()
    """The carrier's script could not be fetched. `Client.wake` tries again."""
    CONNECTING = auto()
    CONNECTED = auto()
    SLOW = auto()
    """The only relays that take our events do so a few a minute."""
    OFFLINE = auto()
    REFUSED = auto()
    """Every relay that can be reached refuses our events or our subscription."""


class _Client(Protocol):
    unavailable: bool

    def supply(self) -> None: ...


class Channel:
    """`Client.open` makes one. It stores nothing: after a reload, tell it everything again."""

    def __init__(
        self, client: _Client, number: int, later: Later, listener: Listener, since: int
    ) -> None:
        self._client, self._later, self._listener = client, later, listener
        self.number, self.since = number, since
        self.public_key: str | None = None
        """Ours, in hex, once the carrier has loaded."""
        self.caught_up = False
        """Some relay has given all its stored events."""
        self.feeds: list[Feed] = []
        self._seals: dict[Name, str] = {}
        """All that relays should hold."""
        self._slots: dict[tuple[str, str], tuple[int, Name]] = {}
        """By author and slot, the date and name of the latest message."""
        self._unsent: set[Name] = set()
        self._sources: dict[str, list[Feed]] = {}
        """By author, the relays that their latest message reached."""
        self._spoken = False
        self._forerunners: set[str] = set()
        """The authors heard before we had sent anything."""

    @property
    def status(self) -> Status:
        if not self.public_key:
            return Status.UNAVAILABLE if self._client.unavailable else Status.LOADING
        refusals = {feed.refusal for feed in self.feeds if feed.ready}
        if "" in refusals:
            return Status.CONNECTED
        if LIMITED in refusals:
            return Status.SLOW
        if any(not (feed.ready or feed.failed) for feed in self.feeds):
            return Status.CONNECTING
        refused = refusals or any(feed.denied for feed in self.feeds)
        return Status.REFUSED if refused else Status.OFFLINE

    @property
    def heard_all(self) -> bool:
        """Caught up, and no relay is still to answer: what is not found by now is not there."""
        return self.caught_up and all(feed.ready or feed.failed for feed in self.feeds)

    @property
    def answering(self) -> bool:
        """Whether some relay has been heard from since the last `Client.wake`."""
        return any(feed.answering for feed in self.feeds)

    @property
    def unsent(self) -> int:
        """How many of our messages no relay has accepted."""
        for feed in self.feeds:
            self._unsent -= self._unsent & feed.held
        return len(self._unsent)

    def send(self, *messages: bytes) -> None:
        """See that relays hold our messages, for `LIFETIME`. Saying so twice changes nothing."""
        self._spoken |= bool(messages)
        self._add([_own("", data) for data in messages])

    def put(self, slot: str, data: bytes) -> None:
        """See that relays hold our message for good, in place of our last one in that slot."""
        if not re.fullmatch(SLOT, slot):
            raise ValueError(f"a slot's name must match {SLOT}")
        name = _own(slot, data)
        if name not in self._seals:
            self._replace(name, 0)
            self._add([name])

    def keep(self, events: Sequence[Event]) -> None:
        """See that relays hold these events too, whoever wrote them. Of a slot, only the latest."""
        events = [event for event in events if not self.since or event.date >= self.since]
        if not self.caught_up:
            self._keep(events)
        elif events:
            self._later.after(PASS_ON_MS, lambda: self._pass_on(events))

    def hear(self, events: list[Event]) -> None:
        """For the client."""
        self.caught_up |= any(feed.ready for feed in self.feeds)
        if not self._spoken and len(self._forerunners) < CROWD:
            self._forerunners.update(event.author for event in events if not event.slot)
        for event in events:
            self._is_latest(event)  # Relays refuse an event that they have replaced.
        self._listener(events)

    def supply(self) -> None:
        """For the client."""
        for feed in self.feeds:
            if feed.ready and (wanted := self._wanted(feed) - feed.declined):
                names = [name for name in self._seals if name in wanted]
                feed.publish(sorted(names, key=lambda n: n not in self._unsent), self._seals)

    def _add(self, names: list[Name]) -> None:
        if new := [name for name in names if name not in self._seals]:
            self._seals.update(dict.fromkeys(new, ""))
            self._unsent.update(new)
            self._client.supply()

    def _keep(self, events: list[Event]) -> None:
        for event in filter(self._is_latest, events):
            self._seals[_name(event)] = event.seal

    def _is_latest(self, event: Event) -> bool:
        """Whether nothing later is known in its slot. If so, it takes the place of the last."""
        if event.slot:
            if event.date < self._slots.get((event.author, event.slot), (0,))[0]:
                return False
            self._replace(_name(event), event.date)
        return True

    def _replace(self, name: Name, date: int) -> None:
        _, old = self._slots.get(name[:2], (0, name))
        self._slots[name[:2]] = date, name
        if old != name:
            self._seals.pop(old, None)
            self._unsent.discard(old)
            for feed in self.feeds:
                feed.held.discard(old)

    def _pass_on(self, events: list[Event]) -> None:
        for name in map(_name, events):
            if not name[1]:  # A slot's author is not waiting there for an answer.
                self._sources[name[0]] = [feed for feed in self.feeds if name in feed.held]
        self._keep(events)
        self._client.supply()

    def _wanted(self, feed: Feed) -> set[Name]:
        """A relay that has refused gets only what no relay holds, unless someone depends on it."""
        if self._favours(feed) or [feed] in self._sources.values():
            return self._seals.keys() - feed.held
        if any(other.willing for other in self.feeds):
            return set()
        held = (other.held for other in self.feeds if other.dependable or other is feed)
        return set(self._seals).difference(*held)

    def _favours(self, feed: Feed) -> bool:
        if len(self._forerunners) < CROWD:
            return not feed.refusal
        willing = (each for each in self.feeds if each.ready and each.willing)
        return feed is max(willing, key=lambda each: each.merit, default=None)


def _own(slot: str, data: bytes) -> Name:
    if len(data) > MAX_CARRIED_BYTES:
        raise ValueError(f"a message of {len(data)} bytes is over the limit of {MAX_CARRIED_BYTES}")
    return "", slot, data.hex()


def _name(event: Event) -> Name:
    return event.author, event.slot, event.data.hex()
