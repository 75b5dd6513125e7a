"""One cup of dice, for playing at a real table."""

from __future__ import annotations

from typing import NamedTuple

from liarsdice.engine import Hand, SeededDice
from liarsdice.rules import MAX_DICE, Rules


class Cup(NamedTuple):
    size: int = MAX_DICE
    """The dice that are left, in a game that costs dice."""
    dice: Hand = ()
    """Sorted. Empty until the cup is first rolled."""
    lifted: bool = False
    rolls: int = 0
    rolled_at: int = 0
    """In seconds since 1970."""
    lives_lost: int = 0
    """Kept apart from `size`, so that a look at other rules loses neither count."""

    def stock(self, rules: Rules) -> int:
        """The lives or dice that are left."""
        return max(rules.lives - self.lives_lost, 0) if rules.lives else self.size

    def rolled(self, rules: Rules, seed: str, now: int) -> Cup:
        """With new dice, face down. `seed` must be fresh."""
        dice = tuple(sorted(SeededDice(seed).hand(1, 0, rules.dice_with(self.stock(rules)))))
        return self._replace(dice=dice, lifted=False, rolls=self.rolls + 1, rolled_at=now)

    def with_more(self, rules: Rules, more: int) -> Cup:
        """With a die or a life gained or lost. The dice already rolled stay."""
        stock = self.stock(rules) + more
        if not 0 <= stock <= rules.full_stock:
            return self
        return (
            self._replace(lives_lost=rules.lives - stock)
            if rules.lives
            else self._replace(size=stock)
        )
