"""The address of a position on the analysis board. It is not an extra, so any screen may link."""

from liarsdice.rules import Action, Call, View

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


def board_address(view: View, *moves: Action) -> str:
    """With no "#". The board explains the first of `moves` beside the best one."""
    return "/".join(["analyse", *notation(view), *[THEN] * bool(moves), *map(str, moves)])
