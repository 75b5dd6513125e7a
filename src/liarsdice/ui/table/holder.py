"""Who has the device. Several people take turns with it, and each must ask to see their dice."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.engine import Table
from liarsdice.rules import Call
from liarsdice.ui.cast import Cast
from liarsdice.ui.words import Say, say


class HandoverFields(TypedDict):
    prompt: Say
    note: Say
    may_pass: bool


class Holder:
    """`seat` is nearest on the screen, and its cup is lifted only while `looking`."""

    def __init__(self, people: tuple[int, ...]) -> None:
        self._people = people
        self.seat, self.looking = min(people, default=0), len(people) == 1

    def follow(self, table: Table) -> None:
        """Turn the table to the person to move."""
        if table.turn in self._people and table.turn != self.seat:
            self.seat, self.looking = table.turn, False

    def cover(self, table: Table) -> bool:
        """After a move, put the cup down if anyone else here is still in; returns whether so."""
        counts = table.reveal.counts if table.reveal else table.counts
        shared = len(self._people) > 1 and [s for s in self._people if counts[s]] != [self.seat]
        self.looking = self.looking and not shared
        return shared

    def handover(self, table: Table, cast: Cast) -> HandoverFields:
        """What the person to move is asked before their cup is lifted."""
        name, now = cast.name(self.seat), table.now
        prompt, note = say.table.handover_give(name=name), say.table.handover_give_note()
        if now.out_of_turn:
            call, bid = now.legal_calls()[0], now.bids[-1]
            prompt = say.table.handover_ask(name=name, bid=bid)
            if call is not Call.LIAR:
                prompt = say.table.handover_ask_exact(name=name, bid=bid, call=call.value)
            note = say.table.handover_ask_note()
        return {"prompt": prompt, "note": note, "may_pass": now.out_of_turn}
