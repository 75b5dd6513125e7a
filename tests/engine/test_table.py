"""The public table takes events, and only those that can happen."""

import pytest

from liarsdice.engine import Dealt, Move, Opened, Record, Table
from liarsdice.rules import Bid, Call, IllegalMoveError, Rules

START = Table.start(Rules.parse("pub+dice=2"), 3, lot=1)
BID = START.after(Move(1, 1, Bid(3, 4)))
CALLED = BID.after(Move(1, 2, Call.LIAR))
ONE_LEFT = CALLED.after(Opened(1, 2, (4, 6))).after(Opened(1, 0, (1, 2)))
SETTLED = ONE_LEFT.after(Opened(1, 1, (3, 5)))


def test_a_call_waits_for_the_cups_and_its_reveal_stays_until_the_deal():
    assert (CALLED.turn, CALLED.unopened, CALLED.reveal) == (None, (0, 1, 2), None)
    assert (ONE_LEFT.unopened, ONE_LEFT.reveal) == ((1,), None)
    assert (SETTLED.round_number, SETTLED.counts, SETTLED.reveal.count) == (1, (2, 2, 2), 2)
    second = SETTLED.after(Dealt(2))
    assert (second.turn, second.counts, second.cups, second.move_count) == (1, (2, 1, 2), (), 2)


@pytest.mark.parametrize(
    ("table", "event", "cause"),
    [
        (START, Move(1, 0, Bid(1, 2)), "turn of seat 1"),
        (START, Move(2, 1, Bid(1, 2)), "round 1 is on the table"),
        (START, Move(1, 1, Call.LIAR), "the opener must bid"),
        (BID, Move(1, 2, Bid(3, 3)), "not higher"),
        (BID, Opened(1, 0, (1, 2)), "no call is waiting"),
        (BID, Dealt(2), "only after a call"),
        (CALLED, Move(1, 0, Call.LIAR), "nobody can move"),
        (CALLED, Opened(1, 0, (1,)), "has 2 dice"),
        (CALLED, Opened(1, 0, (1, 7)), "from 1 to 6"),
        (CALLED, Opened(1, -1, (1, 2)), "no call is waiting"),
        (ONE_LEFT, Opened(1, 0, (4, 4)), "no call is waiting"),
        (ONE_LEFT, Dealt(2), "only after a call"),
        (SETTLED, Dealt(3), "round 1 is on the table"),
    ],
)
def test_an_event_that_cannot_happen_is_refused_with_its_cause(table, event, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        table.after(event)


def test_nothing_follows_the_end():
    end = Record(Rules.parse("pub+dice=1"), 2, "a", (Bid(2, 6), Call.LIAR)).end().table
    assert sorted(end.places) == [1, 2]
    with pytest.raises(IllegalMoveError):
        end.after(Dealt(2))


def test_a_sight_has_the_cups_asked_for_and_all_of_a_reveal():
    state = Record(Rules(), 4, "2026-12-25", (Bid(6, 5),)).end()
    assert state.sight().hands == {}
    assert state.sight(0).hands == {0: (2, 3, 3, 5, 6)}
    later = state.play(Call.LIAR)
    assert len(later.sight(at=later.finished[0]).hands) == 4
    assert later.sight(at=state.table).past == ()
    assert later.sight().past == later.finished
