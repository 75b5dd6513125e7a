"""The Medium level."""

from liarsdice.bots.v1.common import count
from liarsdice.rules import Action, View


class Medium:
    """Counts the odds."""

    id = "medium-1"

    def policy(self, view: View) -> dict[Action, int]:
        """Weigh the legal actions."""
        return count(view, doubt=-50, halving=25, trust=200)
