"""Going on without someone, and the races that it can run into."""

import random

import pytest

from liarsdice.engine import Left
from liarsdice.features.live.protocol import Cause, Stage, Stop
from liarsdice.features.live.protocol.messages import Answer, Open, Vote, read, write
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


def test_one_of_three_cannot_go_on_alone_but_can_end_the_game():
    table = waiting_for(Gathering(3).start(), 0)
    table.absent = {1, 2}
    table.send(0, table.rooms[0].play(Call.LIAR))
    assert (table.rooms[0].game.waiting, table.rooms[0].vote()) == ((1, 2), [])
    table.send(0, table.rooms[0].end())
    assert (agreed(table).stop, agreed(table).winner) == (Stop(Cause.ENDED, 0), None)


@pytest.mark.parametrize(("present", "may"), [((0, 1), True), ((2, 3), False)])
def test_only_one_half_of_four_can_go_on_without_the_other(present, may):
    table = waiting_for(Gathering(4).start(), present[0])
    table.absent = {0, 1, 2, 3} - set(present)
    table.send(present[0], table.rooms[present[0]].play(Call.LIAR))
    assert all(bool(vote) == may for _, vote in votes_of(table, *present))


def test_votes_cast_at_different_turns_do_not_add_up():
    table = waiting_for(Gathering(3, "pub").start(), 2)
    table.send(0, table.rooms[0].vote())
    table.send(2, table.rooms[2].play(Bid(2, 2)))
    waiting_for(table, 2).send(1, table.rooms[1].vote())
    assert agreed(table).record.departures == ()


@pytest.mark.parametrize("action", [Bid(3, 6), Call.LIAR])
def test_a_move_beats_votes_that_crossed_with_it(action):
    table = waiting_for(Gathering(3).start(), 2)
    votes = votes_of(table, 0, 1)
    table.deliver(2, table.rooms[2].play(action))
    send_all(table, votes)
    game = agreed(table.play_out())
    assert (game.record.departures, game.stop) == ((), None)


@pytest.mark.parametrize("action", [Bid(3, 6), Call.LIAR])
@pytest.mark.parametrize("confirming", [(0,), (0, 1)])
def test_a_move_that_crosses_the_answers_counts_unless_all_have_confirmed(action, confirming):
    table = waiting_for(Gathering(3).start(), 2)
    move = table.rooms[2].play(action)
    for n, vote in votes_of(table, 0, 1):
        table.deliver(n, vote)
    first, *late = [(n, table.rooms[n].due()) for n in confirming]
    table.deliver(*first)
    table.deliver(2, move)
    assert (table.rooms[0].game.my_turn, table.rooms[0].due()) == (False, [])
    for answer in late:
        table.deliver(*answer)
    table.send(0, [])
    game = agreed(table.play_out())
    assert (len(game.record.departures), game.stop) == (len(late), None)


def sign(table, n, *messages):
    table.send(n, [write(table.invite.topic, message) for message in messages])


@pytest.mark.parametrize("about_a_cup", [False, True])
def test_a_vote_that_was_kept_back_erases_no_round(about_a_cup):
    table = waiting_for(Gathering(3, "pub").start(), 0 if about_a_cup else 2)
    if about_a_cup:
        table.absent = {2}
        table.send(0, table.rooms[0].play(Call.LIAR))
    kept = read(table.invite.topic, table.rooms[1].vote()[0])
    table.send(0, table.rooms[0].vote())
    table.absent = set()
    table.send(2, table.rooms[2].play(Call.LIAR))
    record = agreed(table).record
    sign(table, 1, kept, Answer(*kept, True))
    assert record.actions and agreed(table).record == record
    assert agreed(table.play_out()).record.departures == ()


def test_a_voter_cannot_take_a_departure_back_once_the_others_have_shaken():
    table = waiting_for(Gathering(3, "pub").start(), 2)
    vote = read(table.invite.topic, table.rooms[1].vote()[0])
    send_all(table, votes_of(table, 0, 1))
    sign(table, 1, Answer(*vote, False))
    assert agreed(table.play_out()).record.departures == (Left(1, (2,)),)


def test_a_seat_that_is_out_cannot_force_a_new_deal_by_resigning_late():
    table = Gathering(3, "pub+dice=1").start()
    game = table.rooms[0].game
    step = game.now
    while not game.state.finished:
        table.step()
    out, now = game.state.table.counts.index(0), game.now.id
    sign(table, out, Vote(game.id, step.id, step.number, 0, (out,)))
    assert agreed(table).now.id == now


