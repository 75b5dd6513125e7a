"""Relay clients with no screen, on one pretended clock."""

import heapq
from itertools import count

from liarsdice.relay.client import Client
from liarsdice.ui.scheduler import Scheduler
from tests.ui.relays import Relays

KEY = b"k" * 32


class World:
    def __init__(self, names="abc"):
        self.ms, self.waits, self.serials = 0, [], count()
        self.relays = Relays(names, lambda: 1_800_000_000 + self.ms / 1000)

    def run(self, seconds=0):
        end = self.ms + seconds * 1000
        self.relays.flush()
        while self.waits and self.waits[0][0] <= end:
            self.ms, _, later, wake = heapq.heappop(self.waits)
            later.wake(wake)
            self.relays.flush()
        self.ms = end


class Phone:
    """It stands for its latest channel, and passes on all that others say there."""

    def __init__(self, world, name, stored=(), since=0, **switches):
        def ask(wait):
            heapq.heappush(world.waits, (world.ms + wait.ms, next(world.serials), later, wait.wake))

        later = Scheduler(lambda: world.ms, ask)
        self.link = world.relays.attach(lambda message: self.client.handle(message))
        vars(self.link).update(switches)
        self.client = Client(self.link.perform, later, world.relays.names)
        self.events, self._secret = [], name.encode() * 32
        self.open("topic", since).send(*stored)

    def open(self, topic, since=0):
        def hear(events):
            self.events += events
            channel.keep([event for event in events if event.author != channel.public_key])

        channel = self.channel = self.client.open(topic, KEY, self._secret, hear, since)
        return channel

    def __getattr__(self, name):
        return getattr(self.channel, name)

    def close(self):
        self.client.close(self.channel)

    def wake(self):
        self.client.wake()

    @property
    def got(self):
        return [event[:2] for event in self.events]

    @property
    def heard(self):
        return {event.data for event in self.events}
