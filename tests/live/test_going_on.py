"""Going on without someone, and the races that it can run into."""

import random

import pytest

from liarsdice.engine import Left
from liarsdice.live import Stage
from liarsdice.live.messages import Open, read
from liarsdice.rules import Bid, Call
from tools.live.tables import Gathering, outlook


def turn(table):
    return table.rooms[0].game.state.table.turn


def waiting_for(table, seat):
    """Bid as little as can be until it is that seat's turn."""
    while (mover := turn(table)) != seat or not table.rooms[0].game.state.table.moves:
        room = table.rooms[table.rooms[0].game.keys.index(table.rooms[0].game.keys[mover])]
        table.send(mover, room.play(room.game.state.table.now.legal_bids()[0]))
    return table


def votes_of(table, *voters):
    return [(n, table.rooms[n].vote()) for n in voters]


def send_all(table, messages):
    for n, data in messages:
        assert data
        table.send(n, data)


def agreed(table):
    """The game, once it is seen that every device and any order of arrival give the same one."""
    shuffled = [random.Random(n).sample(table.log, len(table.log)) for n in range(3)]
    rooms = [*table.rooms, *(table.room(1, log) for log in shuffled)]
    assert all(outlook(room) == outlook(rooms[0]) for room in rooms)
    return rooms[0].game


@pytest.mark.parametrize("gone", [0, 2])
def test_half_of_the_people_can_go_on_without_anyone(gone):
    table = waiting_for(Gathering(3).start(), gone)
    table.absent = {gone}
    first, second = (n for n in range(3) if n != gone)
    assert table.rooms[gone].vote() == []
    table.send(first, table.rooms[first].vote())
    game = agreed(table)
    assert (game.waiting, game.votes, game.votes_needed) == ((gone,), {(gone,): (first,)}, 2)
    assert table.rooms[first].vote() == []
    table.send(second, table.rooms[second].vote())
    assert agreed(table.play_out()).record.departures == (Left(1, (gone,)),)
    assert game.state.table.places[gone] == 3
    assert game.winner in (first, second)


def test_the_computer_seats_go_with_the_host():
    table = Gathering(3)
    table.send(0, table.rooms[0].add_computer("easy"))
    table.deliver(0, table.rooms[0].start())
    table.absent = {0}
    table.send(1, [])
    assert table.rooms[1].game.waiting == (0, 3)
    send_all(table, votes_of(table, 1, 2))
    assert agreed(table.play_out()).record.departures == (Left(1, (0, 3)),)
    assert table.rooms[1].stage is Stage.OVER


def test_nobody_moves_or_has_dice_until_everyone_who_stays_has_shaken_again():
    table = waiting_for(Gathering(4).start(), 3)
    table.absent = {2, 3}
    send_all(table, votes_of(table, 0, 1))
    game = table.rooms[0].game
    assert (game.state.table.left, game.state.table.turn, game.waiting) == ((3,), None, (2,))
    assert game.state.dice.hand(2, 0, 2) is None
    send_all(table, votes_of(table, 0, 1))
    assert agreed(table.play_out()).record.departures == (Left(1, (3,)), Left(2, (2,)))
    assert game.record.end().table == game.state.table
    assert game.state.table.places[2:] == (3, 4)


def test_one_of_three_cannot_go_on_alone():
    table = waiting_for(Gathering(3).start(), 0)
    table.absent = {1, 2}
    table.send(0, table.rooms[0].play(Call.LIAR))
    assert (table.rooms[0].game.waiting, table.rooms[0].vote()) == ((1, 2), [])


def test_votes_cast_at_different_turns_do_not_add_up():
    table = waiting_for(Gathering(3, "pub").start(), 2)
    table.send(0, table.rooms[0].vote())
    table.send(2, table.rooms[2].play(Bid(2, 2)))
    waiting_for(table, 2).send(1, table.rooms[1].vote())
    assert agreed(table).record.departures == ()


@pytest.mark.parametrize("action", [Bid(3, 6), Call.LIAR])
def test_votes_beat_a_move_that_crossed_with_them(action):
    table = waiting_for(Gathering(3).start(), 2)
    votes = votes_of(table, 0, 1)
    table.deliver(2, table.rooms[2].play(action))
    send_all(table, votes)
    game = agreed(table.play_out())
    assert (game.record.departures, game.running) == ((Left(1, (2,)),), False)


