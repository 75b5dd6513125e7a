"""The tables that the menu offers: one person against one level."""

from liarsdice.bots import LEVELS
from liarsdice.games import Player
from liarsdice.rules import Rules

OPPONENTS = {"easy": 2, "medium": 3, "hard": 3, "master": 3}


def free_players(level: str) -> tuple[Player, ...]:
    """Who sits at a free game against one level."""
    return (Player(), *[Player(LEVELS[level])] * OPPONENTS[level])


def free_slot(rules: Rules, level: str) -> str:
    """The free game under way against one level."""
    return f"play/{rules.stored_spelling()}/{level}"