def test_someone_who_resigns_with_their_cup_out_leaves_the_round_standing():
    table = waiting_for(Gathering(3, "pub").start(), 0)
    table.absent = {2}
    table.send(0, table.rooms[0].play(Call.LIAR))
    table.send(0, table.rooms[0].leave())
    table.absent = {0}
    table.send(2, [])
    assert agreed(table).record.departures == (Left(2, (0,)),)


def test_a_device_never_opens_one_link_for_two_rounds():
    table = waiting_for(Gathering(3).start(), 1)
    room, game = table.rooms[0], table.rooms[0].game
    elsewhere = Open(game.id, "0" * 32, 2, (game.state.dice.proof(1, 0).link,))
    room.receive(room.key, *room._written([elsewhere]))
    table.send(1, table.rooms[1].play(Call.LIAR))
    assert (game.waiting, room.due()) == ((0,), [])


def test_two_who_each_wait_for_the_other_win_nothing():
    table = waiting_for(Gathering(2).start(), 1)
    assert table.rooms[0].vote() == table.rooms[1].end() == []
    ending, move = table.rooms[0].end(), table.rooms[1].play(Bid(3, 6))
    table.rooms[1].receive(table.rooms[1].key, move[0])
    send_all(table, [(1, table.rooms[1].end()), (1, move), (0, ending)])
    assert (agreed(table).stop.cause, agreed(table).winner) == (Cause.ENDED, None)


def test_an_ending_by_someone_whom_the_others_went_on_without_does_not_count():
    table = waiting_for(Gathering(3).start(), 2)
    votes, cut_off = votes_of(table, 0, 1), table.room(2, table.log)
    cut_off.receive(cut_off.key, *cut_off.play(Bid(3, 6)))
    send_all(table, [*votes, (2, cut_off.end())])
    assert agreed(table.play_out()).winner in (0, 1)


@pytest.mark.parametrize("computers", [0, 1])
@pytest.mark.parametrize("leavers", [(0,), (0, 1)])
def test_resigning_gives_a_win_only_if_every_other_seat_has(leavers, computers):
    table = Gathering(2)
    table.send(0, table.rooms[0].add_computer("easy") * computers)
    table.start()
    send_all(table, [(n, table.rooms[n].leave()) for n in leavers])
    earned = len(leavers) == 1 and not computers
    game = agreed(table)
    assert (game.winner, game.stop) == ((1, None) if earned else (None, Stop(Cause.DESERTED)))


def test_a_moved_seat_opens_again_a_cup_that_was_lost_before_its_later_move():
    table = waiting_for(Gathering(2, "pub").start(), 0)
    table.send(0, table.rooms[0].play(Call.LIAR))
    cup = table.log[-1]
    waiting_for(table, 0)
    assert table.room(1, [signed for signed in table.log if signed != cup]).due() == [cup[1]]


def test_someone_alone_with_computers_can_end_a_game_that_has_a_gap():
    table = Gathering(1, "pub")
    table.send(0, table.rooms[0].add_computer("easy"))
    gap = len(table.start().log)
    assert table.step() and table.step() and table.rooms[0].end() == []
    room = table.room(0, table.log[:gap] + table.log[gap + 1 :])
    room.receive(room.key, *room.end())
    assert room.game.stop == Stop(Cause.DESERTED)


def test_no_vote_is_worded_on_a_history_with_a_gap():
    table = waiting_for(Gathering(3, "pub").start(), 2)
    gap = len(table.log)
    waiting_for(table, 1)
    room = table.room(1, table.log[:gap] + table.log[gap + 1 :])
    assert (room.game.waiting, room.game.incomplete, room.vote()) == ((2,), True, [])
    assert room.end()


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


def test_a_leave_that_crosses_the_start_gives_no_win():
    table = Gathering(2)
    leave = table.rooms[1].leave()
    table.deliver(0, table.rooms[0].start())
    table.send(1, leave)
    assert (agreed(table).winner, agreed(table).stop) == (None, Stop(Cause.DESERTED))


def test_whoever_was_left_out_frees_a_seat_and_may_ask_again():
    table = waiting_for(Gathering(3).start(), 2)
    send_all(table, votes_of(table, 0, 1))
    table.play_out()
    assert not table.rooms[2].joined
    table.send(2, table.rooms[2].rematch())
    assert table.rooms[0].members[2].ready
