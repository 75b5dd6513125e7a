"""The characters' faces and remarks. They follow the public table, so they are never tells."""

from __future__ import annotations

from liarsdice.engine import Table
from liarsdice.play import Mark, mark
from liarsdice.rules import Bid
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.words import Say

_BIG_JUMP = 2
_MOODS = {Mark.WON: "pleased", Mark.LOST: "sore", Mark.WATCHED: "calm"}


def mood(table: Table, seat: int) -> str:
    """A character's expression."""
    if table.reveal:
        return _MOODS[mark(table.reveal, seat)]
    return "thinking" if seat == table.turn else "calm"


def remark(cast: Cast, table: Table) -> dict[int, Say]:
    """What is said at this point of the round, by seat. At most one character speaks."""
    lines: list[tuple[int, str]] = []
    bids = [(move.seat, move.action) for move in table.moves if isinstance(move.action, Bid)]
    if reveal := table.reveal:
        for seat in (reveal.caller, reveal.bidder)[:: 1 if table.round_number % 2 else -1]:
            event = mark(reveal, seat)
            if not reveal.counts[seat]:
                lines.insert(0, (seat, "out"))
            elif event is not Mark.WATCHED:
                lines.append((seat, f"{event.value}-{table.round_number // 2 % 2}"))
    elif table.round_number == 1 and len(bids) < 2:
        lines = [(seat, "hello") for seat in cast.characters]
    elif len(bids) > 1:
        (_, before), (seat, bid) = bids[-2:]
        if before.face != 1 and bid.quantity - before.quantity >= _BIG_JUMP:
            lines = [(seat, "jump")]
    for seat, line in lines:
        if seat in cast.characters:
            return {seat: Say(f"line.{cast.characters[seat]}.{line}")}
    return {}
