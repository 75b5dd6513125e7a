"""A seat that signs what an honest device would not."""

import random
from collections import Counter

import pytest

from liarsdice.engine import Chain, ChainDice
from liarsdice.engine.chains import MAX_LINKS, digest
from liarsdice.features.live.protocol import Cause, Stage, Stop
from liarsdice.features.live.protocol.messages import (
    Act,
    Arrange,
    Entrant,
    Open,
    Settings,
    Vote,
    read,
    write,
)
from liarsdice.rules import Bid, Call, Rules, parse_action
from tools.live.tables import Gathering, key_of, outlook, won

SEEDS = range(8)


def sign(table, n, *messages):
    table.send(n, [write(table.invite.topic, message) for message in messages])


def parsed(table, messages):
    return read(table.invite.topic, messages[0])


def part_way(seed):
    """A table with a bid standing, and the seat to move."""
    table = Gathering(3 + seed % 2, "pub+dice=3", seed).start()
    for _ in range(seed):
        table.step()
    while not (table.rooms[0].game.state.table.moves and raises(table)[1:]):
        table.step()
    return table, table.rooms[0].game.state.table.turn


def raises(table):
    return table.rooms[0].game.state.table.now.legal_bids()


def stops(table):
    """How every device sees it, and a new one that gets the messages in another order."""
    log = random.Random(0).sample(table.log, len(table.log))
    return {room.game.stop for room in (*table.rooms, table.room(9, log))}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("links", [("f" * 32,), ("f" * 32,) * 2, "the one before"])
def test_a_cup_that_does_not_match_names_the_seat(seed, links):
    table, cheat = part_way(seed)
    call = parsed(table, table.rooms[cheat].play(Call.LIAR))
    if isinstance(links, str):
        links = (table.rooms[0].game.record.chains[cheat].last,)
    sign(table, cheat, call._replace(links=links))
    assert stops(table) == {Stop(Cause.WRONG_CUP, cheat)}
    assert {room.stage for room in table.rooms} == {Stage.STOPPED}
    assert table.log[-1][0] == key_of(cheat)


@pytest.mark.parametrize(
    ("rules", "before", "action"),
    [
        ("pub", "", "2x5z"),
        ("pub", "2x5", "double"),
        ("dahua+double=no", "5x5", "double"),
        ("dahua", "", "4x6"),
        ("dahua", "4x4z", "7x6"),
        ("bluff", "4x5", "2x1"),
        ("dudo+anyone-calls=exact", "4x5", "liar"),
    ],
)
def test_a_move_from_another_game_names_the_seat(rules, before, action):
    table = Gathering(3, rules).start()
    game = table.rooms[0].game
    for earlier in map(parse_action, before.split()):
        table.send(seat := game.state.table.turn, table.rooms[seat].play(earlier))
    now, cheat = game.now, game.state.table.turn
    sign(table, cheat, Act(game.id, now.id, parse_action(action), now.number, ()))
    assert stops(table) == {Stop(Cause.ILLEGAL_MOVE, cheat)}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("action", [Bid(1, 1), Bid(99, 2), Call.CALZA, Call.PASS, "out of turn"])
def test_an_illegal_move_names_the_seat(seed, action):
    table, cheat = part_way(seed)
    move = parsed(table, table.rooms[cheat].play(raises(table)[0]))
    if isinstance(action, str):
        cheat, action = table.rooms[0].game.state.table.moves[-1].seat, move.action
    sign(table, cheat, move._replace(action=action))
    assert stops(table) == {Stop(Cause.ILLEGAL_MOVE, cheat)}


@pytest.mark.parametrize("seed", SEEDS)
def test_of_two_moves_for_one_turn_the_answered_one_counts_and_nobody_is_named(seed):
    table, seat = part_way(seed)
    low, high = (table.rooms[seat].play(raises(table)[at]) for at in (0, -1))
    table.send(seat, low)
    table.step()
    answered = table.rooms[0].game.state.table
    table.send(seat, high)
    assert (stops(table), table.rooms[0].game.state.table) == ({None}, answered)
    assert table.play_out().rooms[0].game.winner is not None


def test_a_call_in_place_of_an_answered_bid_gets_no_cup_and_wins_nothing():
    table, seat = part_way(0)
    call = table.rooms[seat].play(Call.LIAR)
    table.send(seat, table.rooms[seat].play(raises(table)[0]))
    following = table.rooms[0].game.state.table.turn
    table.send(following, table.rooms[following].play(raises(table)[0]))
    before = len(table.log)
    table.send(seat, call)
    assert {author for author, _ in table.log[before:]} == {key_of(seat)}
    assert stops(table) == {Stop(Cause.CROSSED)}


