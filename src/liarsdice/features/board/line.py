"""A round as far as it has been followed, seen from the one cup that is known."""

from __future__ import annotations

from typing import NamedTuple

from liarsdice.engine import Hand
from liarsdice.rules import Action, Call, Round, View


class Step(NamedTuple):
    """An action, and the round in which it was taken."""

    before: Round
    action: Action


class Line(NamedTuple):
    """Every step from the round's opening, passes included. `you` has moved in it, or is to."""

    you: int
    hand: Hand
    steps: tuple[Step, ...]
    now: Round
    """The round after the last step; after a call, the round in which it was made."""

    @classmethod
    def to(cls, view: View) -> Line:
        """The line that leads to a position."""
        line = cls(view.mover, view.hand, (), view.as_dealt)
        for bid in view.bids:
            while line.now.out_of_turn:
                line = line.after(Call.PASS)
            line = line.after(bid)
        for _ in range(view.passes):
            line = line.after(Call.PASS)
        return line

    @property
    def call(self) -> Call | None:
        """The call that has ended the round, if one has."""
        last = self.steps[-1].action if self.steps else None
        return last if isinstance(last, Call) and last is not Call.PASS else None

    @property
    def turns(self) -> list[int]:
        """The numbers of steps after which it was, or is, your move."""
        rounds = [step.before for step in self.steps] + [self.now] * (not self.call)
        return [length for length, now in enumerate(rounds) if now.mover == self.you]

    @property
    def view(self) -> View:
        """Your latest decision."""
        return View.of(self.cut(self.turns[-1]).now, self.hand)

    @property
    def tried(self) -> list[Action]:
        """Your move in `view`, and the others' moves since."""
        return [step.action for step in self.steps[self.turns[-1] :]]

    def after(self, action: Action) -> Line:
        """One step further. The action must be legal."""
        line = self._replace(steps=(*self.steps, Step(self.now, action)))
        return line if line.call else line._replace(now=self.now.after(action))

    def cut(self, length: int) -> Line:
        """Only the first `length` steps."""
        if length >= len(self.steps):
            return self
        return self._replace(steps=self.steps[:length], now=self.steps[length].before)

    def seat(self, player: int) -> int:
        """How many turns after you a player comes."""
        return (player - self.you) % len(self.now.counts)
