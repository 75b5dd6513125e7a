"""Counting a player's habits, in rounds whose cups have been lifted."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from enum import Enum

from liarsdice.engine import Table
from liarsdice.rules import FACES, Action, Bid, Call, Reveal, View


class Habit(Enum):
    """A player lacks a face if none of their dice counts as it, not even a wild 1."""

    BLUFFED_OPENING = "bluffed-opening"
    """Of openings, those on a face lacked."""
    HONEST_OPENING = "honest-opening"
    """Of openings, those on a face held at least as often as any other, wild 1s aside."""
    BLUFFED_RAISE = "bluffed-raise"
    """Of raises, those on a face lacked."""
    JUMP = "jump"
    """Of raises, those above the least bid allowed on their face."""
    CALLED_TRUE = "called-true"
    """Of true bids answered in turn or called out of it, those that were called a lie."""
    LET_BY = "let-by"
    """Of false bids likewise, those raised over."""


class Tally:
    """For each habit, the `chances` that one player had to show it and the `times` they did."""

    def __init__(self) -> None:
        self.chances: Counter[Habit] = Counter()
        self.times: Counter[Habit] = Counter()
        self.faces: Counter[int] = Counter()
        """The player's bids, by face."""

    def add(self, table: Table, seat: int) -> list[set[Habit]]:
        """Count a round. Returns the habits shown by each of the seat's bids and calls in it."""
        shown = []
        for view, action in table.decisions(seat):
            if table.reveal and action is not Call.PASS:
                cases = dict(_cases(view, action, table.reveal))
                shown.append({habit for habit in cases if cases[habit]})
                self.chances.update(cases.keys())
                self.times.update(shown[-1])
                if isinstance(action, Bid):
                    self.faces[action.face] += 1
        return shown


def _cases(view: View, action: Action, reveal: Reveal) -> Iterator[tuple[Habit, bool]]:
    """The habits that a decision could have shown, and whether it did."""
    standing = view.standing
    if standing and Call.LIAR in view.legal_calls():
        count = sum(view.ones.count(hand, standing.suit) for hand in reveal.hands)
        if count >= standing.quantity:
            yield Habit.CALLED_TRUE, isinstance(action, Call) and action.doubts
        else:
            yield Habit.LET_BY, isinstance(action, Bid)
    if not isinstance(action, Bid):
        return
    lacked = not view.held(action.suit)
    if standing:
        yield Habit.BLUFFED_RAISE, lacked
        yield Habit.JUMP, action.at(action.quantity - 1) in view.legal_bids()
    else:
        others = (face for face in FACES if not view.ones.counts_as(face, action.suit))
        most = max(map(view.hand.count, others))
        yield Habit.BLUFFED_OPENING, lacked
        yield Habit.HONEST_OPENING, not lacked and view.hand.count(action.face) >= most
