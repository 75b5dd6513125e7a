"""Seats that leave, and records whose dice have no seed."""

from dataclasses import replace
from hashlib import sha256

import pytest

from liarsdice.engine import Chain, ChainDice, Dealt, Left, Move, Opened, Record, Table, Timeline
from liarsdice.games import Player, Shown
from liarsdice.play import LocalSeat, RemoteSeat, Session
from liarsdice.review import review
from liarsdice.rules import Bid, Call, IllegalMoveError, NotationError, Round, Rules

RULES = Rules.parse("pub+dice=2")
START = Table.start(RULES, 4, lot=1)
BID = START.after(Move(1, 1, Bid(3, 4)))
HALF_OPEN = BID.after(Move(1, 2, Call.LIAR)).after(Opened(1, 2, (4, 6)))
CHAINS = tuple(Chain(12, f"{seat:032x}") for seat in range(4))


def played_out(*departures):
    record = Record(RULES, 4, "", (), CHAINS, departures)
    while (table := list(record.states())[-1].table).winner is None:
        action = Call.LIAR if table.moves else Bid(2, 3)
        record = replace(record, actions=(*record.actions, action))
    return record


@pytest.mark.parametrize("table", [START, BID, HALF_OPEN])
def test_leaving_voids_the_round_and_the_rest_are_dealt_again(table):
    void = table.after(Left(1, (1, 3)))
    assert (void.turn, void.unopened, void.reveal, void.ended) == (None, (), None, True)
    assert void.places == (None, 3, None, 3)
    second = void.after(Dealt(2))
    assert (second.counts, second.order, second.left) == ((2, 0, 2, 0), (2, 0), ())


def test_the_last_seat_to_stay_wins():
    assert BID.after(Left(1, (0, 1, 2))).places == (2, 2, 2, 1)


@pytest.mark.parametrize("seats", [(), (4,), (-1,), (0, 1, 2, 3)])
def test_only_some_of_the_seats_with_dice_can_leave(seats):
    with pytest.raises(IllegalMoveError, match="one must stay"):
        BID.after(Left(1, seats))


@pytest.mark.parametrize("event", [Left(1, (0,)), Move(1, 2, Call.LIAR), Opened(1, 0, (1, 1))])
def test_nothing_more_happens_in_a_void_round(event):
    with pytest.raises(IllegalMoveError):
        BID.after(Left(1, (3,))).after(event)


@pytest.mark.parametrize(("seats", "again"), [((1,), True), ((0,), False), ((1, 2), False)])
def test_a_void_palifico_round_is_dealt_again_if_it_is_still_owed(seats, again):
    counts = (1, 3, 3, 3)
    now = Round(Rules.parse("dudo"), counts, palifico=True)
    table = Table(now, (0, 1, 2, 3), counts, (None,) * 4)
    assert table.after(Left(1, seats)).after(Dealt(2)).now.palifico is again


def test_a_die_follows_from_its_proof_by_sha_256_alone():
    def hashed(text):
        return sha256(text.encode()).hexdigest()

    dice = ChainDice(CHAINS)
    proof = dice.proof(3, 2)
    link = proof.link
    for number in range(proof.number, 0, -1):
        link = hashed(f"liarsdice-link/{number}/{link}")[:32]
    assert (proof.number, link) == (4, proof.commitment)
    assert proof.mix_text.split("/") == ["liarsdice-mix", *(chain.link(3) for chain in CHAINS)]
    text = f"liarsdice-live/{hashed(proof.mix_text)[:32]}/{proof.link}/2/1"
    assert dice.die_text(3, 2, 1) == text
    assert dice.hand(3, 2, 2)[1] == int(hashed(text), 16) % 6 + 1


def test_a_cup_is_known_only_to_its_holder_and_only_once_it_is_dealt():
    opened = tuple(Chain(1, chain.link(1)) for chain in CHAINS)
    dice = ChainDice(opened, own={0: CHAINS[0]})
    assert dice.hand(1, 0, 5) == ChainDice(CHAINS).hand(1, 0, 5)
    assert (dice.hand(1, 1, 5), dice.hand(2, 0, 5), dice.die_text(1, 1, 0)) == (None, None, "")


def test_a_record_replays_through_its_departures():
    record = played_out(Left(1, (0,)), Left(3, (2,)))
    end, timeline = record.end(), Timeline(record)
    assert [table.left for table in end.finished[:4]] == [(0,), (), (2,), ()]
    assert (end.table.places[0], end.table.places[2]) == (4, 3)
    assert [timeline.before(at).round_number for at in range(4)] == [2, 2, 4, 4]
    assert timeline.reveal_after(2) == end.finished[3].reveal
    assert end.sight(1, at=end.finished[2]).hands == {}


@pytest.mark.parametrize("seat", range(4))
def test_every_seat_of_such_a_record_can_be_reviewed(seat):
    record = played_out(Left(1, (0,)), Left(3, (2,)))
    job = review(record, [Player()] * record.seats, seat)
    with pytest.raises(StopIteration) as done:
        while True:
            next(job)
    found, timeline = done.value.value, Timeline(record)
    own = [at for at in range(len(record.actions)) if timeline.before(at).turn == seat]
    assert [decision.at for decision in found.decisions] == own
    assert found.curve[-1][1] == (record.end().table.winner == seat)


def test_a_session_shows_a_departure_until_it_is_dismissed():
    start = Record(RULES, 3, "a").start()
    session = Session(start, (LocalSeat(), RemoteSeat(), RemoteSeat()), Shown())
    session.receive(Left(1, (2,)))
    assert session.table.left == (2,)
    session.dismiss()
    assert session.table.counts == (2, 2, 0)


@pytest.mark.parametrize(
    "change",
    [
        {"seed": "a"},
        {"chains": CHAINS[:3]},
        {"chains": (Chain(10**9, "0" * 32), *CHAINS[1:])},
        {"chains": (Chain(3, "G" * 32), *CHAINS[1:])},
        {"chains": tuple(Chain(2, chain.link(2)) for chain in CHAINS)},
        {"departures": (Left(2, (0,)), Left(1, (1,)))},
        {"departures": (Left(99, (0,)),)},
    ],
)
def test_a_record_that_cannot_have_happened_is_refused(change):
    with pytest.raises((NotationError, IllegalMoveError)):
        replace(played_out(), **change).end()
