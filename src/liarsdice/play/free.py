"""The tables that the menu offers: one person against one level."""

from liarsdice.bots import LEVELS
from liarsdice.games import Player
from liarsdice.rules import Rules

OPPONENTS = {"easy": 2, "medium": 3, "hard": 3, "master": 3}


def free_players(level: str) -> tuple[Player, ...]:
    """Who sits at a free game against one level."""
    return (Player(), *[Player(LEVELS[level])] * OPPONENTS[level])


def current(players: tuple[Player, ...]) -> tuple[Player, ...]:
    """The same table, with each level in its latest version."""
    return tuple(player._replace(bot=LEVELS.get(player.level, player.bot)) for player in players)


def free_slot(rules: Rules, level: str) -> str:
    """The free game under way against one level."""
    return f"play/{rules.stored_spelling()}/{level}"
