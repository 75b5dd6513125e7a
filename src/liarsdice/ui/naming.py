"""What a game is called, in titles and lists."""

from liarsdice.games import FINAL, Game, Kind, Result, step_of
from liarsdice.ui.cast import level_name, opposition_name
from liarsdice.ui.table.narration import rules_name
from liarsdice.ui.words import Say, say

TITLED_BY_OPPONENTS = (Kind.FREE, Kind.FRIENDS, Kind.LADDER)


def game_title(game: Game | Result) -> Say:
    """Such as "Daily, 25 December 2026" or "Spot On, Easy"."""
    if game.kind in (Kind.FREE, Kind.FRIENDS):
        rules = game.record.rules if isinstance(game, Game) else game.rules
        return say.ui.table_name(rules=rules_name(rules), level=opposition_name(game.players))
    if game.kind is Kind.LADDER:
        return say.ui.ladder_game(step=step_name(step_of(game.players)))
    return say.ui.game_kind(kind=game.kind.value, day=game.day)


def step_name(step: str) -> Say:
    """A step of the ladder."""
    return say.ui.ladder_final() if step == FINAL else level_name(step)


def signed(number: int) -> str:
    """A number with its sign, using a true minus."""
    return f"{number:+}".replace("-", "−") if number else "0"
