"""Which of our messages one relay lacks, and how fast it may be given them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from liarsdice.ui.scheduler import Scheduler

BURST = 20
"""Messages a second. It also keeps those dated alike few enough for one page of stored events."""
SHORTEST_GAP_MS, LONGEST_GAP_MS = 8_000, 256_000
"""Between messages, once a relay has refused one. The strictest known allow eight a minute."""
LONGEST_LIMITED_GAP_MS = 32_000
"""A rate limit passes, and a move may be waiting."""
BACKDATE = 24 * 60 * 60
"""Relays call an event from a fast clock invalid, but take one from the past."""


class Outbox:
    """`own` maps each of our messages to whether any relay has accepted it."""

    def __init__(self, own: dict[str, bool], later: Scheduler, resume: Callable[[], None]) -> None:
        self._own, self._later, self._resume = own, later, resume
        self.held: set[str] = set()
        self.unanswered: dict[str, int] = {}
        """Each with the gap that was in force when it went."""
        self.refusing = False
        self.backdate = 0
        self._refusals: Counter[str] = Counter()
        self._gap = 0
        self._allowance = BURST
        self._pause: object = None

    def take(self) -> list[str]:
        """The messages to publish now."""
        lacking = [m for m in self._own if m not in self.held and m not in self.unanswered]
        # A move that nobody has yet goes first, unless it is the very one that the relay dislikes.
        lacking.sort(key=lambda message: (self._own[message], self._refusals[message]))
        due = lacking[: self._allowance]
        if due and not self._pause:
            self._wait(self._gap or 1000)
        self._allowance -= len(due)
        self.unanswered.update(dict.fromkeys(due, self._gap))
        return due

    def accepted(self, message: str) -> None:
        self.held.add(message)
        if self.unanswered.pop(message, None) is not None:
            self.refusing = False
            if self._gap > SHORTEST_GAP_MS:
                self._gap = SHORTEST_GAP_MS
                self._wait(self._gap)

    def refused(self, message: str, reason: str) -> None:
        gap = self.unanswered.pop(message, None)
        if gap is None:
            return
        self.refusing = True
        if reason != "rate-limited":
            self._refusals[message] += 1
        if gap == self._gap:  # The rest of a burst is the same refusal.
            if reason == "invalid":
                self.backdate = BACKDATE - self.backdate
            longest = LONGEST_LIMITED_GAP_MS if reason == "rate-limited" else LONGEST_GAP_MS
            self._gap = min(2 * gap or SHORTEST_GAP_MS, longest)
            self._allowance = 0
            self._wait(self._gap)

    def forget(self) -> None:
        """The socket has gone, and the next must find out afresh what the relay holds."""
        self.held.clear()
        self.unanswered.clear()

    def _wait(self, ms: int) -> None:
        pause = self._pause = object()

        def refill() -> None:
            if self._pause is pause:
                self._pause = None
                if self.held.issuperset(self._own):
                    self._gap, self.refusing = 0, False
                self._allowance = 1 if self._gap else BURST
                self._resume()

        self._later.after(ms, refill)
