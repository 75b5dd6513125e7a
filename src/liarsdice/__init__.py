"""Liar's Dice: rules, matches and computer players. Names not listed here are internal."""

from collections.abc import Iterable

from liarsdice.bots import Bot, bot
from liarsdice.engine import Match
from liarsdice.rules import Bid, Call, IllegalMoveError, NotationError, Rules, View

__all__ = [
    "Bid",
    "Call",
    "IllegalMoveError",
    "Match",
    "NotationError",
    "Rules",
    "View",
    "assess",
    "bot",
]


def assess(
    view: View, against: str | Bot | Iterable[str | Bot | None] | None = "sound"
) -> dict[Bid | Call, float]:
    """Every legal action's estimated chance to win the match, from what the mover can see.

    `against` is a player from `bot`, any name that `bot` takes, or "sound" or `None` for a person.
    Give one for the whole table, or one for each opponent in turn order from the next player.
    Raises `ValueError` for any other name, and `TypeError` for anything else. Rules
    that the review was not fitted to raise `ValueError` too.
    """
    # The page fetches the review only once the table is playable.
    from liarsdice import review

    return review.Valuation(view, against).values
