"""What the carrier can be told, and what it reports. `site/carrier/` is the other side.

A *visit* is one opening of a table, a *socket* one connection to a relay, a *query* one request
for events, and a *parcel* the messages that go in one event. Each has a number that is never used
again, so a late report cannot be mistaken. A *seal* is the text that proves who wrote a message,
with which anyone at the table can pass it on.
"""

from itertools import count
from typing import Literal, TypeAlias

KIND = 4271
"""Our events' Nostr kind. Relays store the kinds from 1000 to 9999."""
LIFETIME = 30 * 24 * 60 * 60
"""The seconds after which relays are asked to delete an event."""
MAX_CARRIED_BYTES = 4096
"""The longest message."""
MAX_PARCEL = 32_000
"""The most characters in a parcel, whose event is then under the 64 KB that most relays take."""
MAX_FRAMES_A_MINUTE = 12_000
"""The carrier hangs up on a relay that says more."""

serials = count(1)

Order: TypeAlias = (
    # Visit, topic, the table's key, the seat's secret, limits. It ends any earlier visit.
    tuple[Literal["open"], int, str, str, str, dict[str, int]]
    # Visit.
    | tuple[Literal["close"], int]
    # Socket, the relay's address.
    | tuple[Literal["connect"], int, str]
    # Socket.
    | tuple[Literal["hang up"], int]
    # Socket, query, how many of the newest events, none dated after this, whether to stay on.
    | tuple[Literal["ask"], int, int, int, int | None, bool]
    # Socket, parcel, each author, message and seal (ours have only a message), seconds by which to
    # backdate it, and whether to report the answer at once.
    | tuple[Literal["publish"], int, int, list[tuple[str, str, str]], int, bool]
    # Text.
    | tuple[Literal["qr"], str]
)

Report: TypeAlias = (
    # The carrier's script could not be fetched, and the orders so far are lost.
    tuple[Literal["unavailable"]]
    # Visit, the seat's public key.
    | tuple[Literal["opened"], int, str]
    # Visit, author, message, seal. It was signed by the author, and encrypted with the table's key.
    | tuple[Literal["event"], int, str, str, str]
    # Socket.
    | tuple[Literal["up"], int]
    | tuple[Literal["down"], int]
    # Socket, query, how many stored events it gave, junk included, and the earliest date on them.
    | tuple[Literal["end"], int, int, int, int]
    # Socket. The relay refused a query, or ended it.
    | tuple[Literal["denied"], int]
    # Socket, the author (empty for us) and the message of something that the relay gave.
    | tuple[Literal["held"], int, str, str]
    # Socket, parcel.
    | tuple[Literal["accepted"], int, int]
    # Socket, parcel, the word with which the relay's reason began.
    | tuple[Literal["refused"], int, int, str]
    # Text, an SVG path, the side of its square.
    | tuple[Literal["qr"], str, str, int]
)
