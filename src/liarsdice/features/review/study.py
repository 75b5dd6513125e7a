"""One seat's moves, each with its grade and its explanation."""

from __future__ import annotations

from bisect import bisect_right
from enum import Enum
from typing import NamedTuple

from liarsdice.engine import Table, Timeline
from liarsdice.games import Player
from liarsdice.review import Analysis, Decision, Explanation, Review
from liarsdice.review.opponents import opponents_at
from liarsdice.rules import Action, Bid
from liarsdice.ui.scheduler import Job

_UNLIKELY = 0.5
"""What had a smaller chance than this, and happened, is put down to luck."""


class Grade(Enum):
    MISTAKE = "mistake"
    SLIP = "slip"
    GOOD = "good"
    BLUFF = "bluff"
    UNLUCKY = "unlucky"
    CORNERED = "cornered"
    """It lost the round, as any move probably would have."""
    FORCED = "forced"


class Luck(Enum):
    GOOD = "good"
    BAD = "bad"


class OwnMove(NamedTuple):
    at: int
    action: Action
    ended: Table
    """The end of its round."""
    decision: Decision | None
    """None if it was forced."""
    settled: bool
    """Whether it is the call that ended the round, or the bid that was called."""


class Study:
    """An explanation takes a while, so each is worked out when first needed."""

    def __init__(
        self, review: Review, timeline: Timeline, seat: int, players: tuple[Player, ...]
    ) -> None:
        self.review, self.timeline, self.seat, self._players = review, timeline, seat, players
        self.rounds = [
            table for table in timeline.end.finished if table.counts[seat] and table.moves
        ]
        """The end of each round that the seat played. A record keeps no move of a void one."""
        decisions = {decision.at: decision for decision in review.decisions}
        self.moves = [
            OwnMove(at, move.action, table, decisions.get(at), _settled(table, at, move.action))
            for table in self.rounds
            for at, move in enumerate(table.moves, table.earlier_moves)
            if move.seat == seat
        ]
        faults = {d.at: d.cost for d in review.decisions if d.fault}
        self.mistakes = sorted(
            (m for m in self.moves if m.at in faults), key=lambda m: -faults[m.at]
        )
        """The costliest first."""
        self._explained: dict[int, Explanation] = {}

    def latest(self, at: int) -> OwnMove | None:
        """The last move up to that one of the game, or else the first. A seat may have none."""
        made = bisect_right(self.moves, at, key=lambda move: move.at)
        return self.moves[max(made - 1, 0)] if self.moves else None

    def explanation(self, move: OwnMove) -> Explanation:
        if move.at not in self._explained:
            sight = self.timeline.end.sight(self.seat, at=self.timeline.before(move.at))
            analysis = Analysis(sight.view(), opponents_at(sight.table, self._players))
            self._explained[move.at] = analysis.explain(move.action)
        return self._explained[move.at]

    def first_lesson(self) -> int:
        """The index of the costliest mistake, or else of a move that mattered."""
        moves = self.mistakes or self.review.highlights or self.moves
        return moves[0].at if moves else 0

    def prepare(self) -> Job[None]:
        """Work out all that `grade` and `luck` need, so that they answer at once."""
        for move in self.moves:
            if move.settled and move.at not in self._explained:
                self.explanation(move)
                yield 1.0

    def is_costliest(self, move: OwnMove) -> bool:
        """Whether the review found several mistakes, and none that cost more."""
        return len(self.mistakes) > 1 and move is self.mistakes[0]

    def grade(self, move: OwnMove) -> Grade:
        decision = move.decision
        if decision is None:
            return Grade.FORCED
        if decision.cost:
            return Grade.MISTAKE if decision.fault else Grade.SLIP
        if move.settled and self._lost(move):
            explanation = self.explanation(move)
            if explanation.cornered:
                return Grade.CORNERED
            if explanation.move.fails < _UNLIKELY:
                return Grade.UNLUCKY
        return Grade.BLUFF if decision.bluff else Grade.GOOD

    def luck(self, move: OwnMove) -> Luck | None:
        """Whether a move that settled its round came out against the odds."""
        if not (move.settled and (reveal := move.ended.reveal)):
            return None
        outlook = self.explanation(move).move
        if isinstance(move.action, Bid):
            chance, right = outlook.holds, reveal.count >= move.action.quantity
        else:
            chance, right = outlook.pays, reveal.caller_right
        if self._lost(move):
            unlikely = not right and 1 - chance < _UNLIKELY
            return Luck.BAD if unlikely or self.grade(move) is Grade.UNLUCKY else None
        return Luck.GOOD if right and chance < _UNLIKELY else None

    def _lost(self, move: OwnMove) -> bool:
        return move.ended.next_stock[self.seat] < move.ended.stock[self.seat]


def _settled(ended: Table, at: int, action: Action) -> bool:
    reveal = ended.reveal
    return reveal is not None and (at == ended.move_count - 1 or action == reveal.bid)
