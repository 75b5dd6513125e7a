"""A room: a live table as this device keeps it."""

from typing import NamedTuple


class RoomSummary(NamedTuple):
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
    awaited: str = ""
    """The name of someone else whose move the game was waiting for."""
    rematch: bool = False
    """Whether the person here has played, and could ask for another game."""
    watching: bool = False
    """Whether they have chosen to take no seat."""
    onlooker: bool = False
    """Whether they have neither opened the table nor been dealt in, so that no game needs them."""
    moment: str = ""
    """In a game played over days, where it stood."""
    since: int = 0
    """When this device first saw it stand there, with all its own messages delivered."""


class SavedRoom(NamedTuple):
    """All that is needed to take up the same seat, with the same dice."""

    invite: str
    """The link's fragment, which is also the table's address."""
    key_secret: str
    dice_secret: str
    sent: tuple[bytes, ...] = ()
    """This device's own messages, in the order that they were stored."""
    summary: RoomSummary = RoomSummary()


class ListedRoom(NamedTuple):
    """A table without its secrets and messages."""

    invite: str
    summary: RoomSummary
