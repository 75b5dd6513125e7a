"""Relays, and the carrier's side of the wire, for tests with no browser and no socket.

Nothing is delivered from inside `perform`, as in the page: call `Relays.flush()`.
"""

import hashlib
from collections import namedtuple

from liarsdice.relay.wire import WireMessage

Event = namedtuple("Event", "date topic key author message others slot", defaults=[(), ""])
"""`others` has the author and message of all but the first in a parcel."""


def public_key(secret):
    """Stands in for the real one: 64 hex digits that follow from the secret."""
    return hashlib.sha256(secret).hexdigest()


def letters_of(event):
    return [(event.author, event.message), *event.others]


def seal_of(author, message, date, slot=""):
    """Laid out as the real one is."""
    proof = hashlib.sha512(f"{author}/{message}/{date}/{slot}".encode()).hexdigest()
    return f"{date},0,nonce,{proof}" + f",{slot}" * bool(slot)


def date_of(seal):
    return int(seal.partition(",")[0])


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
        """It refuses every query; or, given a topic, those for that topic."""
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

    def store(self, event):
        """Returns whether it did: in a slot, only the latest event stays."""
        place = event.topic, event.author, event.slot
        rivals = [e for e in self.events if e.slot and (e.topic, e.author, e.slot) == place]
        if any(rival.date >= event.date for rival in rivals):
            return False
        self.events[:] = [*(e for e in self.events if e not in rivals), event]
        return True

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


class Opening:
    """What the carrier knows of a channel."""

    def __init__(self, topic, key, secret):
        self.topic, self.key, self.author = topic, key, public_key(bytes.fromhex(secret))
        self.seen, self.dates = set(), {}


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
        self._listening = {}
        """By socket and channel, the date since which events are wanted."""
        self._channels = {}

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
            case ("open", channel, topic, key, secret, _):
                self._channels[channel] = Opening(topic, key, secret)
                self.reports.append(("opened", channel, self._channels[channel].author))
            case ("close", channel):
                self._channels.pop(channel, None)
            case ("key", secret):
                self.reports.append(("key", secret, public_key(bytes.fromhex(secret))))
            case ("time",):
                self.reports.append(("time", int(self.relays.clock())))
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

    def _ask(self, socket, channel, query, limit, since, until, stay):
        relay, topic = self.sockets[socket], self._channels[channel].topic
        if relay.denies in (True, topic):
            self.reports.append(("denied", socket, channel))
            return
        found = [
            event
            for event in relay.events
            if event.topic == topic and since <= event.date <= (until or event.date)
        ]
        found = sorted(found, reverse=True)[: min(limit, relay.cap)]
        for event in found:
            self._receive(socket, channel, event)
        earliest = found[-1].date if found else 0
        self.reports.append(("end", socket, channel, query, len(found), earliest))
        if stay:
            self._listening[socket, channel] = since

    def _publish(self, socket, channel, parcel, letters, backdate, _):
        relay, now = self.sockets[socket], int(self.relays.clock())
        relay.offered += 1
        if relay.mute:
            return
        event = self._event(self._channels[channel], letters, now + self.clock_error - backdate)
        if reason := relay.reason_to_refuse(event, now):
            relay.refused += 1
            self.reports.append(("refused", socket, parcel, reason))
            return
        self.reports.append(("accepted", socket, parcel))
        if relay.store(event):
            for link in self.relays.links:
                for (other, listener), since in link._listening.items():
                    if link.sockets.get(other) is relay and event.date >= since:
                        link._receive(other, listener, event)

    def _event(self, opening, letters, date):
        for author, slot, data, seal in letters:
            assert not author or seal == seal_of(author, data, date_of(seal), slot)
            assert not (slot and letters[1:])
        if slot:
            date = date_of(seal) if author else max(date, opening.dates.get(slot, 0) + 1)
        first, *others = ((author or opening.author, data) for author, _, data, _ in letters)
        return Event(date, opening.topic, opening.key, *first, tuple(others), slot)

    def _receive(self, socket, channel, event):
        opening, slot = self._channels.get(channel), event.slot
        if not opening or (event.topic, event.key) != (opening.topic, opening.key):
            return
        if slot and event.author == opening.author:
            opening.dates[slot] = max(event.date, opening.dates.get(slot, 0))
        for author, message in letters_of(event):
            name = author, message, slot, slot and event.date
            if name not in opening.seen:
                opening.seen.add(name)
                seal = seal_of(author, message, event.date, slot)
                self.reports.append(("event", channel, author, message, seal))
            self.reports.append(("held", socket, channel, author, slot, message))
