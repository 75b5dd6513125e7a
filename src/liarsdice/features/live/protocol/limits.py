"""What bounds the time and memory that a table can take. docs/protocol.md lists them."""

MAX_BYTES = 2048
MAX_MESSAGES = 10_000
"""From one author."""
MAX_STRANGERS = 64
MAX_STRANGER_MESSAGES = 5_000
"""Messages about games that have not been heard of yet, from all strangers together."""
MAX_STRANGER_REVISIONS = 64
"""Joins, leaves and remarks from one stranger."""
MAX_KNOWN = 256
"""Authors that the host has named, over the life of the table."""
MAX_REMOVED = 16
MAX_GAMES = 30
KEPT_GAMES = 5
"""Of earlier games, a device keeps only its own moves."""
MAX_STARTS = 4
"""Different starts by one author for one game."""
MAX_REMARKS = 20
"""From one person in one game."""
