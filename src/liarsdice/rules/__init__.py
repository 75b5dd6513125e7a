"""The rules of Liar's Dice: bids, calls, what a seat sees, legality, settling and exact odds."""

from liarsdice.rules.actions import FACES, ZHAI, Action, Bid, Call, Suit, parse_action
from liarsdice.rules.costs import (
    Outcome,
    Price,
    call_outcome,
    is_right,
    loss_outcome,
    outcome,
    price,
    widest_margin,
)
from liarsdice.rules.dealing import deal_again, deal_next
from liarsdice.rules.errors import IllegalMoveError, NotationError, RulesError, RulesFault
from liarsdice.rules.odds import rolls_at_least, rolls_exactly
from liarsdice.rules.options import (
    MAX_DICE,
    MAX_LIVES,
    MAX_SEATS,
    MIN_SEATS,
    OPTIONS,
    PRESETS,
    Rules,
)
from liarsdice.rules.ranking import Ones, ranked_bids, ranks
from liarsdice.rules.reveal import (
    AT_THE_START,
    Carried,
    Hands,
    Reveal,
    brings_palifico,
    by_seat,
    live_seats,
    settle,
)
from liarsdice.rules.round import Round
from liarsdice.rules.view import View

__all__ = [
    "AT_THE_START",
    "FACES",
    "MAX_DICE",
    "MAX_LIVES",
    "MAX_SEATS",
    "MIN_SEATS",
    "OPTIONS",
    "PRESETS",
    "ZHAI",
    "Action",
    "Bid",
    "Call",
    "Carried",
    "Hands",
    "IllegalMoveError",
    "NotationError",
    "Ones",
    "Outcome",
    "Price",
    "Reveal",
    "Round",
    "Rules",
    "RulesError",
    "RulesFault",
    "Suit",
    "View",
    "brings_palifico",
    "by_seat",
    "call_outcome",
    "deal_again",
    "deal_next",
    "is_right",
    "live_seats",
    "loss_outcome",
    "outcome",
    "parse_action",
    "price",
    "ranked_bids",
    "ranks",
    "rolls_at_least",
    "rolls_exactly",
    "settle",
    "widest_margin",
]
