"""Simulated time, and relays that lose, delay, limit and forget. Time is in seconds."""

import heapq
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from liarsdice.features.live.protocol import Room
from tools.live.tables import Signed

LONGEST_RETRY = 32


@dataclass(eq=False)
class Phone:
    """One browser. Two hold the same key once a seat has been moved."""

    key: str
    secret: str
    room: Room
    relays: list[int]
    """Those that it can reach: none while it sleeps, or is cut off."""
    stored: dict[Signed, None] = field(default_factory=dict)
    asleep: bool = False
    gone: bool = False
    progress: str = ""
    timer: object = None
    delivered_at: float = 0
    """When a relay last took a message that was new to all of them."""


class Network:
    """Each phone keeps every message, and gives a relay what it lacks on connecting."""

    def __init__(
        self, chance: random.Random, arrived: Callable[[Phone, list[Signed]], None]
    ) -> None:
        self.chance, self._arrived = chance, arrived
        self.now = 0.0
        self.phones: list[Phone] = []
        self.held: list[dict[Signed, None]] = [{} for _ in range(chance.choice([1, 2, 2]))]
        self.limited = chance.random() < 0.15
        """Whether the first relay takes most events only at a later try."""
        self._loss = chance.choice([0, 0.05, 0.2])
        self._queue: list[tuple[float, int, Callable[[], object]]] = []
        self._tickets = count()

    @property
    def all_relays(self) -> list[int]:
        return list(range(len(self.held)))

    def after(self, delay: float, happening: Callable[[], object]) -> None:
        heapq.heappush(self._queue, (self.now + delay, next(self._tickets), happening))

    def step(self) -> bool:
        """Let the next thing happen; returns whether there was one."""
        if not self._queue:
            return False
        self.now, _, happening = heapq.heappop(self._queue)
        happening()
        return True

    def publish(self, phone: Phone, messages: list[Signed]) -> None:
        for relay in phone.relays:
            wait = self.chance.uniform(1, 12) if self.chance.random() < self._loss else 0
            if self.limited and not relay:
                wait = self.chance.uniform(0, LONGEST_RETRY)
            self.after(wait, partial(self._accept, phone, relay, messages))

    def connect(self, phone: Phone, relays: list[int]) -> None:
        """From now on the phone reaches just these."""
        phone.relays = [] if phone.gone else relays
        fetched = [signed for relay in phone.relays for signed in self.held[relay]]
        self.chance.shuffle(fetched)
        self._arrived(phone, fetched)
        if any(signed not in self.held[r] for r in phone.relays for signed in phone.stored):
            self.publish(phone, list(phone.stored))

    def empty(self, relay: int) -> None:
        """It restarts, and those who were connected connect again."""
        self.held[relay].clear()
        for phone in self.phones:
            if relay in phone.relays:
                self.connect(phone, phone.relays)

    def _accept(self, sender: Phone, relay: int, messages: list[Signed]) -> None:
        new = [signed for signed in messages if signed not in self.held[relay]]
        if relay not in sender.relays or not new:
            return
        if not any(new[-1] in held for held in self.held):
            sender.delivered_at = self.now
        self.held[relay].update(dict.fromkeys(new))
        for phone in self.phones:
            if phone is not sender:
                slow = self.chance.random() < 0.05
                delay = self.chance.uniform(0, 9) if slow else self.chance.expovariate(5)
                self.after(delay, partial(self._deliver, phone, relay, new))

    def _deliver(self, phone: Phone, relay: int, messages: list[Signed]) -> None:
        if relay in phone.relays and any(signed not in phone.stored for signed in messages):
            self._arrived(phone, messages)
