"""The address of a position on the analysis board."""

from liarsdice.review.opponents import SOUND, Opponents
from liarsdice.rules import Action, Call, View

AGAINST = "against"
"""Stands between a position and its opponents: one name for all, or one each, with commas."""
THEN = "then"
"""Stands between a position and the moves that are tried from it."""
VERSUS = "vs"
"""Stands before the move to compare with."""


def notation(view: View) -> list[str]:
    """A position's words, in the spelling that every release reads."""
    some_lost = min(view.lives, default=0) < view.rules.lives
    return [
        view.rules.stored_spelling(),
        ",".join(map(str, view.counts)),
        "".join(map(str, view.hand)),
        *["lives=" + ",".join(map(str, view.lives))] * some_lost,
        *["palifico"] * view.palifico,
        *map(str, view.bids),
        *[str(Call.PASS)] * view.passes,
    ]


def board_address(
    view: View, *moves: Action, against: Opponents = (SOUND,), versus: Action | None = None
) -> str:
    """With no "#". The board explains the first of `moves` beside `versus`, or the best."""
    names = against[:1] if len(set(against)) == 1 else against
    opponents = [AGAINST, ",".join(names)] * (names != (SOUND,))
    tried = [THEN, *map(str, moves)] * bool(moves)
    beside = [VERSUS, str(versus)] if versus else []
    return "/".join(["analyse", *notation(view), *opponents, *tried, *beside])
