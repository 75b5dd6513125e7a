"""A share of wins, and how far it can be trusted."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import pvariance
from typing import Self

Z = 1.96
"""The standard errors on each side of a 95% interval."""


@dataclass(frozen=True, slots=True)
class Score:
    """A player's wins on each deal. A deal is one seed, played once from each of the seats."""

    seats: int
    wins_by_deal: tuple[int, ...]
    meetings: tuple[tuple[int, int], ...] = ()
    """The same matches by meeting, as wins and matches, if anyone at the table remembers."""

    @classmethod
    def of_meetings(cls, meetings: Sequence[Sequence[bool]]) -> Self:
        """The score of meetings in which no deal is played twice."""
        wins = tuple(int(won) for meeting in meetings for won in meeting)
        return cls(1, wins, tuple((sum(meeting), len(meeting)) for meeting in meetings))

    @property
    def matches(self) -> int:
        """The matches played."""
        return self.seats * len(self.wins_by_deal)

    @property
    def wins(self) -> int:
        """The matches won."""
        return sum(self.wins_by_deal)

    @property
    def share(self) -> float:
        """The share of matches won."""
        return self.wins / self.matches

    @property
    def size(self) -> float:
        """How many independent matches would give the spread seen between deals, or meetings."""
        share, deals = self.share, len(self.wins_by_deal)
        spread = pvariance(self.wins_by_deal) / self.seats**2
        size = share * (1 - share) * (deals - 1) / spread if spread else self.matches
        return min(size, self._size_by_meetings()) if self.meetings else size

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of `share`."""
        share, pull = self.share, Z**2 / self.size
        centre = (share + pull / 2) / (1 + pull)
        reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        return max(centre - reach, 0.0), min(centre + reach, 1.0)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} ({low * 100:.1f}–{high * 100:.1f})"

    def _size_by_meetings(self) -> float:
        # A few meetings may agree by luck, so they are widened by Student's t, and never count
        # for more than their matches. At worst a meeting is one result, repeated.
        count, share = len(self.meetings), self.share
        if count == 1:
            return 1
        squares = sum((wins - share * matches) ** 2 for wins, matches in self.meetings)
        independent = self.matches * share * (1 - share)
        inflation = squares * count / (count - 1) / independent if independent else 1
        return max(count, self.matches / max(inflation, 1) * (Z / _student(count - 1)) ** 2)


def _student(freedom: int) -> float:
    """Student's t for a 95% interval, by Fisher's expansion."""
    return sum(term / freedom**n for n, term in enumerate((Z, 2.372, 2.822, 2.556, 1.590)))
