"""How the cost of opening a replay grows with the game: `python -m tools.benchmark.replays`."""

import time
import tracemalloc
from dataclasses import replace
from datetime import date
from itertools import count

from liarsdice.app import App
from liarsdice.engine import Record
from liarsdice.games import Kind, Player, Result
from liarsdice.rules import Call, Rules
from liarsdice.store import MemoryStorage, Store
from liarsdice.ui.device import Device
from liarsdice.ui.messages import Navigate
from tools.build.words import site_text

DAY = date(2026, 12, 25)
RUNGS = (5, 15, 50, 180)
"""How many bids a round runs to."""


class _Clock:
    def today(self) -> date:
        return DAY

    def seconds_to_midnight(self) -> int:
        return 1

    def zone(self) -> str:
        return "UTC"

    def utc_offset(self, seconds: int) -> int:
        return 0

    def now(self) -> float:
        return time.time()

    def ticks(self) -> float:
        return time.perf_counter() * 1000


def long_game(rungs: int) -> Result:
    """Six people make the least bid, and pass on each."""
    record = Record(Rules.parse("pub+anyone-calls=yes"), 6, "long")
    state, actions = record.start(), []
    while state.table.winner is None:
        now = state.table.now
        bids = now.legal_bids()[: len(now.bids) < rungs]
        actions.append(Call.PASS if now.out_of_turn else bids[0] if bids else Call.LIAR)
        state = state.play(actions[-1])
    game = "0badcafe", Kind.FRIENDS, DAY, record.rules, (Player(),) * 6
    return Result(*game, state.table.places[0] or 0, record=replace(record, actions=tuple(actions)))


def opening(result: Result, traced: bool) -> float:
    """The seconds that opening its replay takes in a new tab, or else the most bytes in use."""
    storage = MemoryStorage()
    Store(storage, count().__next__).finish(result)
    app = App(site_text, Device(_Clock(), ""), storage)
    if traced:
        tracemalloc.start()
    began = time.process_time()
    app.handle(Navigate(f"history/{result.id}"))
    cost = tracemalloc.get_traced_memory()[1] if traced else time.process_time() - began
    tracemalloc.stop()
    return cost


def main() -> None:
    """Print the table of docs/speed.md."""
    opening(long_game(1), traced=False)  # Imports are not the replay's cost.
    print("| Actions | Opening | Most memory |\n| --- | --- | --- |")
    for result in map(long_game, RUNGS):
        assert result.record
        seconds, size = opening(result, traced=False), opening(result, traced=True)
        print(f"| {len(result.record.actions):,} | {seconds * 1000:.0f} ms | {size / 1e6:.1f} MB |")


if __name__ == "__main__":
    main()
