"""When a position has a clear answer, and how hard that is to find. Margins are in stakes."""

from liarsdice.bots import bot
from liarsdice.review.claims import SCENERY, Why
from liarsdice.review.grades import Grader
from liarsdice.review.reasons import Explanation
from liarsdice.rules import Action, Call, View

AS_GOOD = 0.05
"""A move this near to the top one is an answer too."""
MARGIN = 0.15
"""Every move that is not an answer is at least this far behind the top one."""
_VISIBLE = 0.01
"""The margin is also a whole point, so that the chances shown differ."""
_MOST_ANSWERS = 3


def gaps(grader: Grader) -> dict[Action, float]:
    """How far each move is behind the top one, nearest first."""
    values, stake = grader.values, grader.stake
    top = max(values.values())
    return {move: (top - values[move]) / stake for move in sorted(values, key=lambda m: -values[m])}


def clear_answers(grader: Grader) -> tuple[Action, ...]:
    """The best move and those as good, if every other is well behind; or none."""
    behind, best, values = gaps(grader), grader.best, grader.values
    answers = [move for move, gap in behind.items() if gap <= AS_GOOD]
    if best not in answers or len(answers) > (1 if Call.LIAR in answers else _MOST_ANSWERS):
        return ()
    clear = all(
        gap >= MARGIN and values[best] - values[move] >= _VISIBLE
        for move, gap in behind.items()
        if move not in answers
    )
    return tuple(dict.fromkeys([best, *answers])) if clear else ()


def solved_by(bot_id: str, view: View, answers: tuple[Action, ...]) -> float:
    """The chance that a computer player makes one of the answers."""
    weights = bot(bot_id).policy(view)
    return sum(weights.get(answer, 0) for answer in answers) / sum(weights.values())


def is_argued(explanation: Explanation) -> bool:
    """Whether something other than the chance to win favours the better move."""
    return any(reason.why not in (*SCENERY, Why.WINS) for reason in explanation.reasons)
