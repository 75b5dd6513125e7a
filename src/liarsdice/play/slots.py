"""Where a game is kept. A slot's name is also the address that opens it."""

from datetime import date

from liarsdice.bots import LEVELS
from liarsdice.rules import Rules
from liarsdice.saves import Player

OPPONENTS = {"easy": 2, "medium": 3, "hard": 3, "master": 3}


def free_players(level: str) -> tuple[Player, ...]:
    """Who sits at a free game against one level."""
    return (Player(), *[Player(LEVELS[level])] * OPPONENTS[level])


def practice_slot(day: date) -> str:
    """A further attempt at a daily."""
    return f"practice/{day}"


def free_slot(rules: Rules, level: str) -> str:
    """The free game under way against one level."""
    return f"play/{rules}/{level}"