def with_a_computer(seed=0, rules="pub+dice=2"):
    table = Gathering(2, rules, seed)
    table.send(0, table.rooms[0].add_computer("medium"))
    return table


@pytest.mark.parametrize("seed", SEEDS)
def test_a_move_that_the_host_chose_for_a_computer_is_caught_at_the_reveal(seed):
    table = with_a_computer(seed, "pub+dice=3").start()
    host, guest = (room.game for room in table.rooms)
    while not (host.computer_turn and raises(table)[1:]):
        assert table.step()
    own, rounds = parsed(table, table.rooms[0].play_computer()), len(guest.state.finished)
    sign(table, 0, *host.move(next(bid for bid in raises(table) if bid != own.action)))
    assert guest.stop is None
    table.play_out()
    assert stops(table) == {Stop(Cause.COMPUTER_MOVE, 0)}
    assert (len(guest.state.finished), guest.winner) == (rounds + 1, None)


def test_the_host_cannot_escape_that_check_by_starting_as_an_older_release():
    table = with_a_computer()
    sign(table, 0, parsed(table, table.rooms[0].start())._replace(version=1))
    assert not (table.rooms[1].game.dealt or table.rooms[1].game.running)


def test_only_someone_who_played_can_arrange_a_rematch_and_nobody_ready_is_unseated():
    table = Gathering(3).start().play_out()
    table.arrive()
    table.send(1, table.rooms[1].rematch())
    host, dudo = table.rooms[0], Settings(Rules.parse("dudo"))
    before, everyone = host.settings, tuple(member.id for member in host.members)
    changes = Arrange(2, 99_999, host._inbox.setup.revision, dudo, (), everyone)
    sign(table, 3, changes)
    assert (host.settings, len(host.members)) == (before, 3)
    sign(table, 2, changes)
    assert (host.settings, [member.id for member in host.members]) == (dudo, [everyone[1]])
    table.send(0, host.configure(before))
    assert outlook(table.room(1, table.log[::-1])) == outlook(host) and host.settings == before


def test_the_host_answers_for_a_computer_seat_and_a_stopped_table_can_play_again():
    table = Gathering(2)
    table.send(0, table.rooms[0].add_computer("easy"))
    table.start()
    while not table.rooms[0].game.computer_turn:
        table.step()
    sign(table, 0, parsed(table, table.rooms[0].play_computer())._replace(action=Bid(50, 2)))
    assert stops(table) == {Stop(Cause.ILLEGAL_MOVE, 0)}
    for n in (0, 1):
        table.send(n, table.rooms[n].rematch())
    assert [game.number for game in won(table.start().play_out().rooms[1])] == [2]


def test_a_host_who_starts_again_gets_no_link_for_it_and_does_not_stop_the_game():
    table = Gathering(3)
    start = parsed(table, table.rooms[0].start())
    own = [signed for signed in table.start().log if signed[0] == key_of(1)]
    second = start._replace(entrants=(Entrant(key_of(0), "f" * 32), *start.entrants[1:]))
    sign(table, 0, second)
    assert stops(table) == {None}
    only_the_second = table.room(1, [*own, table.log[-1]])
    assert only_the_second.game.seat == 1
    assert not any(b"/open/" in data for data in only_the_second.due())
    assert table.play_out().rooms[1].game.winner is not None


def test_two_starts_at_once_name_nobody_and_the_next_game_is_played():
    table = Gathering(2)
    start = parsed(table, table.rooms[0].start())
    sign(table, 0, start, start._replace(settings=start.settings._replace(hints=True)))
    assert stops(table) == {Stop(Cause.TWO_STARTS)}
    for n in (0, 1):
        table.send(n, table.rooms[n].rematch())
    assert table.start().play_out().rooms[1].game.winner is not None


def test_a_stranger_cannot_start_a_game():
    table = Gathering(2)
    start = parsed(table, table.rooms[0].start())
    usurper = Entrant(key_of(7), "f" * 32)
    sign(table, 7, start._replace(entrants=(usurper, *start.entrants)))
    assert table.rooms[1].game is None


def test_a_commitment_that_the_host_made_up_frames_nobody():
    table = Gathering(3)
    start = parsed(table, table.rooms[0].start())
    false = start.entrants[2]._replace(commitment="f" * 32)
    sign(table, 0, start._replace(entrants=(*start.entrants[:2], false)))
    assert (stops(table), table.rooms[2].game.seat) == ({None}, None)


def test_a_host_cannot_pull_players_out_of_a_game_by_starting_the_next():
    table = Gathering(3)
    start = parsed(table, table.rooms[0].start())
    sign(table.start(), 0, start._replace(game_number=2))
    assert (table.rooms[1].game.number, table.rooms[1].game.running) == (1, True)


