"""The address of a position on the analysis board."""

from liarsdice.review.opponents import SOUND, Opponents
from liarsdice.rules import Action, Call, View

AGAINST = "against"
"""Stands between a position and its opponents: one name for all, or one each, with commas."""
THEN = "then"
"""Stands between a position and the moves that are tried from it."""


def notation(view: View) -> list[str]:
    """A position's words, in the spelling that every release reads."""
    return [
        view.rules.stored_spelling(),
        ",".join(map(str, view.counts)),
        "".join(map(str, view.hand)),
        *["palifico"] * view.palifico,
        *map(str, view.bids),
        *[str(Call.PASS)] * view.passes,
    ]


def board_address(view: View, *moves: Action, against: Opponents = (SOUND,)) -> str:
    """With no "#". The board explains the first of `moves` beside the best one."""
    names = against[:1] if len(set(against)) == 1 else against
    opponents = [AGAINST, ",".join(names)] * (names != (SOUND,))
    tried = [THEN, *map(str, moves)] * bool(moves)
    return "/".join(["analyse", *notation(view), *opponents, *tried])