def opened_by(table, n):
    messages = (
        read(table.invite.topic, data) for key, data in table.log if key == table.rooms[n].key
    )
    return max(m.number for m in messages if getattr(m, "links", ()))


def crossing_cup():
    """Seats 0 and 1 have voted against seat 2, whose cup then reaches them before the votes do."""
    table = waiting_for(Gathering(3, "pub").start(), 0)
    table.absent = {2}
    table.send(0, table.rooms[0].play(Call.LIAR))
    votes = votes_of(table, 0, 1)
    table.absent = set()
    table.send(2, [])
    assert table.rooms[0].game.state.finished[0].reveal
    return table, votes


def test_votes_beat_a_cup_that_crossed_and_the_new_deal_uses_no_link_that_was_shown():
    table, votes = crossing_cup()
    waiting_for(table, 0).absent = {1, 2}
    table.send(0, table.rooms[0].play(Call.LIAR))
    table.absent = set()
    for n, vote in votes:
        table.deliver(n, vote)
    table.send(0, [])
    game = agreed(table)
    assert (game.record.departures, game.record.actions) == ((Left(1, (2,)),), ())
    assert game.state.dice.proof(2, 0).number > opened_by(table, 0) == 3


def test_a_host_left_with_computers_is_not_pulled_back_to_a_link_that_it_has_opened():
    def crossed(seed):
        table = Gathering(2, "pub+dice=1", seed)
        table.send(0, table.rooms[0].add_computer("easy"))
        host, guest = table.start().rooms
        if not guest.game.my_turn:
            return None
        table.send(1, guest.play(Bid(3, 6)))
        table.absent = {1}
        table.send(0, host.play_computer())
        cup = guest.due()
        table.send(0, host.vote())
        table.send(1, cup)
        return table if cup else None

    tables = [table for seed in range(12) if (table := crossed(seed))]
    assert tables
    assert all(agreed(table.play_out()).winner is not None for table in tables)


def test_votes_lapse_once_the_voters_have_finished_the_next_round():
    table, votes = crossing_cup()
    waiting_for(table, 0).send(0, table.rooms[0].play(Call.LIAR))
    send_all(table, votes)
    assert agreed(table).record.departures == ()


def test_a_device_never_opens_one_link_for_two_rounds():
    table = waiting_for(Gathering(3).start(), 1)
    room, game = table.rooms[0], table.rooms[0].game
    elsewhere = Open(game.id, "0" * 32, 2, (game.state.dice.proof(1, 0).link,))
    room.receive(room.key, *room._written([elsewhere]))
    table.send(1, table.rooms[1].play(Call.LIAR))
    assert (game.waiting, room.due()) == ((0,), [])


def test_two_who_claim_the_game_from_each_other_end_with_one_result():
    table = waiting_for(Gathering(2).start(), 1)
    claim, move = table.rooms[0].vote(), table.rooms[1].play(Bid(3, 6))
    table.rooms[1].receive(table.rooms[1].key, move[0])
    send_all(table, [(1, table.rooms[1].vote()), (1, move), (0, claim)])
    assert agreed(table).winner is not None


@pytest.mark.parametrize("leavers", [(1,), (0,), (1, 2), (0, 1, 2)])
def test_those_who_resign_at_the_same_moment_all_go_without_a_vote(leavers):
    table = Gathering(4).start()
    table.absent = set(leavers)
    send_all(table, [(n, table.rooms[n].leave()) for n in leavers])
    game = agreed(table.play_out())
    assert sorted(seat for left in game.record.departures for seat in left.seats) == [*leavers]
    assert game.winner not in (None, *leavers)


def test_a_leave_that_crosses_the_start_is_a_resignation():
    table = Gathering(3)
    leave = table.rooms[2].leave()
    table.deliver(0, table.rooms[0].start())
    table.send(2, leave)
    assert agreed(table).record.departures == (Left(1, (2,)),)


def test_whoever_was_left_out_frees_a_seat_and_may_ask_again():
    table = waiting_for(Gathering(3).start(), 2)
    send_all(table, votes_of(table, 0, 1))
    table.play_out()
    assert not table.rooms[2].joined
    table.send(2, table.rooms[2].rematch())
    assert table.rooms[0].members[2].ready