@pytest.mark.parametrize("people", [3, 4, 5, 6])
def test_one_seat_cannot_vote_others_out(people):
    table = Gathering(people).start()
    game = table.rooms[0].game
    for bits in range(1, 2**people):
        seats = tuple(seat for seat in range(people) if bits >> seat & 1)
        if seats != (1,):
            sign(table, 1, Vote(game.id, game.now.step, 2, 0, seats))
    assert (game.record.departures, game.winner) == ((), None)


@pytest.mark.parametrize("seed", SEEDS)
def test_replayed_and_forged_messages_blame_only_whoever_signed_them(seed):
    table = Gathering(3, seed=seed).start().play_out()
    elsewhere = Gathering(3, seed="elsewhere").start().play_out()
    for n in range(3):
        table.send(n, table.rooms[n].rematch())
    table.start().step()
    room, before = table.rooms[1], outlook(table.rooms[1])
    for author, data in [*table.log, *elsewhere.log]:
        assert not room.receive(author, data)
        if b"/join/" not in data:
            room.receive(key_of("stranger"), data)
    assert outlook(room) == before
    for _, data in table.log:
        room.receive(key_of(2), data)
    assert room.game.stop.seat == 2
    assert [game.record for game in won(room)] == before[-1]


@pytest.mark.parametrize("people", [2, 3])
@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_that_one_seat_signs_later_undoes_a_game_that_was_played_out(people, seed):
    table, cheat = Gathering(people, seed=seed), seed % people
    start = parsed(table, table.rooms[0].start())
    game = table.start().play_out().rooms[cheat - 1].game
    record, table.absent = game.record, {cheat}
    for message in [read(table.invite.topic, data) for _, data in table.log]:
        if isinstance(message, Act | Open):
            _, at, *_ = message
            votes = [Vote(game.id, at, message.number, 0, (seat,)) for seat in range(people)]
            cup = Open(game.id, at, message.number, ("f" * 32,))
            sign(table, cheat, *votes, cup, Act(game.id, at, Bid(2, 6), message.number, ()))
    sign(
        table,
        cheat,
        start._replace(entrants=start.entrants[:2], settings=start.settings._replace(hints=True)),
    )
    for room in table.rooms[cheat - 1], table.room(9, reversed(table.log)):
        assert (room.game.record, room.game.stop) == (record, None)


def test_someone_who_was_left_out_cannot_stop_the_rest():
    table, cheat = part_way(0)
    moves = [table.rooms[cheat].play(raises(table)[at])[0] for at in (0, 1)]
    for n in {0, 1, 2} - {cheat}:
        table.send(n, table.rooms[n].vote())
    table.send(cheat, moves)
    assert stops(table) == {None}
    assert table.play_out().rooms[0].game.winner is not None


def chi_squared(counts, sides):
    expected = sum(counts.values()) / sides
    assert len(counts) == sides
    return sum((count - expected) ** 2 / expected for count in counts.values())


@pytest.mark.parametrize("copies", [False, True])
def test_dice_and_the_opener_stay_uniform_when_one_seat_picks_its_secret(copies):
    """The cheat commits last, and tries secrets for sixes against all that it can know then."""

    def dice_of(mine, theirs):
        return ChainDice((Chain(2, mine), Chain(2, theirs)))

    def sixes(mine, theirs):
        return dice_of(mine, theirs).hand(1, 0, 5).count(6)

    dice, others, openers, if_known = Counter(), Counter(), Counter(), Counter()
    for game in range(300):
        honest = digest(f"honest/{game}")
        commitment, tries = Chain(2, honest).link(0), [digest(f"{game}/{n}") for n in range(12)]
        picked = honest if copies else max(tries, key=lambda mine: sixes(mine, commitment))
        dice.update(dice_of(picked, honest).hand(1, 0, 5))
        others.update(dice_of(picked, honest).hand(1, 1, 5))
        openers[dice_of(picked, honest).first_table(Rules(), 2).turn] += 1
        lucky = max(tries, key=lambda mine: sixes(mine, honest))
        if_known.update(dice_of(lucky, honest).hand(1, 0, 5))
    # The bounds that fair dice pass 999 times in 1,000. Knowing the other's secret must fail them.
    assert max(chi_squared(dice, 6), chi_squared(others, 6)) < 20.5 < chi_squared(if_known, 6)
    assert chi_squared(openers, 2) < 10.8


def test_no_message_holds_a_link_that_was_not_called_for():
    table = Gathering(2).start().play_out()
    secret_end = table.rooms[1].game.state.dice.own[1]
    unopened = [
        secret_end.link(n)
        for n in range(table.rooms[1].game.record.chains[1].length + 1, MAX_LINKS + 1)
    ]
    sent = b"".join(data for _, data in table.log).decode()
    assert not any(link in sent for link in unopened)
