"""The rules of Liar's Dice: bids, calls, what a seat sees, legality, settling and exact odds."""

from liarsdice.rules.actions import FACES, Action, Bid, Call, parse_action
from liarsdice.rules.errors import IllegalMoveError, NotationError, RulesError, RulesFault
from liarsdice.rules.ladder import Ones, ladder, rungs
from liarsdice.rules.odds import rolls_at_least, rolls_exactly
from liarsdice.rules.options import MAX_DICE, MAX_SEATS, MIN_SEATS, OPTIONS, PRESETS, Rules
from liarsdice.rules.outcome import Outcome, call_outcome, is_right, loss_outcome, right_outcome
from liarsdice.rules.reveal import Hands, Reveal, live_seats, settle
from liarsdice.rules.round import Round
from liarsdice.rules.view import View

__all__ = [
    "FACES",
    "MAX_DICE",
    "MAX_SEATS",
    "MIN_SEATS",
    "OPTIONS",
    "PRESETS",
    "Action",
    "Bid",
    "Call",
    "Hands",
    "IllegalMoveError",
    "NotationError",
    "Ones",
    "Outcome",
    "Reveal",
    "Round",
    "Rules",
    "RulesError",
    "RulesFault",
    "View",
    "call_outcome",
    "is_right",
    "ladder",
    "live_seats",
    "loss_outcome",
    "parse_action",
    "right_outcome",
    "rolls_at_least",
    "rolls_exactly",
    "rungs",
    "settle",
]
