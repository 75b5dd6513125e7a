"""Where a game is kept. A slot's name is also the address that opens it."""

from datetime import date

from liarsdice.games.game import Game
from liarsdice.games.result import Result


def daily_slot(day: date) -> str:
    """The first attempt at a daily."""
    return f"daily/{day}"


def game_slot(game_id: str) -> str:
    """One game, which no other ever replaces."""
    return f"game/{game_id}"


def home(game: Game | Result) -> str:
    """The address that leads to this very game for as long as it is stored."""
    return daily_slot(game.day) if game.kind.first_attempt else game_slot(game.id)
