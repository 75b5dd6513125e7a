"""Hard: reads the bids, looks ahead to the next player's answer, and bluffs when it pays."""

from liarsdice.bots.v1.lookahead import hard_factors
from liarsdice.bots.v1.odds import SURE, Odds
from liarsdice.bots.v1.scoring import STAGES, Coefficients, stage_of, weigh_factors
from liarsdice.rules import Action, View

BUNDLE = "players"

# Printed by `python -m tools.training.coefficients hard`.
COEFFICIENTS: Coefficients = {
    "bid": (884, 649, 514, 938, 667, 682),
    "holds": (22, -157, 293, -65, -104, 148),
    "holds_unread": (-110, -30, -162, -132, 9, -53),
    "one_more": (-52, -27, -140, 7, -31, 151),
    "two_more": (98, -24, -21, 39, -138, 14),
    "open_to_spot_on": (106, -67, -199, -25, -184, -369),
    "believable": (71, 9, 240, 119, 208, 112),
    "doubter_right": (-441, -387, -440, -338, -194, -126),
    "doubter_wrong": (36, 138, 9, 65, -29, -75),
    "weigher_right": (-206, -182, -81, -310, -601, -374),
    "weigher_wrong": (-96, 37, 108, 29, 126, 69),
    "escape": (-89, -65, -58, -26, -118, 34),
    "reply_false": (71, 194, 30, 298, -78, -24),
    "answer": (-200, 165, 172, -113, 67, 44),
    "surplus": (-5, 44, 160, 25, 143, 123),
    "bluff": (-4, 16, 205, -10, 146, 294),
    "jump": (-21, -5, -40, 2, -57, 141),
    "follows": (-13, 6, -36, -2, 74, -3),
    "repeats": (-46, -21, -42, -85, -76, 41),
    "ones": (-1, -28, -43, 24, -3, -3),
    "false": (648, 936, 1005, 812, 730, 1022),
    "false_unread": (189, -117, -40, 157, -116, 14),
    "exact": (-60, -75, 93, 82, 81, 45),
    "exact_prize": (1022, 802, 1010, 917, 719, 995),
    "pass": (950, 950, 950, 950, 950, 950),
    "premium": (1000, 1000, 1000, 1000, 1000, 1000),
    "premium_if_called": (1000, 1000, 1000, 1000, 1000, 1000),
}

# The tuned coefficients only rank a call among raises. Beside a pass, it is worth its plain chance.
_PLAIN = {"false": SURE, "false_unread": 0, "exact": 0, "exact_prize": SURE}
_OUT_OF_TURN: Coefficients = {
    **COEFFICIENTS,
    **{factor: (n,) * len(STAGES) for factor, n in _PLAIN.items()},
}


class Hard:
    """Weighs each action by what it expects of the other cups, and of the next player."""

    id = "hard-1"

    def policy(self, view: View) -> dict[Action, int]:
        """Weigh the legal actions."""
        coefficients = _OUT_OF_TURN if view.out_of_turn else COEFFICIENTS
        return weigh_factors(hard_factors(view, Odds(view)), coefficients, stage_of(view))
