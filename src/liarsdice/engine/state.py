"""A game as one device holds it: the table, the rounds before, and the dice that it knows."""

from __future__ import annotations

from typing import NamedTuple

from liarsdice.engine.dice import Dice
from liarsdice.engine.events import Dealt, Event
from liarsdice.engine.sight import Sight
from liarsdice.engine.table import Table
from liarsdice.rules import Action


class State(NamedTuple):
    """It never changes: `after` returns the next state, having done all that needs nobody."""

    table: Table
    dice: Dice
    finished: tuple[Table, ...] = ()
    """The end of every settled or void round. Once the game is over, `table` is the last."""

    def after(self, event: Event) -> State:
        """Take in an event, open the cups that `dice` knows, and deal once the round has ended."""
        return self._carried_on(self.table.after(event))

    def play(self, action: Action) -> State:
        """The state after the seat to move takes `action`."""
        return self._carried_on(self.table.play(action))

    def sight(self, *seats: int, at: Table | None = None) -> Sight:
        """The table, now or `at` an earlier moment, with a look under the cups of `seats`."""
        table = at or self.table
        if table.reveal:
            cups = dict(enumerate(table.cups))
        else:
            cups = {s: self.dice.hand(table.round_number, s, table.counts[s]) for s in seats}
        hands = {seat: tuple(sorted(hand)) for seat, hand in cups.items() if hand}
        return Sight(table, self.finished[: table.round_number - 1], hands)

    def _carried_on(self, table: Table) -> State:
        if table.call and (seats := table.unopened):
            cups = {s: self.dice.hand(table.round_number, s, table.counts[s]) for s in seats}
            table = table.open({seat: hand for seat, hand in cups.items() if hand})
        if not table.ended:
            return State(table, self.dice, self.finished)
        over = table.winner is not None
        following = table if over else table.after(Dealt(table.round_number + 1))
        return State(following, self.dice, (*self.finished, table))
