"""Matches between computer players, for measuring strength. Never sent to the page."""

from liarsdice.arena.contest import Contest
from liarsdice.arena.meeting import MEETING_MATCHES, Policy, Remembering, Turn, play_meeting, turns
from liarsdice.arena.players import ArenaError, load, new_player
from liarsdice.arena.progress import progress
from liarsdice.arena.score import Score

__all__ = [
    "MEETING_MATCHES",
    "ArenaError",
    "Contest",
    "Policy",
    "Remembering",
    "Score",
    "Turn",
    "load",
    "new_player",
    "play_meeting",
    "progress",
    "turns",
]
