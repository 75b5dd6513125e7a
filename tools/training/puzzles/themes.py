"""What a puzzle teaches. Each theme has both calls and raises among its answers."""

from liarsdice.review.outlook import outlook
from liarsdice.review.puzzles import Puzzle
from liarsdice.review.reasons import Analysis
from liarsdice.rules import Bid

_FEW_DICE = 5
_TELLING = 0.15
"""How far the bids must move the chance of the bid that the answer makes or calls."""


def themes_of(puzzle: Puzzle, analysis: Analysis) -> set[str]:
    """It may have several, or none."""
    view, (best, *_) = puzzle
    standing, answer = view.bids[-1], outlook(analysis, best)
    raises = [answer for answer in puzzle.answers if isinstance(answer, Bid)]
    # A call belongs with the bluffs when going along with the table would have been one.
    bluffs = [not view.held(bid.face) or analysis.holds(bid) < 0.5 for bid in raises]
    fits = {
        "calling": 0.15 <= view.chance(standing) <= 0.45,
        "ones": standing.face == 1 or any(bid.face == 1 for bid in raises),
        "reading": abs(answer.holds - answer.plain) >= _TELLING,
        "bluffing": all(bluffs) if raises else not view.held(standing.face),
        "endgames": view.total <= _FEW_DICE,
    }
    return {theme for theme, fit in fits.items() if fit}
