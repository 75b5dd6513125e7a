"""A table with one seat on another device. Run as a module, it plays a whole game."""

import sys

from liarsdice.engine import Opened, Record, SeededDice, State
from liarsdice.play import ComputerSeat, LocalSeat, RemoteSeat, Session
from liarsdice.rules import Rules

HERE, AWAY, COMPUTER = range(3)
SEED = "both ends"


class OurDice:
    """The cups that were rolled on this device. It has no seed, and no word of the other seat's."""

    def __init__(self, rounds=40):
        dice = SeededDice(SEED)
        self.cups = {
            (number, seat): dice.hand(number, seat, 5)
            for number in range(1, rounds)
            for seat in (HERE, COMPUTER)
        }

    def hand(self, round_number, seat, count):
        return None if seat == AWAY else self.cups[round_number, seat][:count]


def table_for_three(rules="dudo+anyone-calls=yes"):
    """The session on this device, and the whole game as someone who saw every cup would have it."""
    whole = Record(Rules.parse(rules), 3, SEED).start()
    seats = LocalSeat(), RemoteSeat(), ComputerSeat("medium-1", "choices")
    return Session(State(whole.table, OurDice()), seats), whole


def check_nothing_is_held_early(session):
    state = session._state  # All that the device holds, not only what it would show.
    table = state.table
    if table.reveal is None:
        assert AWAY not in state.sight(HERE, AWAY, COMPUTER).hands
        assert not any(table.cups[AWAY : AWAY + 1])
        assert table.round_number == len(state.finished) + 1
    if session.table.reveal is None:
        assert set(session.sight(HERE).hands) <= {HERE}
        assert not session.sight(AWAY).hands and not session.sight(COMPUTER).hands


def wait(session):
    """Nothing moves on while the other device is silent."""
    before = session.table
    assert not session.prompt() and list(session.run()) == []
    session.dismiss()
    assert session.table == before
    check_nothing_is_held_early(session)


def play_whole_game(rules):
    """Returns how many moves and cups came from the other device."""
    session, whole = table_for_three(rules)
    person, moves, cups = ComputerSeat("hard-1", "people"), 0, 0
    session.watch()
    while not session.over:
        table = session.table
        if table.reveal:
            assert table == whole.finished[-1]
            session.dismiss()
        elif table.unopened:
            assert table.unopened == (AWAY,)
            wait(session)
            session.receive(Opened(table.round_number, AWAY, whole.finished[-1].cups[AWAY]))
            cups += 1
        else:
            if table.turn == AWAY:
                wait(session)
                session.receive(table.move(person.answer(whole.sight(AWAY))))
                moves += 1
            elif not session.prompt():
                session.play(person.answer(session.sight(HERE)))
            whole = whole.after(session.table.moves[-1])
        check_nothing_is_held_early(session)
    assert session.table == whole.table and all(whole.table.places)
    return moves, cups


if __name__ == "__main__":
    print(*play_whole_game(sys.argv[1]), *(name for name in sys.modules if "liarsdice" in name))
