"""What can be told of a game from its moves alone."""

from collections.abc import Generator, Iterable
from enum import Enum

from liarsdice.bots import bot
from liarsdice.engine import Record
from liarsdice.formats import Cause, FormatError, Link, Purpose
from liarsdice.games import Player, people
from liarsdice.play.seats import seats_of
from liarsdice.play.session import Session
from liarsdice.rules import Reveal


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


def marks(reveals: Iterable[Reveal], seat: int) -> list[Mark]:
    """One mark for each round that the seat played."""
    return [mark(reveal, seat) for reveal in reveals if reveal.hands[seat]]


def parting(mine: Record, theirs: Record) -> int | None:
    """The index of the first action at which two games on the same dice differ."""
    pairs = zip(mine.actions, theirs.actions, strict=False)
    return next((at for at, (one, other) in enumerate(pairs) if one != other), None)


def par(record: Record, players: tuple[Player, ...], bot_id: str) -> Generator[float, None, int]:
    """The place that a computer player takes in the person's seat, on the same dice."""
    stand_ins = tuple(player if player.bot else Player(bot_id) for player in players)
    table = yield from Session(record.start(), seats_of(stand_ins, record.seed)).run()
    return table.places[people(players)[0]] or 0


def check_link(link: Link) -> Generator[float, None, None]:
    """Raise `FormatError` unless the link is a whole game whose computer moves are genuine."""
    record, persons = link.record, people(link.players)
    if not persons or (link.purpose is Purpose.CHALLENGE and len(persons) > 1):
        raise FormatError(Cause.ILLEGAL)
    if record.chains:
        yield from _check_live(link)
        return
    state, seats = record.start(), seats_of(link.players, record.seed)
    for done, action in enumerate(record.actions):
        move = state.table.move(action)
        if seats[move.seat].answer(state.sight(move.seat)) not in (None, action):
            raise FormatError(Cause.ILLEGAL)
        state = state.after(move)
        yield done / len(record.actions)
    if not all(state.table.places[seat] for seat in persons):
        raise FormatError(Cause.CUT_SHORT)


def _check_live(link: Link) -> Generator[float, None, None]:
    """It may end once its sender is out. A computer's move was drawn from a secret."""
    record, end = link.record, link.record.end().table
    if link.purpose is Purpose.CHALLENGE:
        raise FormatError(Cause.ILLEGAL)
    mid_round = end.moves and not end.ended
    if mid_round or not any(end.places[seat] for seat in people(link.players)):
        raise FormatError(Cause.CUT_SHORT)
    for done, (action, state) in enumerate(zip(record.actions, record.states(), strict=False)):
        seat = state.table.move(action).seat
        bot_id = link.players[seat].bot
        if bot_id and action not in bot(bot_id).policy(state.sight(seat).view()):
            raise FormatError(Cause.ILLEGAL)
        yield done / len(record.actions)
