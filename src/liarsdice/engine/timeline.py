"""Any moment of a recorded game, without keeping them all."""

from bisect import bisect_right
from functools import reduce

from liarsdice.engine.record import Record
from liarsdice.engine.table import Table


class Timeline:
    """Keeps the start of each round, and replays from there."""

    def __init__(self, record: Record) -> None:
        self._actions = record.actions
        self._starts: list[Table] = []
        for state in record.states():
            if not state.table.moves:
                self._starts.append(state.table)
        self.end = state
        """The game after its last action. Its `sight` shows any table that `before` gives."""

    def before(self, at: int) -> Table:
        """The table just before the action with that index."""
        start = self._starts[bisect_right(self._starts, at, key=lambda t: t.earlier_moves) - 1]
        actions = self._actions[start.earlier_moves : at]
        return reduce(lambda table, action: table.after(table.move(action)), actions, start)
