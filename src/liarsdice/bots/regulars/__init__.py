"""The six regulars: opponents with styles of their own, of whom the top three learn."""

from liarsdice.bots.regulars.players import PLAYERS

__all__ = ["PLAYERS"]
