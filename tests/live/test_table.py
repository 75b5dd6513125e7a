"""A table from its opening to its rematch, with everyone honest."""

import doctest
from pathlib import Path

import pytest

from liarsdice.features.live.protocol import Cause, Room, Settings, Stage, Stop, limits
from liarsdice.games import Player
from liarsdice.rules import Bid, IllegalMoveError, Rules
from tools.live.tables import Gathering, key_of, outlook, won


def stages(table):
    return [room.stage for room in table.rooms]


def names(room):
    return [member.player.name or member.player.level for member in room.members]


def test_the_documented_example_runs():
    page = Path(__file__).parents[2] / "docs/protocol.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_friends_see_each_other_and_the_rules_while_the_host_is_away():
    table = Gathering(1, "dudo")
    assert table.room(1).stage is Stage.LOOKING
    assert table.room(1).join("Early") == []
    table.absent = {0}
    for n, name in enumerate(["Zed", " A/b\n<i>\u202e", "Mo"], 1):
        table.send(n, table.arrive().join(name, "owl"))
    assert names(table.rooms[1]) == ["Host", "Zed", "A/b<i>", "Mo"]
    assert table.rooms[3].settings == Settings(Rules.parse("dudo"), hints=False)
    assert [(m.host, m.me, m.portrait) for m in table.rooms[1].members[:2]] == [
        (True, False, "fox"),
        (False, True, "owl"),
    ]


def test_only_the_host_arranges_the_table():
    table = Gathering(3)
    host, guest, _ = table.rooms
    wanted = Settings(Rules.parse("spot-on+dice=3"), hints=True)
    assert not (guest.configure(wanted) or guest.add_computer("easy") or guest.start())
    assert not (guest.remove(key_of(2)) or guest.open(wanted, "Me") or host.remove(host.key))
    table.send(0, host.configure(wanted))
    for level in ("easy", "hard", "easy"):
        table.send(0, host.add_computer(level))
    assert host.add_computer("easy") == host.configure(wanted) == []
    table.arrive()
    assert host.remove(host.members[3].id) == []
    table.send(0, host.remove(host.members[5].id))
    table.send(0, host.remove(key_of(2)))
    assert (names(guest), guest.settings) == (["Host", "Guest 1", "easy", "hard"], wanted)
    assert [room.removed for room in table.rooms] == [False, False, True, False]
    assert table.rooms[2].join("Again") == []


def test_people_take_seats_from_computer_players():
    table = Gathering(2)
    for _ in range(4):
        table.send(0, table.rooms[0].add_computer("easy"))
    table.absent = {0}
    table.send(2, table.arrive().join("Late"))
    assert names(table.rooms[1]) == ["Host", "Guest 1", "Late", "easy", "easy", "easy"]


def test_a_host_who_only_watches_keeps_the_table_and_a_guest_starts():
    table = Gathering(3)
    host, first, second = table.rooms
    table.send(0, host.watch())
    table.send(0, host.add_computer("easy"))
    assert (host.start(), second.start(), names(host)) == ([], [], ["Guest 1", "Guest 2", "easy"])
    table.send(1, first.start())
    assert (host.game.seat, table.play_out().rooms[0].game.stop) == (None, None)


def test_of_two_who_ask_for_the_last_seat_one_is_told_that_it_is_full():
    table = Gathering(5)
    asks = [table.arrive().join("Late") for _ in range(2)]
    table.deliver(5, asks[0])
    table.deliver(6, asks[1])
    assert sorted(stage.value for stage in stages(table)[5:]) == ["full", "lobby"]
    table.send(1, table.rooms[1].leave())
    assert [room.joined for room in table.rooms[5:]] == [True, True]


def test_the_host_closes_the_table_by_leaving():
    table = Gathering(2)
    table.send(0, table.rooms[0].leave())
    assert stages(table) == [Stage.CLOSED] * 2
    assert table.arrive().join("Late") == []


def test_one_person_cannot_start_alone():
    assert Gathering(1).rooms[0].start() == []


def test_each_device_knows_only_its_own_cups():
    table = Gathering(2)
    table.send(0, table.rooms[0].add_computer("medium"))
    table.arrive()
    table.deliver(0, table.rooms[0].start())
    assert stages(table) == [Stage.STARTING] * 3
    assert (table.rooms[1].game.state, table.rooms[1].game.waiting) == (None, (0, 1, 2))
    table.send(0, [])
    games = [room.game for room in table.rooms]
    assert [list(game.state.sight(0, 1, 2).hands) for game in games] == [[0, 2], [1], []]
    assert [game.seat for game in games] == [0, 1, None]
    assert games[2].players == (Player(name="Host"), Player(name="Guest 1"), Player("medium-1"))


