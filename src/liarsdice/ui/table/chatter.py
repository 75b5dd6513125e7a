"""The characters' faces and remarks. They follow public events alone, so they are never tells."""

from __future__ import annotations

from liarsdice.engine import Move
from liarsdice.play import Mark, mark
from liarsdice.rules import Bid, Reveal
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.words import Say

_BIG_JUMP = 2


def mood(seat: int, reveal: Reveal | None, turn: int | None) -> str:
    """A character's expression."""
    if reveal:
        return {Mark.WON: "pleased", Mark.LOST: "sore", Mark.WATCHED: "calm"}[mark(reveal, seat)]
    return "thinking" if seat == turn else "calm"


def remark(
    cast: Cast, round_number: int, moves: list[Move], reveal: Reveal | None
) -> tuple[int, Say] | None:
    """Who has something to say at this point of the round, and what."""
    lines: list[tuple[int, str]] = []
    bids = [(move.seat, move.action) for move in moves if isinstance(move.action, Bid)]
    if reveal:
        for seat in (reveal.caller, reveal.bidder)[:: 1 if round_number % 2 else -1]:
            event = mark(reveal, seat)
            if not reveal.counts[seat]:
                lines.insert(0, (seat, "out"))
            elif event is not Mark.WATCHED:
                lines.append((seat, f"{event.value}.{round_number // 2 % 2}"))
    elif round_number == 1 and len(bids) < 2:
        lines = [(seat, "hello") for seat in cast.characters]
    elif len(bids) > 1:
        (_, before), (seat, bid) = bids[-2:]
        if before.face != 1 and bid.quantity - before.quantity >= _BIG_JUMP:
            lines = [(seat, "jump")]
    for seat, line in lines:
        if seat in cast.characters:
            return seat, Say(f"line.{cast.characters[seat]}.{line}")
    return None
