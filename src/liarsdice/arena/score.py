"""A share of wins, and how far it can be trusted."""

from dataclasses import dataclass
from math import sqrt
from statistics import pvariance

_Z = 1.96


@dataclass(frozen=True, slots=True)
class Score:
    """A player's wins on each deal. A deal is one seed, played once from each of the seats."""

    seats: int
    wins_by_deal: tuple[int, ...]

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
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of `share`.

        Matches on the same dice are not independent, so the sample counts for as many
        independent matches as would give the spread seen between deals.
        """
        share, deals = self.share, len(self.wins_by_deal)
        spread = pvariance(self.wins_by_deal) / self.seats**2
        size = share * (1 - share) * (deals - 1) / spread if spread else self.matches
        pull = _Z**2 / size
        centre = (share + pull / 2) / (1 + pull)
        reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        return max(centre - reach, 0.0), min(centre + reach, 1.0)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} ({low * 100:.1f}–{high * 100:.1f})"