def test_the_cups_that_are_opened_are_those_that_were_seen():
    table, seen = Gathering(3, "dudo").start(), {}
    while table.rooms[0].game.running:
        for seat, room in enumerate(table.rooms):
            sight = room.game.state.sight(seat)
            seen[sight.table.round_number, seat] = sight.hands.get(seat, ())
        table.step()
    end = table.rooms[0].game.record.end()
    opened = {
        (past.round_number, seat): tuple(sorted(hand))
        for past in end.finished
        for seat, hand in enumerate(past.reveal.hands)
    }
    assert opened == seen
    assert stages(table) == [Stage.OVER] * 3


def test_a_move_is_only_worded_on_ones_own_turn_and_always_alike():
    table = Gathering(2).start()
    turn = table.rooms[0].game.state.table.turn
    mover, other = table.rooms[turn], table.rooms[1 - turn]
    assert other.play(Bid(1, 2)) == mover.play_computer() == []
    assert mover.play(Bid(1, 2)) == table.room(turn, table.log).play(Bid(1, 2)) != []
    with pytest.raises(IllegalMoveError):
        mover.play(Bid(9, 2))


def test_a_computer_seat_chooses_alike_in_any_tab():
    choices = set()
    for seed in range(12):
        table = Gathering(1, "pub", seed)
        table.send(0, table.rooms[0].add_computer("easy"))
        table.start()
        while not table.rooms[0].game.computer_turn:
            table.step()
        assert table.rooms[0].play_computer() == table.room(0, table.log).play_computer() != []
        choices.add(table.rooms[0].play_computer()[0].split(b"/")[5])
    assert len(choices) > 3


def test_a_rematch_has_fresh_dice_a_latecomer_and_a_running_score():
    table = Gathering(3).start()
    table.send(3, table.arrive().join("Late"))
    assert (table.rooms[3].stage, table.rooms[3].game.seat) == (Stage.PLAYING, None)
    assert table.rooms[0].start() == table.rooms[1].rematch() == []
    table.play_out()
    assert stages(table) == [Stage.OVER] * 3 + [Stage.LOBBY]
    for n in (0, 1):
        table.send(n, table.rooms[n].rematch())
    assert [member.ready for member in table.rooms[2].members] == [True, True, False, True]
    table.start().play_out()
    first, second = won(table.rooms[2])
    assert [player.name for player in second.players] == ["Host", "Guest 1", "Late"]
    assert first.record.chains[0].link(0) != second.record.chains[0].link(0)
    winners = [game.keys[game.winner] for game in (first, second)]
    assert all(member.wins == winners.count(member.id) for member in table.rooms[3].members)


def test_a_join_that_crosses_the_start_stands_for_the_next_game():
    table = Gathering(2)
    ask = table.arrive().join("Late")
    table.start().send(2, ask)
    assert [member.ready for member in table.rooms[0].members] == [False, False, True]


def test_remarks_are_few():
    table = Gathering(2, "pub").start()
    guest, said = table.rooms[1], 0
    assert table.arrive().remark("ha") == []
    while guest.game.running:
        said += len(remark := guest.remark("ha"))
        table.send(1, remark)
        assert guest.remark("oh") == []
        table.step()
    assert len(guest.game.record.actions) > said == limits.MAX_REMARKS
    assert [(seat, r.id) for seat, r in table.rooms[2].remarks.items()] == [(1, "ha")]
    with pytest.raises(ValueError):
        Gathering(2).start().rooms[0].remark("free text")


def test_a_game_that_uses_up_its_chains_stops_with_nobody_at_fault(monkeypatch):
    for module in ("tree", "line"):
        monkeypatch.setattr(f"liarsdice.features.live.protocol.{module}.MAX_LINKS", 3)
    table = Gathering(2, "pub").start().play_out()
    assert table.rooms[1].game.stop == Stop(Cause.TOO_LONG, None)


def test_a_usual_game_of_four_takes_few_messages_and_reloads_alike():
    table = Gathering(4, "wild-ones").start().play_out()
    assert len(table.log) < 250
    assert outlook(table.room(2, reversed(table.log))) == outlook(table.rooms[0])


def test_a_key_that_is_not_one_is_refused():
    with pytest.raises(ValueError, match="64"):
        Room(Gathering(1).invite, "npub1", "secret")
