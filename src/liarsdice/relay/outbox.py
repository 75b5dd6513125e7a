"""How fast, and in what parcels, one relay may be given events. All channels share it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from liarsdice.relay.orders import MAX_PARCEL, Name, serials
from liarsdice.relay.wire import Later

BURST = 20
"""Events a second. It also keeps those dated alike few enough for one page of stored events."""
SHORTEST_GAP_MS, LONGEST_GAP_MS = 8_000, 256_000
"""Between tries, while a relay refuses for any reason but a rate limit."""
LIMITED_GAP_MS, LIMITED_RETRY_MS = 15_000, 20_000
"""Under a rate limit: after the relay has taken anyone's event, and after it has refused ours.

Friends often share an address. Shorter gaps gain little, and draw refusals that can earn a ban.
"""
STAGGER_MS = 1000
"""Each device waits up to this much longer, so that they do not all try at once."""
TRUSTED_AFTER = 10
"""Events taken in a row. Until then each waits for the last one's answer, and a limit stays."""
BACKDATE = 24 * 60 * 60
"""Relays call an event from a fast clock invalid, but take one from the past."""
LIMITED = "rate-limited"
_SEAL_LENGTH = 224
"""What a parcel holds beside each message: its author and its seal."""


class Outbox:
    """`resume` is called when a pause is over. `lot` is a number that differs by device."""

    def __init__(self, later: Later, resume: Callable[[], None], lot: int) -> None:
        self._later, self._resume = later, resume
        self._stagger = lot % STAGGER_MS
        self.unanswered: dict[int, list[Name]] = {}
        self.refusal = ""
        """The reason that it last gave for refusing an event, unless that has passed."""
        self.backdate = 0
        self.taken = 0
        """Events accepted in a row."""
        self._size = MAX_PARCEL
        self._gap = 0
        self._allowance = BURST
        self._pause: object = None

    @property
    def trusted(self) -> bool:
        return self.taken >= TRUSTED_AFTER

    def take(self, wanted: list[Name]) -> dict[int, list[Name]]:
        """The parcels to publish now, by number. Each is one event."""
        if self.unanswered and not self.trusted:  # Or one refusal would come as many.
            return {}
        most = self._allowance if self.trusted else min(self._allowance, 1)
        due = {next(serials): parcel for parcel in islice(self._packed(wanted), most)}
        if due and not self._pause:
            self._wait(self._gap or 1000)
        self._allowance -= len(due)
        self.unanswered |= due
        return due

    def accepted(self, number: int) -> None:
        parcel = self.unanswered.pop(number, [])
        self.taken += bool(parcel)
        if parcel and self.refusal:
            if self.refusal != LIMITED or self.trusted:
                self.refusal = ""
                self._gap = 0
            self._wait(self._gap)

    def took_another(self) -> None:
        """The relay has just taken someone's event, perhaps from our address."""
        if self.refusal == LIMITED:
            self._allowance = 0
            self._wait(self._gap)

    def is_anothers(self, number: int) -> bool:
        """Whether a parcel is an event that was signed before, and is only passed on."""
        return any(author and slot for author, slot, _ in self.unanswered.get(number, ()))

    def refused(self, number: int, reason: str) -> None:
        parcel = self.unanswered.pop(number, [])
        if not parcel:
            return
        self.refusal, self.taken, self._allowance = reason or "error", 0, 0
        if reason == "invalid":
            self.backdate = BACKDATE - self.backdate
        if reason not in (LIMITED, "banned", "pow"):
            self._shrink([parcel])
        longer = min(2 * self._gap or SHORTEST_GAP_MS, LONGEST_GAP_MS)
        self._gap = LIMITED_GAP_MS + self._stagger if reason == LIMITED else longer
        self._wait(LIMITED_RETRY_MS + self._stagger if reason == LIMITED else longer)

    def abandon(self) -> None:
        """The socket has gone, perhaps because an event was too long for it."""
        self._shrink(self.unanswered.values())
        self.unanswered.clear()

    def _shrink(self, parcels: Iterable[list[Name]]) -> None:
        for parcel in parcels:
            if len(parcel) > 1:
                self._size = min(self._size, max(sum(map(_length, parcel)) // 4, MAX_PARCEL // 16))

    def _packed(self, names: list[Name]) -> Iterator[list[Name]]:
        parcel: list[Name] = []
        room = self._size
        for name in names:
            if name[1]:  # A relay can replace only a whole event.
                yield [name]
                continue
            if parcel and _length(name) > room:
                yield parcel
                parcel, room = [], self._size
            parcel.append(name)
            room -= _length(name)
        if parcel:
            yield parcel

    def _wait(self, ms: int) -> None:
        pause = self._pause = object()

        def refill() -> None:
            if self._pause is pause:
                self._pause, self._allowance = None, 1 if self._gap else BURST
                self._resume()

        self._later.after(ms, refill)


def _length(name: Name) -> int:
    """In a parcel, where the message is in Base64."""
    return len(name[2]) * 2 // 3 + _SEAL_LENGTH
