"""The mark that goes with the score of a game in which the player had help."""

from liarsdice.games import Result
from liarsdice.ui.words import Say, say


def assistance(result: Result) -> Say | None:
    """The coach speaks through the hint, so a coached game is not also called hinted."""
    if result.coached:
        return say.ui.stats_coached()
    return say.ui.stats_hints(n=result.hints) if result.hints else None
