"""The six regulars: opponents with styles of their own, of whom the top three learn.

Frozen: no edit here may change a policy or a memory.
"""

from liarsdice.bots.regulars.players import PLAYERS

BUNDLE = "players"

__all__ = ["PLAYERS"]
