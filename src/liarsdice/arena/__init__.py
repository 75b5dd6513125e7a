"""Matches between computer players, for measuring strength. Never sent to the page."""

from liarsdice.arena.contest import Contest, Turn, turns
from liarsdice.arena.players import ArenaError, Policy, load
from liarsdice.arena.progress import progress
from liarsdice.arena.score import Score

__all__ = ["ArenaError", "Contest", "Policy", "Score", "Turn", "load", "progress", "turns"]
