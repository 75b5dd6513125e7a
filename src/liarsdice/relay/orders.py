"""What the carrier can be told, and what it reports. `site/carrier/` is the other side.

A *channel* is one opening of a topic, a *socket* one connection to a relay, a *query* one request
for events, and a *parcel* the messages that go in one event. Each has a number that is never used
again, so a late report cannot be mistaken. A *seal* is the text that proves who wrote a message,
with which anyone in the channel can pass it on. A message in a *slot* replaces its author's last.
"""

from itertools import count
from typing import Literal, TypeAlias

KIND, SLOT_KIND = 4271, 30078
"""Nostr kinds. Relays store those from 1000 to 9999, and the latest of NIP-78's for each name."""
LIFETIME = 30 * 24 * 60 * 60
"""The seconds after which relays are asked to delete an event that is in no slot."""
SLOT = "[a-z0-9-]{1,32}"
"""A slot's name, which relays can read."""
MAX_CARRIED_BYTES = 16_384
"""The longest message."""
MAX_PARCEL = 32_000
"""The most characters in a parcel, whose event is then under the 64 KB that most relays take."""
MAX_FRAMES_A_MINUTE = 12_000
"""The carrier hangs up on a relay that says more."""
LIMITS = {
    "kind": KIND,
    "slotKind": SLOT_KIND,
    "lifetime": LIFETIME,
    "bytes": MAX_CARRIED_BYTES,
    "parcel": MAX_PARCEL,
    "frames": MAX_FRAMES_A_MINUTE,
}

serials = count(1)

Name: TypeAlias = tuple[str, str, str]
"""A message's author (empty for one that we have yet to sign), its slot, and its bytes in hex."""

Order: TypeAlias = (
    # Channel, topic, the shared key, our secret, `LIMITS`.
    tuple[Literal["open"], int, str, str, str, dict[str, int]]
    # Channel.
    | tuple[Literal["close"], int]
    # Socket, the relay's address.
    | tuple[Literal["connect"], int, str]
    # Socket.
    | tuple[Literal["hang up"], int]
    # Socket, channel, query, how many of the newest events, dated since, until, whether to stay on.
    | tuple[Literal["ask"], int, int, int, int, int, int | None, bool]
    # Socket, channel, parcel, each name and seal, seconds by which to backdate it, and whether to
    # report the answer at once.
    | tuple[Literal["publish"], int, int, int, list[tuple[str, str, str, str]], int, bool]
    # A secret.
    | tuple[Literal["key"], str]
    # Nothing.
    | tuple[Literal["time"]]
    # Text.
    | tuple[Literal["qr"], str]
)

Report: TypeAlias = (
    # The carrier's script could not be fetched, and the orders so far are lost.
    tuple[Literal["unavailable"]]
    # Channel, our public key.
    | tuple[Literal["opened"], int, str]
    # Channel, author, message, seal. It was signed by the author, and encrypted with the key.
    | tuple[Literal["event"], int, str, str, str]
    # Socket.
    | tuple[Literal["up"], int]
    | tuple[Literal["down"], int]
    # Socket, channel, query, how many stored events it gave, junk included, and their first date.
    | tuple[Literal["end"], int, int, int, int, int]
    # Socket, channel. The relay refused a query, or ended it.
    | tuple[Literal["denied"], int, int]
    # Socket, channel, and the name of a message that the relay gave.
    | tuple[Literal["held"], int, int, str, str, str]
    # Socket, parcel.
    | tuple[Literal["accepted"], int, int]
    # Socket, parcel, the word with which the relay's reason began.
    | tuple[Literal["refused"], int, int, str]
    # A secret, its public key.
    | tuple[Literal["key"], str, str]
    # The seconds since 1970.
    | tuple[Literal["time"], int]
    # Text, an SVG path, the side of its square.
    | tuple[Literal["qr"], str, str, int]
)
