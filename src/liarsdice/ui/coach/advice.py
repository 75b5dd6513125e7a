"""The coach at the table."""

from liarsdice.review import Analysis
from liarsdice.review.opponents import Opponents
from liarsdice.rules import View
from liarsdice.ui.coach.chances import estimate
from liarsdice.ui.coach.sentences import tell_reading, tell_reasons
from liarsdice.ui.table.hint import Advice
from liarsdice.ui.table.narration import action_name
from liarsdice.ui.words import say


def advice(view: View, against: Opponents) -> Advice:
    """What the coach says: the best move, and why it beats the one that might tempt instead."""
    analysis = Analysis(view, against)
    explanation = analysis.explain(analysis.best)
    chance = estimate(explanation.move.wins)
    pick = say.coach.advice(action=action_name(analysis.best), chance=chance)
    return {"pick": pick, "why": tell_reasons(explanation) + tell_reading(analysis, explanation)}
