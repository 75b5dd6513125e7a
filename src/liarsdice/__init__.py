"""Liar's Dice: rules, matches and computer players. Names not listed here are internal."""

from liarsdice.bots import bot
from liarsdice.engine import Match
from liarsdice.rules import Bid, Call, IllegalMoveError, NotationError, Rules, View

__all__ = ["Bid", "Call", "IllegalMoveError", "Match", "NotationError", "Rules", "View", "bot"]
