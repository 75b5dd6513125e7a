"""What can be told of a game from its moves alone."""

from enum import Enum

from liarsdice.engine import Match, Record
from liarsdice.play.sitting import computer_action, people
from liarsdice.rules import Reveal
from liarsdice.saves import Cause, FormatError, Link, Purpose


class Mark(Enum):
    """How a round went for one seat."""

    WON = "won"
    LOST = "lost"
    WATCHED = "watched"


def mark(reveal: Reveal, seat: int) -> Mark:
    """A seat lost a die, came out of the call on top, or had no part in it."""
    if reveal.changes[seat] < 0:
        return Mark.LOST
    victor = reveal.caller if reveal.caller_right else reveal.bidder
    return Mark.WON if seat == victor else Mark.WATCHED


def marks(match: Match, seat: int) -> list[Mark]:
    """One mark for each round that the seat played."""
    return [mark(reveal, seat) for reveal in match.reveals if reveal.hands[seat]]


def parting(mine: Record, theirs: Record) -> int | None:
    """The index of the first action at which two games on the same dice differ."""
    pairs = zip(mine.actions, theirs.actions, strict=False)
    return next((at for at, (one, other) in enumerate(pairs) if one != other), None)


def check_link(link: Link) -> None:
    """Raise `FormatError` unless the link is a whole game whose computer moves are genuine."""
    *before, end = link.record.moments()
    seats = people(link.players)
    if not seats or (link.purpose is Purpose.CHALLENGE and len(seats) > 1):
        raise FormatError(Cause.ILLEGAL)
    if not all(end.place(seat) for seat in seats):
        raise FormatError(Cause.CUT_SHORT)
    for match, action in zip(before, link.record.actions, strict=True):
        bot_id = link.players[match.turn].bot
        if bot_id and computer_action(match, bot_id) != action:
            raise FormatError(Cause.ILLEGAL)
