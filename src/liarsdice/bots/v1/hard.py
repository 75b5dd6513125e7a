"""The Hard level."""

from liarsdice.bots.v1.common import count
from liarsdice.rules import Action, View


class Hard:
    """Counts the odds."""

    id = "hard-1"

    def policy(self, view: View) -> dict[Action, int]:
        """Weigh the legal actions."""
        return count(view, doubt=-50, halving=20, trust=500)
