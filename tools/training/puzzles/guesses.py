"""Ways to answer without thinking, none of which may score well."""

from collections.abc import Callable

from liarsdice.review.puzzles import Puzzle
from liarsdice.rules import Action, Call, View
from liarsdice.ui.table.picker import Picker


def _one_more(view: View) -> Action:
    face = view.bids[-1].face
    return next((bid for bid in view.legal_bids() if bid.face == face), Call.LIAR)


def _most_held(view: View) -> Action:
    return max(view.legal_bids(), key=lambda bid: (view.held(bid.face), view.chance(bid)))


def _ones(view: View) -> Action:
    return next((bid for bid in view.legal_bids() if bid.face == 1), Call.LIAR)


GUESSES: dict[str, Callable[[View], Action | None]] = {
    "Always call": lambda _: Call.LIAR,
    "Least raise": lambda view: view.legal_bids()[0],
    "Likeliest bid": lambda view: max(view.legal_bids(), key=view.chance),
    "Likeliest bid, the highest if several": lambda v: max(v.legal_bids()[::-1], key=v.chance),
    "One more of the same face": _one_more,
    "Least bid on the face held most": _most_held,
    "Least bid on 1s": _ones,
    "The bid that the controls open on": lambda view: Picker(view).bid,
}


def guesses_right(puzzle: Puzzle) -> list[bool]:
    """For each guess, whether it finds an answer."""
    return [guess(puzzle.view) in puzzle.answers for guess in GUESSES.values()]
