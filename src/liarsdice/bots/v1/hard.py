"""Hard: reads the bids, looks ahead to the next player's answer, and bluffs when it pays."""

from liarsdice.bots.v1.judgement import Worth, judge, stage_of
from liarsdice.bots.v1.odds import Odds
from liarsdice.bots.v1.outlook import outlook
from liarsdice.rules import Action, View

# Printed by `python -m tools.bots.tune hard --batches 18`.
WORTH: Worth = {
    "bid": (650, 650, 650, 650, 650, 650),
    "holds": (250, 250, 250, 250, 250, 250),
    "holds_unread": (0, 0, 0, 0, 0, 0),
    "one_more": (0, 0, 0, 0, 0, 0),
    "two_more": (0, 0, 0, 0, 0, 0),
    "open_to_spot_on": (0, 0, 0, 0, 0, 0),
    "believable": (0, 0, 0, 0, 0, 0),
    "doubter_right": (-300, -300, -300, -300, -300, -300),
    "doubter_wrong": (0, 0, 0, 0, 0, 0),
    "weigher_right": (-300, -300, -300, -300, -300, -300),
    "weigher_wrong": (0, 0, 0, 0, 0, 0),
    "escape": (0, 0, 0, 0, 0, 0),
    "reply_false": (0, 0, 0, 0, 0, 0),
    "answer": (0, 0, 0, 0, 0, 0),
    "surplus": (0, 0, 0, 0, 0, 0),
    "bluff": (0, 0, 0, 0, 0, 0),
    "jump": (0, 0, 0, 0, 0, 0),
    "follows": (0, 0, 0, 0, 0, 0),
    "repeats": (0, 0, 0, 0, 0, 0),
    "ones": (0, 0, 0, 0, 0, 0),
    "false": (1000, 1000, 1000, 1000, 1000, 1000),
    "false_unread": (0, 0, 0, 0, 0, 0),
    "exact": (100, 100, 100, 100, 100, 100),
    "exact_prize": (1000, 1000, 1000, 1000, 1000, 1000),
    "pass": (950, 950, 950, 950, 950, 950),
}


class Hard:
    """Weighs each action by what it expects of the other cups, and of the next player."""

    id = "hard-1"

    def policy(self, view: View) -> dict[Action, int]:
        """Weigh the legal actions."""
        return judge(outlook(view, Odds(view)), WORTH, stage_of(view))
