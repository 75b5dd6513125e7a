"""Does to one relay what a live table and a group would, and notes how that went.

Only `check_command` imports this, since it needs the packages of the `relay` extra.
"""

import json
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, TypeAlias

import nostr_sdk  # type: ignore[import-untyped]
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect
from websockets.typing import Origin

from liarsdice.relay.orders import KIND, LIFETIME, MAX_PARCEL, SLOT_KIND

# As the page has them.
CONNECT_SECONDS, ANSWER_SECONDS, PAGE, EVENTS_A_SECOND = 10, 5, 500, 20

BURST = 40
"""Events in a row: about what four people send in a busy minute."""
_MOVE = 200
"""The characters in an ordinary message."""
_BRIEF_SECONDS, _TRIAL_SECONDS = 3, 600
"""How long the event lives that tries expiry, and those that need only outlast the trial."""
_DECISIVE = ("rate-limited", "banned")
"""Refusals that end the trial even at a step that a game can do without."""
_MEANINGS = {
    "auth-required": "it wants a login",
    "banned": "it has banned this address",
    "blocked": "it does not take events from strangers, or of this kind",
    "invalid": "it calls the event invalid, so check this machine's clock",
    "pow": "it wants proof of work",
    "rate-limited": "it limits how fast events may come",
    "restricted": "it wants payment or membership",
}

_Event: TypeAlias = dict[str, Any]


class Verdict(Enum):
    """Whether a relay, alone, would carry a game."""

    YES = "would carry a game"
    SLOW = "would carry a game only slowly"
    NO = "would not carry a game"


@dataclass
class Findings:
    verdict: Verdict = Verdict.YES
    steps: list[tuple[str, str]] = field(default_factory=list)
    """Each step that was tried, and how it went."""


class _FaultError(Exception):
    """The relay failed at a step. `word` begins the reason that it gave, if it gave one."""

    def __init__(self, message: str, word: str = "") -> None:
        super().__init__(message)
        self.word = word


def _refusal(reason: object) -> _FaultError:
    word = str(reason).partition(":")[0]
    meaning = f": {_MEANINGS[word]}" if word in _MEANINGS else ""
    return _FaultError(f"refused{meaning} ({_quoted(reason or 'no reason')})", word)


def _quoted(words: object) -> str:
    """A relay's words, short and unable to command a terminal."""
    return repr(str(words)[:120])


class _Socket:
    """One connection, which speaks NIP-01. Whatever goes wrong is a `_FaultError`."""

    def __init__(self, connection: ClientConnection, topic: str) -> None:
        self._connection, self._topic = connection, topic

    def publish(self, event: _Event) -> None:
        self._send("EVENT", event)
        for kind, _, accepted, reason in self._answers(event["id"]):
            if kind == "OK" and accepted is True:
                return
            raise _refusal(reason)

    def fetch(self, until: int | None = None) -> list[_Event]:
        """The newest stored events. The query stays open, in place of the last."""
        wanted = {"kinds": [KIND, SLOT_KIND], "#t": [self._topic], "limit": PAGE}
        self._send("REQ", "trial", wanted | ({"until": until} if until else {}))
        return list(self._events())

    def fetch_all(self, sent: list[_Event]) -> list[_Event]:
        """Those of `sent` that it gives, a page at a time."""
        found: list[_Event] = []
        until = None
        while page := [
            event for event in self.fetch(until) if event in sent and event not in found
        ]:
            found += page
            until = min(event["created_at"] for event in page) - 1
        return found

    def hears(self, event: _Event) -> bool:
        """Whether the open query brings it in time."""
        try:
            return event in self._events()
        except _FaultError:
            return False

    def _events(self) -> Iterator[_Event]:
        for kind, _, detail, _ in self._answers("trial"):
            if kind == "EOSE":
                return
            if kind == "CLOSED":
                raise _refusal(detail)
            yield detail

    def _send(self, *frame: object) -> None:
        try:
            self._connection.send(json.dumps(frame))
        except ConnectionClosed:
            raise _FaultError("it hung up") from None

    def _answers(self, about: str) -> Iterator[list[Any]]:
        """Frames about that event or query, each of four parts, until time is up."""
        deadline, notice = time.monotonic() + ANSWER_SECONDS, ""
        while (left := deadline - time.monotonic()) > 0:
            try:
                frame = json.loads(self._connection.recv(left))
            except ConnectionClosed:
                raise _FaultError(f"it hung up{notice}") from None
            except (TimeoutError, ValueError, RecursionError):
                continue
            match frame:
                case ["NOTICE", words]:
                    notice = f", after the notice {_quoted(words)}"
                case [_, name, *_] if name == about:
                    yield [*frame, None, None][:4]
        raise _FaultError(f"no answer in {ANSWER_SECONDS} s{notice}")


