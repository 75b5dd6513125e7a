"""Version 1 of Master. Frozen: no edit here may change a policy. See docs/players.md."""

from liarsdice.bots.master.player import Master

BUNDLE = "players"

__all__ = ["Master"]
