"""Any moment of a recorded game, without keeping them all."""

from bisect import bisect_right
from functools import reduce

from liarsdice.engine.record import Record
from liarsdice.engine.table import Table
from liarsdice.rules import Reveal


class Timeline:
    """Keeps the start of each round, and replays from there."""

    def __init__(self, record: Record) -> None:
        self._actions = record.actions
        self._starts: list[Table] = []
        for state in record.states():
            if not (state.table.moves or state.table.ended):
                self._starts.append(state.table)
        self.end = state
        """The game after its last action. Its `sight` shows any table that `before` gives."""

    def before(self, at: int) -> Table:
        """The table just before the action with that index."""
        start = self._starts[self._round_index(at)]
        actions = self._actions[start.earlier_moves : at]
        return reduce(Table.play, actions, start)

    def reveal_after(self, at: int) -> Reveal:
        """The reveal that ended the round of the action with that index."""
        reveal = self.end.finished[self._starts[self._round_index(at)].round_number - 1].reveal
        assert reveal
        return reveal

    def _round_index(self, at: int) -> int:
        return bisect_right(self._starts, at, key=lambda table: table.earlier_moves) - 1
