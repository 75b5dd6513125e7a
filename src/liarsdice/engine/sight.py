"""What can be seen of a game from one place at the table."""

from collections.abc import Mapping
from typing import NamedTuple

from liarsdice.engine.events import Hand
from liarsdice.engine.table import Table
from liarsdice.rules import View


class Sight(NamedTuple):
    """All that is public, and the cups that the viewer may look under. It leads to no others."""

    table: Table
    past: tuple[Table, ...]
    """The end of each earlier round."""
    hands: Mapping[int, Hand]
    """By seat, sorted. A player sees only their own until a reveal; a replay may show more."""

    def view(self) -> View:
        """What the seat to move decides from. Its cup must be in sight."""
        table = self.table
        return table.view(self.hands[table.order[table.now.mover]])
