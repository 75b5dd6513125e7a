"""Checking that a link holds a game that could have been played."""

from collections.abc import Generator

from liarsdice.formats import Cause, FormatError, Link, Purpose
from liarsdice.games import people
from liarsdice.play.memories import policy_of
from liarsdice.play.seats import has_learner, seats_of


def check_link(link: Link) -> Generator[float, None, None]:
    """Raise `FormatError` unless the link is a whole game whose computer moves are genuine."""
    record, persons = link.record, people(link.players)
    if not persons or (link.purpose is Purpose.CHALLENGE and len(persons) > 1):
        raise FormatError(Cause.ILLEGAL)
    if record.memory and not has_learner(link.players):
        raise FormatError(Cause.ILLEGAL)
    if record.chains:
        yield from _check_live(link)
        return
    state, seats = record.start(), seats_of(link.players, record.seed, record.memory)
    for done, action in enumerate(record.actions):
        move = state.table.move(action)
        if seats[move.seat].answer(state.sight(move.seat)) not in (None, action):
            raise FormatError(Cause.ILLEGAL)
        state = state.after(move)
        yield done / len(record.actions)
    if not all(state.table.places[seat] for seat in persons):
        raise FormatError(Cause.CUT_SHORT)


def _check_live(link: Link) -> Generator[float, None, None]:
    """It may end with any round. It does not say how a computer's move was drawn."""
    record, end = link.record, link.record.end().table
    if link.purpose is Purpose.CHALLENGE:
        raise FormatError(Cause.ILLEGAL)
    if not record.actions or (end.moves and not end.ended):
        raise FormatError(Cause.CUT_SHORT)
    for done, (action, state) in enumerate(zip(record.actions, record.states(), strict=False)):
        seat = state.table.move(action).seat
        bot_id = link.players[seat].bot
        if bot_id and action not in policy_of(bot_id, state.sight(seat)):
            raise FormatError(Cause.ILLEGAL)
        yield done / len(record.actions)
