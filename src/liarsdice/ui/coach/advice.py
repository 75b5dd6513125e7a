"""The coach at the table."""

from liarsdice.engine import Table
from liarsdice.games import Player
from liarsdice.review import Analysis
from liarsdice.rules import View
from liarsdice.ui.coach.chances import estimate
from liarsdice.ui.coach.sentences import tell_reading, tell_reasons
from liarsdice.ui.table.hint import Advice
from liarsdice.ui.table.narration import action_name
from liarsdice.ui.words import Say


def bot_after(table: Table, players: tuple[Player, ...]) -> str | None:
    """The id of the computer player who follows the player to move; None for a person."""
    return players[table.order[(table.now.mover + 1) % len(table.order)]].bot or None


def advice(view: View, next_bot: str | None = None) -> Advice:
    """What the coach says: Master's pick, and why it beats the move that might tempt instead."""
    analysis = Analysis(view, next_bot)
    explanation = analysis.explain(analysis.best)
    chance = estimate(explanation.move.wins)
    pick = Say("coach.advice", action=action_name(analysis.best), chance=chance)
    return {"pick": pick, "why": tell_reasons(explanation) + tell_reading(analysis, explanation)}
