"""Everyone's messages at one table, kept on this device so that it alone can mend the table."""

from __future__ import annotations

from liarsdice.features.live.protocol import Room
from liarsdice.features.live.public.rooms import Rooms
from liarsdice.features.live.public.saved import SavedRoom
from liarsdice.relay.channel import Channel, Event

_MOST_BYTES = 500_000
"""Of others' messages. Five long games of six take about half of it."""


class Archive:
    """Our message is stored before it is published, so no reload or second tab contradicts it."""

    def __init__(self, rooms: Rooms, saved: SavedRoom, room: Room, channel: Channel) -> None:
        self._rooms, self._saved, self._room, self._channel = rooms, saved, room, channel
        self.sent: dict[bytes, None] = {}
        self.storing = True
        """False once storage has refused a message of ours, which is then not sent."""
        self._same_seat = True
        self._pruned_at = 0
        self.take_own()
        lines = (line.split(b" ", 2) for line in rooms.heard(saved.invite))
        stored = (
            Event(p[0].decode("latin-1"), p[2], p[1].decode("latin-1")) for p in lines if p[2:]
        )
        self._heard = [event for event in stored if room.receive(event.author, event.data)]
        channel.keep([event for event in self._heard if event.author != room.key])

    @property
    def empty(self) -> bool:
        return not (self.sent or self._heard)

    def take_own(self) -> bool:
        """Take in what this or another tab has sent; returns whether any of it was new here."""
        stored = self._rooms.load(self._saved.invite)
        # A restore in another tab may have put another seat in this one's place.
        self._same_seat = not stored or stored.key_secret == self._saved.key_secret
        sent = stored.sent if stored and self._same_seat else ()
        new = [data for data in sent if data not in self.sent]
        self._publish(new)
        return bool(new)

    def post(self, messages: list[bytes]) -> bool:
        """Store, publish and take in our own messages; returns whether there were any, and did."""
        if messages:
            self.storing = self._same_seat and self._store_own(messages)
            if self.storing:
                self._publish(messages)
        return bool(messages) and self.storing

    def hear(self, events: list[Event]) -> None:
        """Take in what relays have given. Our own may have been sent from another device."""
        room = self._room
        new = [event for event in events if room.receive(event.author, event.data)]
        self.post([event.data for event in new if event.author == room.key])
        others = [event for event in new if event.author != room.key]
        self._channel.keep(others)
        if others:
            self._store([event for event in others if room.is_recent(event.data)])

    def move_to(self, channel: Channel) -> None:
        """Tell a channel that has been opened afresh all that relays should hold."""
        self._channel = channel
        self._channel.send(*self.sent)
        self._channel.keep(self._heard)

    def _publish(self, messages: list[bytes]) -> None:
        self.sent.update(dict.fromkeys(messages))
        self._channel.send(*messages)
        for data in messages:
            self._room.receive(self._room.key, data)

    def _store_own(self, messages: list[bytes]) -> bool:
        rooms, invite = self._rooms, self._saved.invite
        if rooms.add_sent(invite, messages):
            return True
        for listed in rooms.all():  # A move matters more than copies of what others hold.
            rooms.forget_heard(listed.invite)
        return rooms.add_sent(invite, messages)

    def _store(self, events: list[Event]) -> None:
        room, invite = self._room, self._saved.invite
        if len(room.games) > self._pruned_at:
            self._pruned_at = len(room.games)
            recent = [event for event in self._heard if room.is_recent(event.data)]
            if len(recent) < len(self._heard):
                self._rooms.forget_heard(invite)
                self._heard, events = [], recent + events
        if sum(len(event.data) + 220 for event in (*self._heard, *events)) <= _MOST_BYTES:
            self._heard += events
            lines = (f"{event.author} {event.seal} ".encode() + event.data for event in events)
            self._rooms.add_heard(invite, lines)