class Trial:
    """It stops at the first fault that decides the verdict, so as not to earn a ban."""

    def __init__(self, address: str, origin: str | None = None) -> None:
        self._address, self._origin = address, Origin(origin) if origin else None
        self._keys, self._topic = nostr_sdk.Keys.generate(), secrets.token_hex(16)
        self._date = int(time.time())
        self._findings, self._step = Findings(), "connect"

    def run(self) -> Findings:
        findings = self._findings
        try:
            with self._connect() as writer, self._connect() as reader:
                self._try_a_move(writer, reader)
                brief = self._publish_brief_event(writer)
                self._try_a_parcel()
                self._try_a_slot()
                self._try_a_burst(writer)
                self._try_expiry(writer, brief)
        except _FaultError as fault:
            self._note(str(fault))
            worked = self._step not in ("publish", "fetch", "connect")
            slow = worked and fault.word == "rate-limited"
            findings.verdict = Verdict.SLOW if slow else Verdict.NO
        return findings

    def _note(self, outcome: str) -> None:
        self._findings.steps.append((self._step, outcome))

    @contextmanager
    def _connect(self) -> Iterator[_Socket]:
        try:
            connection = connect(
                self._address, origin=self._origin, open_timeout=CONNECT_SECONDS, close_timeout=1
            )
        except (OSError, ValueError, WebSocketException) as error:
            raise _FaultError(f"failed: {_quoted(error)}") from None
        with connection:
            yield _Socket(connection, self._topic)

    def _event(self, length: int = _MOVE, lifetime: int = _TRIAL_SECONDS) -> _Event:
        """Each is dated a second before the last, so that pages of them can be told apart."""
        self._date -= 1
        return self._signed(KIND, self._date, length, lifetime)

    def _signed(self, kind: int, date: int, length: int, lifetime: int, *more: list[str]) -> _Event:
        keys, version = self._keys, nostr_sdk.Nip44Version.V2
        content = nostr_sdk.nip44_encrypt(
            keys.secret_key(), keys.public_key(), "x" * length, version
        )
        tags = [["t", self._topic], ["expiration", str(int(time.time()) + lifetime)], *more]
        draft = nostr_sdk.EventBuilder(nostr_sdk.Kind(kind), content)
        draft = draft.tags(list(map(nostr_sdk.Tag.parse, tags)))
        draft = draft.custom_created_at(nostr_sdk.Timestamp.from_secs(date))
        event: _Event = json.loads(draft.finalize(keys).as_json())
        return event

    def _try_a_move(self, writer: _Socket, reader: _Socket) -> None:
        self._step = "fetch"
        reader.fetch()
        self._step = "publish"
        event, began = self._event(lifetime=LIFETIME), time.monotonic()
        writer.publish(event)
        if not reader.hears(event):
            raise _FaultError("taken, but not passed on to another connection")
        self._note(f"reached another connection in {1000 * (time.monotonic() - began):.0f} ms")
        self._step = "fetch"
        if event not in reader.fetch():
            raise _FaultError("it did not keep the event, so a player who reloads would miss it")
        self._note("the event was kept")

    def _publish_brief_event(self, writer: _Socket) -> _Event | _FaultError:
        """Before the burst, which may use up what the relay allows."""
        event = self._event(lifetime=_BRIEF_SECONDS)
        try:
            writer.publish(event)
        except _FaultError as fault:
            return fault
        return event

    def _try_a_parcel(self) -> None:
        """On a connection of its own, which the relay may end. A game can do with shorter ones."""
        self._step = "parcel"
        event = self._event(MAX_PARCEL)
        size = f"an event of {len(json.dumps(event)) // 1000} KB"
        try:
            with self._connect() as socket:
                socket.publish(event)
        except _FaultError as fault:
            if fault.word in _DECISIVE:
                raise
            # "Invalid" is here about the size, and not the clock.
            self._note(f"{size} was not taken, so a lost table comes back more slowly")
        else:
            self._note(f"{size} was taken")

    def _try_a_slot(self) -> None:
        """On a connection of its own too, since a game does not depend on it."""
        self._step = "slot"
        self._date -= 2
        name = ["d", f"{self._topic}/trial"]
        first, second = (
            self._signed(SLOT_KIND, date, _MOVE, _TRIAL_SECONDS, name)
            for date in (self._date, self._date + 1)
        )
        try:
            with self._connect() as socket:
                socket.publish(first)
                socket.publish(second)
                kept = socket.fetch()
            if second not in kept:
                raise _FaultError("it did not keep the later of two")
        except _FaultError as fault:
            if fault.word in _DECISIVE:
                raise
            self._note(f"it would not carry a group. With kind {SLOT_KIND}, {fault}")
        else:
            fate = "was kept beside" if first in kept else "replaced"
            self._note(f"an event of kind {SLOT_KIND} {fate} the one before it")

    def _try_a_burst(self, writer: _Socket) -> None:
        self._step = "burst"
        sent, began = [], time.monotonic()
        for number in range(BURST):
            time.sleep(max(0, began + number / EVENTS_A_SECOND - time.monotonic()))
            sent.append(self._event())
            try:
                writer.publish(sent[-1])
            except _FaultError as fault:
                raise _FaultError(f"after {number} of {BURST}, {fault}", fault.word) from None
        seconds, kept = time.monotonic() - began, len(writer.fetch_all(sent))
        if kept < BURST:
            raise _FaultError(f"it took {BURST} events, but gave back {kept}")
        self._note(f"{BURST} events were taken in {seconds:.1f} s, and kept")

    def _try_expiry(self, writer: _Socket, brief: _Event | _FaultError) -> None:
        """A game does not depend on it."""
        self._step = "expiry"
        if isinstance(brief, _FaultError):
            self._note(f"not known, as an event that expires in {_BRIEF_SECONDS} s was not taken")
            return
        time.sleep(max(0, int(brief["tags"][1][1]) + 2 - time.time()))
        # Some relays leave out the events that are dated exactly `until`.
        if brief in writer.fetch(brief["created_at"] + 1):
            self._note("an expired event is still given, so tables may be kept past 30 days")
        else:
            self._note("an expired event is no longer given")
