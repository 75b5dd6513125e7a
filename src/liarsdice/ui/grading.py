"""The review and the coach. They are extras, so they are imported only where they are used."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING

from liarsdice.bots import bot
from liarsdice.engine import Record, Table
from liarsdice.games import Player
from liarsdice.rules import View
from liarsdice.ui.scheduler import Job, Task
from liarsdice.ui.table.hint import Advice
from liarsdice.ui.table.narration import action_name
from liarsdice.ui.words import Say

if TYPE_CHECKING:
    from liarsdice.review import Review


class ReviewCache:
    """Keeps the latest review, whole or half done: the result and the review both want it."""

    def __init__(self) -> None:
        self._subject: tuple[Record, tuple[Player, ...], int] | None = None
        self._found: list[Review] = []
        self._task: Task[Review]

    def review(self, record: Record, players: tuple[Player, ...], seat: int) -> Job[Review]:
        """Review one seat's game."""
        if self._subject != (record, players, seat):
            self._subject, self._found = (record, players, seat), []
            self._task = Task(_review(record, players, seat), self._found.append)
        while not self._found:
            self._task.step()
            yield self._task.progress
        return self._found[0]


def _review(record: Record, players: tuple[Player, ...], seat: int) -> Job[Review]:
    # Importing Master and the review together would keep input waiting.
    bot("master")
    yield 0.0
    from liarsdice.review import review

    yield 0.0
    others = {player.bot for at, player in enumerate(players) if at != seat}
    return (yield from review(record, seat, among_mediums=others == {"medium-1"}))


def estimate(chance: float) -> Fraction:
    """An estimated chance, which is never shown as certain."""
    return Fraction(min(max(round(chance * 100), 1), 99), 100)


def bot_after(table: Table, players: tuple[Player, ...]) -> str | None:
    """The id of the computer player who follows the player to move; None for a person."""
    return players[table.order[(table.now.mover + 1) % len(table.order)]].bot or None


def advice(view: View, next_bot: str | None = None) -> Advice:
    """What the coach says: Master's pick, and why it beats the move that might tempt instead."""
    from liarsdice.review import Analysis
    from liarsdice.ui.coach.sentences import tell_reading, tell_reasons

    analysis = Analysis(view, next_bot)
    explanation = analysis.explain(analysis.best)
    chance = estimate(explanation.move.wins)
    pick = Say("coach.advice", action=action_name(analysis.best), chance=chance)
    return {"pick": pick, "why": tell_reasons(explanation) + tell_reading(analysis, explanation)}
