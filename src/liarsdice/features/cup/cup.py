"""One cup of dice, for playing at a real table."""

from __future__ import annotations

from typing import NamedTuple

from liarsdice.engine import Hand, SeededDice
from liarsdice.rules import MAX_DICE


class Cup(NamedTuple):
    size: int = MAX_DICE
    """How many dice the next roll has."""
    dice: Hand = ()
    """Sorted. Empty until the cup is first rolled."""
    lifted: bool = False
    rolls: int = 0
    rolled_at: int = 0
    """In seconds since 1970."""

    def rolled(self, seed: str, now: int) -> Cup:
        """With new dice, face down. `seed` must be fresh."""
        dice = tuple(sorted(SeededDice(seed).hand(1, 0, self.size)))
        return Cup(self.size, dice, False, self.rolls + 1, now)

    def with_more(self, more: int) -> Cup:
        """With a die gained or dropped from the next roll on. The dice already rolled stay."""
        size = self.size + more
        return self._replace(size=size) if 0 <= size <= MAX_DICE else self
