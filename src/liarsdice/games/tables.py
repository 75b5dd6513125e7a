"""A table shared with other devices, as this one keeps it."""

from typing import NamedTuple


class TableSummary(NamedTuple):
    """What the menu says of a table, and what the person here has been shown of its game."""

    names: tuple[str, ...] = ()
    round_number: int = 0
    """0 in the lobby."""
    my_turn: bool = False
    over: bool = False
    seen: int = 0
    """How many ends of rounds have been dismissed, in game `game_number`."""
    game_number: int = 0
    hints: int = 0
    hinted_at: int = -1
    changed_at: int = 0
    """In seconds since 1970."""


class SavedTable(NamedTuple):
    """All that is needed to take up the same seat, with the same dice."""

    invite: str
    """The link's fragment, which is also the table's address."""
    key_secret: str
    dice_secret: str
    sent: tuple[bytes, ...] = ()
    """This device's own messages, in the order that they were stored."""
    summary: TableSummary = TableSummary()


class ListedTable(NamedTuple):
    """A table without its secrets and messages."""

    invite: str
    summary: TableSummary
