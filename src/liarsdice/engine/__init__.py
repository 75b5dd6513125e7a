"""The public table and its events, where dice come from, what a seat sees, and the record."""

from liarsdice.engine.chains import Chain, ChainDice, Proof
from liarsdice.engine.dice import Dice, SeededDice, choose, draw
from liarsdice.engine.events import Dealt, Event, Hand, Left, Move, Opened
from liarsdice.engine.match import Match
from liarsdice.engine.record import Record
from liarsdice.engine.sight import Sight
from liarsdice.engine.state import State
from liarsdice.engine.table import Table
from liarsdice.engine.timeline import Timeline

__all__ = [
    "Chain",
    "ChainDice",
    "Dealt",
    "Dice",
    "Event",
    "Hand",
    "Left",
    "Match",
    "Move",
    "Opened",
    "Proof",
    "Record",
    "SeededDice",
    "Sight",
    "State",
    "Table",
    "Timeline",
    "choose",
    "draw",
]
