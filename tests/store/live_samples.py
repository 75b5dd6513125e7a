"""Live games, and a live table, for the tests to share."""

from dataclasses import replace
from functools import cache

from liarsdice.bots import bot
from liarsdice.engine import Chain, Left, Record, choose
from liarsdice.engine.chains import digest
from liarsdice.features.live.public.saved import RoomSummary, SavedRoom
from liarsdice.games import Kind, Player, Result
from liarsdice.rules import Rules
from tests.store.samples import TODAY

PARTY = (Player(name="Zoë"), Player(name="李"), Player("easy-1"), Player(name="Sam"))
LEAVER = 3
INVITE = "live/1/" + "0123456789abcdef" * 3 + "01234567"
TABLE = SavedRoom(
    INVITE,
    "a1" * 32,
    "b2" * 16,
    (b"1/topic/join/0/1/Zo\xc3\xab", b"1/topic/start/1\n100% \x00\xff"),
    RoomSummary(("Zoë", "", "a/b"), 3, True, False, 2, 1, 4, 17, 1_798_200_000),
)


@cache
def stages(secret="one"):
    """A game's record after each of its rounds, as a table gives it. Sam leaves in round 2."""
    whole = tuple(Chain(40, digest(f"{secret}/{seat}")) for seat in range(len(PARTY)))
    record = Record(Rules.parse("wild-ones+dice=2"), len(PARTY), "", (), _opened(whole, 0))
    found, number = [], 1
    while (table := record.end().table).winner is None:
        if table.round_number == 2:
            record, number = replace(record, departures=(Left(2, (LEAVER,)),)), number + 2
        else:
            number += 1
            pairs = zip(_opened(whole, number), record.chains, table.counts, strict=True)
            record = replace(record, chains=tuple(new if n else old for new, old, n in pairs))
            record = _round_played(record, secret)
        found.append(record)
    return found


def _opened(chains, number):
    return tuple(Chain(number, chain.link(number)) for chain in chains)


def _round_played(record, secret):
    state = start = record.end()
    while state.finished == start.finished:
        view = state.sight(state.table.turn).view()
        action = choose(secret, state.table.round_number, view, bot("easy-1").policy(view))
        state, record = state.play(action), replace(record, actions=(*record.actions, action))
    return record


def live(number=0xAB, seat=LEAVER, stage=-1, secret="one", **changes):
    """One seat's result. Sam's place is settled from stage 1."""
    record = stages(secret)[stage]
    head = f"{number:08x}", Kind.LIVE, TODAY, record.rules, PARTY
    result = Result(*head, record.end().table.places[seat], record=record, seat=seat)
    return replace(result, **changes)
