"""What a learner says at a reveal, on winning a round by one of the player's habits."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import TypeAlias

from liarsdice.bots import learns
from liarsdice.engine import Sight, Table
from liarsdice.features.noticed.tally import Habit, Tally
from liarsdice.rules import Reveal
from liarsdice.ui.cast import Cast
from liarsdice.ui.words import Say, say

Remark: TypeAlias = tuple[int, list[Say]]
"""The learner's seat, and what they say."""

_MOST_REMARKS = 2
"""On one topic, in one game."""
MOST_TIMES = 12
"""The highest count that has an ordinal."""

_WORTH_SAYING = {
    Habit.BLUFFED_OPENING: (2, Fraction(1, 3)),
    Habit.HONEST_OPENING: (3, Fraction(3, 4)),
    Habit.BLUFFED_RAISE: (2, Fraction(1, 4)),
    Habit.JUMP: (3, Fraction(1, 3)),
    Habit.CALLED_TRUE: (3, Fraction(1, 3)),
    Habit.LET_BY: (3, Fraction(1, 2)),
}
"""The fewest times, and the least share of the chances, that make a habit within one game."""
_LACKING = Habit.BLUFFED_OPENING.value, Habit.BLUFFED_RAISE.value
_FAVOURITE = 5, Fraction(3, 5)


class Remarks:
    """One game's, about the person in `seat`. They are worked out from its reveals alone."""

    def __init__(self, cast: Cast, seat: int) -> None:
        self._cast, self._seat, self._tally = cast, seat, Tally()
        self._made: Counter[str] = Counter()
        self._by_round: list[Remark | None] = []

    def at(self, sight: Sight) -> Remark | None:
        """What is said of the reveal in sight."""
        if not sight.table.reveal:
            return None
        for table in (*sight.past, sight.table)[len(self._by_round) :]:
            self._by_round.append(self._remark(table))
        return self._by_round[sight.table.round_number - 1]

    def _remark(self, table: Table) -> Remark | None:
        shown, reveal = self._tally.add(table, self._seat), table.reveal
        if not (reveal and reveal.call.doubts):
            return None
        pair = reveal.caller, reveal.bidder
        winner, loser = pair if reveal.caller_right else pair[::-1]
        if loser != self._seat or not learns(self._cast.players[winner].bot):
            return None
        topics = dict(self._topics(table, reveal, shown))
        topic = min(topics, key=self._made.__getitem__, default=None)
        if topic is None or self._made[topic] == _MOST_REMARKS:
            return None
        self._made[topic] += 1
        said = [topics[topic]]
        wild = reveal.ones.sides(reveal.bid.suit) > 1
        return winner, said + [say.noticed.noted_no_wild()] * (wild and topic in _LACKING)

    def _topics(
        self, table: Table, reveal: Reveal, shown: list[set[Habit]]
    ) -> Iterator[tuple[str, Say]]:
        """What cost the player this round and is a habit by now, and what to say."""
        tally, face = self._tally, reveal.bid.face
        bid_it = reveal.bidder == self._seat
        costly = set(shown[-1])
        # An opening counts if the round ended on its suit: a bluff called, or the truth believed.
        if table.order[0] == self._seat and table.now.bids[0].suit == reveal.bid.suit:
            costly |= shown[0]
        costly.discard(Habit.HONEST_OPENING if bid_it else Habit.BLUFFED_OPENING)
        for habit, (fewest, share) in _WORTH_SAYING.items():
            times, chances = tally.times[habit], tally.chances[habit]
            if habit in costly and fewest <= times <= MOST_TIMES and times >= share * chances:
                yield habit.value, say.noticed.noted_habit(habit=habit.value, times=times)
        (fewest, share), times, bids = _FAVOURITE, tally.faces[face], tally.faces.total()
        if bid_it and times >= fewest and times >= share * bids:
            yield "favourite", say.noticed.noted_favourite(face=face, times=times, bids=bids)
