"""The game loop with no screen, and with a seat whose moves and cups arrive from outside."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from liarsdice.engine import Move, Opened, Record
from liarsdice.play import LocalSeat, ScriptedSeat, Session
from liarsdice.rules import Bid, Call, IllegalMoveError, Rules
from tests.play.remote_game import AWAY, COMPUTER, HERE, table_for_three

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("rules", ["wild-ones", "dudo+anyone-calls=yes"])
def test_a_whole_game_with_a_late_seat_needs_no_interface(rules):
    done = subprocess.run(
        [sys.executable, "-m", "tests.play.remote_game", rules],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(ROOT / "src"), "PYTHONOPTIMIZE": ""},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    moves, cups, *modules = done.stdout.split()
    assert int(moves) > int(cups) >= 5
    assert "liarsdice.play" in modules
    assert not {"liarsdice.ui", "liarsdice.browser"} & set(modules)


def at_turn_of(seat):
    """A session in its first round, with a bid standing."""
    session, _ = table_for_three("wild-ones")
    while session.table.turn != seat or not session.table.moves:
        if not session.prompt():
            bid = session.table.now.legal_bids()[0]
            if session.table.turn == HERE:
                session.play(bid)
            else:
                session.receive(session.table.move(bid))
    assert session.table.round_number == 1
    return session


def assert_refused(session, attempt):
    before = session.table, session.shown
    with pytest.raises(IllegalMoveError):
        attempt(session)
    assert (session.table, session.shown) == before


FIVE = (1, 2, 3, 4, 5)
BEFORE_THE_CALL = {
    "playing for the other device": (AWAY, lambda s: s.play(Call.LIAR)),
    "playing for the computer": (COMPUTER, lambda s: s.play(Call.LIAR)),
    "an illegal bid": (HERE, lambda s: s.play(Bid(16, 2))),
    "a move sent for our seat": (HERE, lambda s: s.receive(Move(1, HERE, Call.LIAR))),
    "a move sent for the computer": (COMPUTER, lambda s: s.receive(Move(1, COMPUTER, Call.LIAR))),
    "a move sent for no seat": (AWAY, lambda s: s.receive(Move(1, AWAY - 3, Call.LIAR))),
    "a move sent out of turn": (HERE, lambda s: s.receive(Move(1, AWAY, Call.LIAR))),
    "a move of another round": (AWAY, lambda s: s.receive(Move(2, AWAY, Call.LIAR))),
    "an illegal move sent": (AWAY, lambda s: s.receive(Move(1, AWAY, Call.CALZA))),
    "a cup sent early": (AWAY, lambda s: s.receive(Opened(1, AWAY, FIVE))),
}
AFTER_THE_CALL = {
    "playing on": lambda s: s.play(Bid(15, 6)),
    "a move sent": lambda s: s.receive(Move(1, AWAY, Call.LIAR)),
    "our own cup": lambda s: s.receive(Opened(1, HERE, FIVE)),
    "too few dice": lambda s: s.receive(Opened(1, AWAY, FIVE[1:])),
    "no such face": lambda s: s.receive(Opened(1, AWAY, (*FIVE[1:], 7))),
    "a cup of another round": lambda s: s.receive(Opened(2, AWAY, FIVE)),
}


@pytest.mark.parametrize("case", BEFORE_THE_CALL)
def test_what_cannot_happen_in_a_round_is_refused_and_changes_nothing(case):
    seat, attempt = BEFORE_THE_CALL[case]
    assert_refused(at_turn_of(seat), attempt)


@pytest.mark.parametrize("case", AFTER_THE_CALL)
def test_a_call_waits_for_the_missing_cup_and_takes_nothing_else(case):
    session = at_turn_of(HERE)
    session.play(Call.LIAR)
    assert_refused(session, AFTER_THE_CALL[case])
    session.receive(Opened(1, AWAY, FIVE))
    assert session.table.reveal.hands[AWAY] == FIVE
    assert_refused(session, lambda s: s.receive(Opened(1, AWAY, FIVE)))


def test_a_script_runs_ahead_while_its_reveals_are_shown_one_at_a_time():
    script = [Bid(1, 2), Call.LIAR] * 9
    session = Session(Record(Rules(), 2, "script").start(), (ScriptedSeat(script),) * 2)
    session.watch()
    shares = list(session.run())
    assert shares == sorted(shares)
    rounds = []
    while not session.over:
        rounds.append(session.table.round_number)
        session.dismiss()
    assert rounds == list(range(1, len(shares) // 2 + 1))


def test_a_hint_counts_once_a_turn():
    session = Session(Record(Rules(), 2, "hints").start(), (LocalSeat(), LocalSeat()))
    session.take_hint(coach=True)
    session.take_hint(coach=False)
    assert (session.hinted, session.shown.hints, session.shown.coached) == (True, 1, True)
    session.play(Bid(1, 2))
    assert not session.hinted
