"""Relays, and the carrier's side of the wire, for tests with no browser and no socket.

Nothing is delivered from inside `perform`, as in the page: call `Relays.flush()`.
"""

import hashlib
from collections import namedtuple

from liarsdice.relay.wire import WireMessage

Event = namedtuple("Event", "date topic key author message others", defaults=[()])
"""`others` has the author and message of all but the first in a parcel."""


def public_key(secret):
    """Stands in for the real one: 64 hex digits that follow from the secret."""
    return hashlib.sha256(secret).hexdigest()


def letters_of(event):
    return [(event.author, event.message), *event.others]


def seal_of(author, message):
    return hashlib.sha512(f"{author}/{message}".encode()).hexdigest()


class Relay:
    def __init__(self):
        self.events = []
        self.alive = True
        self.per_minute = None
        """How many events it takes in any minute, from all devices together."""
        self.bucket = None
        """As `per_minute`, but as noteguard counts: the allowance grows from the last one taken."""
        self._tokens, self._last = 99, 0
        self.refusal = None
        """The reason that it gives for refusing every event, such as "blocked"."""
        self.denies = False
        """It refuses every query."""
        self.cap = 500
        """The most stored events that it gives for one query."""
        self.mute = False
        """It neither takes an event nor refuses it."""
        self.longest = None
        """The most messages that it takes in one event."""
        self.offered = self.refused = 0
        self.connections = 0

    @property
    def messages(self):
        return {each for event in self.events for each in letters_of(event)}

    def reason_to_refuse(self, event, now):
        if self.refusal:
            return self.refusal
        if event.date > now + 900 or (self.longest and len(event.others) >= self.longest):
            return "invalid"
        if self.bucket:
            earned = int(min((now - self._last) / 60, 1) * self.bucket)
            self._tokens = min(max(self._tokens + earned - 1, 0), self.bucket - 1)
            self._last = now if self._tokens else self._last
            return None if self._tokens else "rate-limited"
        recent = sum(event.date > now - 60 for event in self.events)
        return "rate-limited" if self.per_minute is not None and recent >= self.per_minute else None


class Relays:
    """`relays[name]` has each one's switches. `clock` gives seconds, or else set `now`."""

    def __init__(self, names, clock=None):
        self.names = tuple(names)
        self.now = 1_800_000_000
        self.clock = clock or (lambda: self.now)
        self.links = []
        self._relays = {name: Relay() for name in self.names}

    def __getitem__(self, name):
        return self._relays[name]

    def attach(self, deliver):
        """A device's carrier."""
        self.links.append(Link(self, deliver))
        return self.links[-1]

    def flush(self):
        """Deliver reports, and those that follow from them. Returns whether there were any."""
        busy = False
        while waiting := [link for link in self.links if link.reports]:
            busy = True
            for link in waiting:
                reports, link.reports = link.reports, []
                link.deliver(WireMessage(reports))
        return busy

    def kill(self, name):
        self[name].alive = False
        for link in self.links:
            link.lose([socket for socket, at in link.sockets.items() if at is self[name]])

    def revive(self, name, *, empty=False):
        self[name].alive = True
        if empty:
            self[name].events.clear()

    def limit(self, name, per_minute):
        self[name].per_minute = per_minute

    def refuse_all(self, reason="blocked"):
        """Every relay refuses every event; None ends that."""
        for name in self.names:
            self[name].refusal = reason


class Link:
    def __init__(self, relays, deliver):
        self.relays, self.deliver = relays, deliver
        self.reports = []
        self.orders = []
        self.sockets = {}
        self.script_missing = False
        self.clock_error = 0
        self.blocked = set()
        """The relays that this device cannot reach."""
        self._online = True
        self._listening = set()
        self._seen = set()
        self._visit = self._table = self._author = None

    def cut(self, *, silently=False):
        """Lose the network. A silent loss leaves sockets that seem open, and never answer."""
        self._online = False
        if silently:
            self.sockets.clear()
        self.lose(list(self.sockets))

    def mend(self):
        self._online = True

    def detach(self):
        """The tab is closed or reloaded."""
        self.relays.links.remove(self)

    def lose(self, sockets):
        for socket in sockets:
            del self.sockets[socket]
            self.reports.append(("down", socket))

    def perform(self, effect):
        self.orders.append(effect.order)
        match effect.order:
            case _ if self.script_missing:
                self.reports.append(("unavailable",))
            case ("open", visit, topic, key, secret, _):
                self._visit, self._table = visit, (topic, key)
                self._author = public_key(bytes.fromhex(secret))
                self.sockets.clear()
                self._seen.clear()
                self.reports.append(("opened", visit, self._author))
            case ("close", visit) if visit == self._visit:
                self.sockets.clear()
            case ("qr", text):
                self.reports.append(("qr", text, "M4 4h1v1h-1z", 29))
            case ("connect", socket, name):
                relay = self.relays[name]
                relay.connections += self._online
                if relay.alive and self._online and name not in self.blocked:
                    self.sockets[socket] = relay
                self.reports.append(("up" if socket in self.sockets else "down", socket))
            case ("hang up", socket):
                self.sockets.pop(socket, None)
            case ("ask", socket, *query) if socket in self.sockets:
                self._ask(socket, *query)
            case ("publish", socket, *parcel) if socket in self.sockets:
                self._publish(socket, *parcel)

    def _ask(self, socket, query, limit, until, stay):
        relay = self.sockets[socket]
        if relay.denies:
            self.reports.append(("denied", socket))
            return
        found = [
            event
            for event in relay.events
            if event.topic == self._table[0] and (until is None or event.date <= until)
        ]
        found = sorted(found, reverse=True)[: min(limit, relay.cap)]
        for event in found:
            self._receive(socket, event)
        self.reports.append(("end", socket, query, len(found), found[-1].date if found else 0))
        if stay:
            self._listening.add(socket)

    def _publish(self, socket, parcel, letters, backdate, _):
        relay, now = self.sockets[socket], int(self.relays.clock())
        relay.offered += 1
        if relay.mute:
            return
        assert all(not author or seal == seal_of(author, data) for author, data, seal in letters)
        first, *others = ((author or self._author, data) for author, data, _ in letters)
        event = Event(now + self.clock_error - backdate, *self._table, *first, tuple(others))
        if reason := relay.reason_to_refuse(event, now):
            relay.refused += 1
            self.reports.append(("refused", socket, parcel, reason))
            return
        relay.events.append(event)
        self.reports.append(("accepted", socket, parcel))
        for link in self.relays.links:
            for other, at in link.sockets.items():
                if at is relay and other in link._listening:
                    link._receive(other, event)

    def _receive(self, socket, event):
        if (event.topic, event.key) != self._table:
            return
        for letter in letters_of(event):
            author, message = letter
            if letter not in self._seen:
                self._seen.add(letter)
                self.reports.append(("event", self._visit, *letter, seal_of(*letter)))
            self.reports.append(("held", socket, "" if author == self._author else author, message))
