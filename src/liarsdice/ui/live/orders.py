"""What the carrier can be told, and what it reports. `site/carrier/` is the other side.

A *visit* is one opening of a table, a *socket* one connection to a relay, and a *query* one request
for events. Each has a number that is never used again, so a late report cannot be mistaken.
"""

from typing import Literal, TypeAlias

KIND = 4271
"""Our events' Nostr kind. Relays store the kinds from 1000 to 9999."""
LIFETIME = 30 * 24 * 60 * 60
"""The seconds after which relays are asked to delete an event."""
MAX_CARRIED_BYTES = 4096
"""The longest message."""
MAX_FRAMES_A_MINUTE = 12_000
"""The carrier hangs up on a relay that says more."""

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
    # Socket, message, seconds by which to backdate it.
    | tuple[Literal["publish"], int, str, int]
    # Text.
    | tuple[Literal["qr"], str]
)

Report: TypeAlias = (
    # The carrier's script could not be fetched, and the orders so far are lost.
    tuple[Literal["unavailable"]]
    # Visit, the seat's public key.
    | tuple[Literal["opened"], int, str]
    # Visit, author, message. It was signed by the author, and sealed with the table's key.
    | tuple[Literal["event"], int, str, str]
    # Socket.
    | tuple[Literal["up"], int]
    | tuple[Literal["down"], int]
    # Socket, query, how many stored events it gave, junk included, and the earliest date on them.
    | tuple[Literal["end"], int, int, int, int]
    # Socket. The relay refused a query, or ended it.
    | tuple[Literal["denied"], int]
    # Socket, a message of ours that the relay accepted or gave back.
    | tuple[Literal["held"], int, str]
    # Socket, a message of ours, the word with which the relay's reason began.
    | tuple[Literal["refused"], int, str, str]
    # Text, an SVG path, the side of its square.
    | tuple[Literal["qr"], str, str, int]
)
