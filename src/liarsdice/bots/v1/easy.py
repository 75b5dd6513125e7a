"""The Easy level."""

from liarsdice.bots.v1.common import count
from liarsdice.rules import Action, View


class Easy:
    """Counts the odds."""

    id = "easy-1"

    def policy(self, view: View) -> dict[Action, int]:
        """Weigh the legal actions."""
        return count(view, doubt=150, halving=50, trust=0)
