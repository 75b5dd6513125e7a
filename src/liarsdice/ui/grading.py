"""Runs the review a slice at a time, so that the page keeps answering.

The review package is fetched late, so it is imported only where it is used.
"""

from __future__ import annotations

from collections.abc import Generator
from fractions import Fraction
from typing import TYPE_CHECKING

from liarsdice.bots import bot
from liarsdice.engine import Record
from liarsdice.rules import Bid, View
from liarsdice.saves import MAX_MISTAKES, Fault, Mistake, Player, Result, Scores, Store
from liarsdice.ui.table.telling import action_name
from liarsdice.ui.words import Say

if TYPE_CHECKING:
    from liarsdice.review import Review


class Grading:
    """The review of one seat's game, from its first slice to its last."""

    def __init__(self, record: Record, players: tuple[Player, ...], seat: int) -> None:
        self.subject = record, players, seat
        self.progress = 0.0
        self.review: Review | None = None
        self._slices = self._run()

    def _run(self) -> Generator[float, None, None]:
        # Importing Master and the review together would keep input waiting.
        bot("master")
        yield 0.0
        from liarsdice.review import review

        yield 0.0
        record, players, seat = self.subject
        others = {player.bot for at, player in enumerate(players) if at != seat}
        self.review = yield from review(record, seat, among_mediums=others == {"medium-1"})

    def step(self) -> Review | None:
        """Do a little more; returns the review once it is whole."""
        self.progress = next(self._slices, 1.0)
        return self.review


def keep_scores(store: Store, result: Result, review: Review) -> None:
    """Store what statistics need of a review. A game with no choice in it has no scores."""
    if review.decisions:
        store.set_scores(result, _scores(review))


def _scores(review: Review) -> Scores:
    decisions = review.decisions
    worst = sorted((d for d in decisions if d.fault), key=lambda d: -d.cost)[:MAX_MISTAKES]
    return Scores(
        review.skill,
        review.luck,
        decisions=len(decisions),
        bids=sum(isinstance(d.action, Bid) for d in decisions),
        bluffs=sum(d.bluff for d in decisions),
        mistakes=tuple(Mistake(d.at, Fault(d.fault)) for d in worst),
    )


def estimate(chance: float) -> Fraction:
    """An estimated chance, which is never shown as certain."""
    return Fraction(min(max(round(chance * 100), 1), 99), 100)


def advice(view: View) -> Say:
    """What the coach says."""
    from liarsdice.review import recommend

    action, chance = recommend(view)
    return Say("coach.advice", action=action_name(action), chance=estimate(chance))
