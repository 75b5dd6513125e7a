"""The address of a position on the analysis board."""

from liarsdice.review.opponents import SOUND, Opponents
from liarsdice.rules import Action, View

AGAINST = "against"
"""Stands between a position and its opponents: one name for all, or one each, with commas."""
THEN = "then"
"""Stands between a position and the moves that are tried from it."""
VERSUS = "vs"
"""Stands before the move to compare with."""


def board_address(
    view: View, *moves: Action, against: Opponents = (SOUND,), versus: Action | None = None
) -> str:
    """With no "#". The board explains the first of `moves` beside `versus`, or the best."""
    names = against[:1] if len(set(against)) == 1 else against
    opponents = [AGAINST, ",".join(names)] * (names != (SOUND,))
    tried = [THEN, *map(str, moves)] * bool(moves)
    beside = [VERSUS, str(versus)] if versus else []
    return "/".join(["analyse", *view.stored_words(), *opponents, *tried, *beside])
