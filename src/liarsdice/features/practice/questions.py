"""A position to answer: a frozen puzzle, or a moment of one of the player's games."""

from __future__ import annotations

from typing import NamedTuple

from liarsdice.bots import LEVELS
from liarsdice.engine import Record, Sight, Table, Timeline
from liarsdice.formats.envelope import checksum
from liarsdice.formats.fields import write_actions
from liarsdice.games import Player, Result, is_reviewed
from liarsdice.games.result import REVIEW, THEMES
from liarsdice.review import Analysis, puzzles
from liarsdice.review.opponents import SOUND, Opponents, opponents_at, opponents_of
from liarsdice.rules import Action, View
from liarsdice.ui.cast import Cast
from liarsdice.ui.context import Context

GAMES = "games"
"""The source of the positions that come from the player's games."""
_GAMES_SEARCHED = 50


class Question(NamedTuple):
    """`name` is what its attempts are stored under."""

    name: str
    sight: Sight
    cast: Cast
    against: Opponents
    answers: tuple[Action, ...] = ()
    """A puzzle's. A game's position has none, and is left to the review."""
    played: Action | None = None
    """The move that was made in the game."""


class Moment(NamedTuple):
    """The position before one action of a stored game."""

    result: Result
    record: Record
    at: int

    @property
    def name(self) -> str:
        """From the moves and not the game's id, which a restore may change."""
        moves = write_actions(self.record.actions[: self.at + 1])
        return f"{GAMES}.{checksum(f'{self.result.day}/{self.record.seed}/{moves}')}"

    def question(self, context: Context) -> Question:
        timeline, played = Timeline(self.record), self.record.actions[self.at]
        table = timeline.before(self.at)
        sight = timeline.end.sight(table.move(played).seat, at=table)
        against = opponents_at(table, self.result.players)
        return Question(self.name, sight, context.cast_of(self.result), against, played=played)

    def is_dated(self) -> bool:
        """Whether it was an earlier review that called the move a mistake."""
        return not self.result.scores or self.result.scores.note.review < REVIEW

    def is_cleared(self, context: Context) -> bool:
        """Whether today's review disagrees."""
        if not self.is_dated():
            return False
        question, played = self.question(context), self.record.actions[self.at]
        return not Analysis(question.sight.view(), question.against).grade(played).fault


def mistakes_in(result: Result) -> list[Moment]:
    """The worst few of a reviewed game, worst first."""
    if not (result.scores and result.record and is_reviewed(result.rules)):
        return []
    moments = (Moment(result, result.record, mistake.at) for mistake in result.scores.mistakes)
    return [moment for moment in moments if moment.at < len(result.record.actions)]


class Questions:
    """Finds questions by name."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._mistakes: dict[str, Moment] | None = None

    def mistakes(self) -> dict[str, Moment]:
        """Those of the latest games by name, newest game first."""
        if self._mistakes is None:
            results = self._context.store.recent(_GAMES_SEARCHED)
            self._mistakes = {m.name: m for result in results for m in mistakes_in(result)}
        return self._mistakes

    def has(self, name: str) -> bool:
        """False for a game that is no longer among the latest, or a later release's puzzle."""
        source, _, number = name.partition(".")
        if source == GAMES:
            return name in self.mistakes()
        known = source in (puzzles.FIVE, *THEMES) and number.isdecimal()
        return known and int(number) < puzzles.count(source)

    def can_ask(self, name: str) -> bool:
        """As `has`, but it also replays a game, to be sure that its move is a legal mistake."""
        moment = self.mistakes().get(name) if name.startswith(GAMES) else None
        if moment is None:
            return self.has(name)
        context = self._context
        return bool(context.store.result(moment.result.id)) and not moment.is_cleared(context)

    def named(self, name: str) -> Question:
        """One that `can_ask` allows."""
        source, _, number = name.partition(".")
        if source == GAMES:
            return self.mistakes()[name].question(self._context)
        return puzzle_question(self._context, source, int(number))


def puzzle_question(context: Context, source: str, number: int) -> Question:
    """A frozen puzzle. It was found among sound players, so its characters are only faces."""
    view, answers = puzzles.puzzle(source, number)
    players = (Player(), *[Player(LEVELS["medium"])] * (len(view.counts) - 1))
    cast, against = context.cast(players), opponents_of(view, SOUND)
    cast.hide_levels()
    return Question(f"{source}.{number}", _seated(view), cast, against, answers)


def _seated(view: View) -> Sight:
    """The mover takes seat 0."""
    seats = len(view.counts)
    order = tuple((player - view.mover) % seats for player in range(seats))
    counts = view.counts[view.mover :] + view.counts[: view.mover]
    table = Table(view.as_dealt, order, counts, (None,) * seats)
    for bid in view.bids:
        table = table.play(bid)
    return Sight(table, (), {0: view.hand})
