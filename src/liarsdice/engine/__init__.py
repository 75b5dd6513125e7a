"""A match from first roll to winner, its seeded dice, and its record."""

from liarsdice.engine.dice import choose, draw
from liarsdice.engine.match import Match, Move
from liarsdice.engine.record import Record

__all__ = ["Match", "Move", "Record", "choose", "draw"]
