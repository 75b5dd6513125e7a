"""Links and bytes from outside: what is refused, what is bounded, and what must always be read."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liarsdice.engine import Left
from liarsdice.features.live.protocol import (
    MAX_BYTES,
    Cause,
    Invite,
    InviteFault,
    LiveGame,
    Pace,
    Room,
    Settings,
    Stage,
    Stop,
    limits,
)
from liarsdice.features.live.protocol.device import Device
from liarsdice.features.live.protocol.line import Line
from liarsdice.features.live.protocol.messages import (
    Act,
    Entrant,
    Join,
    Open,
    Setup,
    Start,
    read,
    write,
)
from liarsdice.features.live.protocol.motion import Motion
from liarsdice.rules import Rules
from liarsdice.rules.families import CLASSIC, LIVES
from tools.live.network import Phone
from tools.live.probes import CUTS, PROBES, RULES, SEPARATOR, recorded
from tools.live.promises import Referee
from tools.live.simulation import MORE_RULES, Simulation
from tools.live.tables import Gathering, key_of, outlook, won

INVITE = Invite.new(key_of(0), "entropy")
LINK = str(INVITE)
FIXTURE = Path(__file__).parent / "fixtures/table-1.txt"


def test_an_invite_survives_a_change_of_case_and_gives_relays_no_secret():
    assert re.fullmatch("live/1/[0-9a-f]{56}", LINK)
    assert Invite.read(LINK) == Invite.read(LINK.upper()) == INVITE
    assert len(INVITE.key) == 32
    assert INVITE.topic not in LINK + INVITE.key.hex()
    assert (INVITE.hosted_by(key_of(0)), INVITE.hosted_by(key_of(1))) == (True, False)


def test_a_link_says_what_is_wrong_with_it():
    assert {Invite.read(LINK[:at]) for at in range(4, len(LINK))} == {InviteFault.CUT_SHORT}
    changed = [LINK[:at] + "ab"[LINK[at] == "a"] + LINK[at + 1 :] for at in range(len(LINK))]
    assert {Invite.read(text) for text in [*changed, LINK + "0"]} == {InviteFault.DAMAGED}
    assert Invite.read("live/2/any-thing") is InviteFault.NEWER


@pytest.mark.parametrize(
    "body",
    [
        "3/{}/hello",
        "2/{}/setup/9/pub/0/weekly///",
        "1/{}/setup/9/snooker/0///",
        *(f"1/{{}}/setup/9/pub/0/{bot}//" for bot in ("zen-1", "zora-1", "zora")),
    ],
)
def test_only_the_host_can_say_that_a_table_is_from_a_newer_release(body):
    table = Gathering(2)
    data = body.format(table.invite.topic).encode()
    table.send(1, [data])
    assert table.rooms[0].stage is Stage.LOBBY
    table.send(0, [data])
    assert table.rooms[1].stage is Stage.NEWER


def test_computer_players_sit_out_rules_that_they_do_not_know():
    table, unknown = Gathering(2), Settings(Rules.parse("bluff+ones=wild"))
    host, guest = table.rooms
    table.send(0, host.add_computer("easy"))
    known, with_computer = host.settings, read(table.invite.topic, host.start()[0])
    table.send(0, host.configure(unknown))
    assert (len(guest.members), host.add_computer("easy")) == (2, [])
    assert len(read(table.invite.topic, host.start()[0]).entrants) == 2
    table.send(0, host.configure(known))
    assert len(guest.members) == 3
    table.deliver(0, [write(table.invite.topic, with_computer._replace(settings=unknown))])
    assert (guest.stage, guest.game) == (Stage.NEWER, None)


def test_the_longest_honest_messages_fit():
    rules = max(CLASSIC.games() + LIVES.games(), key=lambda it: len(it.stored_spelling()))
    keys, chosen = tuple(map(key_of, range(limits.MAX_REMOVED))), Settings(rules)
    entrants = tuple(Entrant(key, "0" * 32, "", "p" * 24, "🎲" * 20) for key in keys[:6])
    for message in Setup(99_999, chosen, (), keys[:6], keys), Start(30, chosen, entrants):
        assert read(INVITE.topic, write(INVITE.topic, message)) == message


def test_junk_and_other_spellings_are_not_kept():
    table = Gathering(2)
    join = write(table.invite.topic, Join(7, 1, "0" * 32, 0, "", "Ann"))
    junk = [
        b"",
        b"\xff",
        b"1/",
        join + b" ",
        join + b"n" * MAX_BYTES,
        join.replace(b"/7/", b"/07/"),
    ]
    assert not any(table.rooms[0].receive(key_of(5), data) for data in junk)
    assert not table.rooms[0].receive("not a key", join)
    assert table.rooms[0].receive(key_of(5), join)


def noise(table, n):
    return write(table.invite.topic, Open(f"9-{n:032x}", "0" * 32, 1, ()))


@pytest.mark.parametrize(("authors", "kept"), [(1, 5_000), (6_000, limits.MAX_STRANGERS)])
def test_strangers_are_bounded_and_cannot_crowd_out_a_member(authors, kept):
    table = Gathering(3).start().play_out()
    room = table.room(1)
    flood = (room.receive(key_of(f"x{n % authors}"), noise(table, n)) for n in range(6_000))
    assert sum(flood) == kept
    for _ in range(2):
        known = room.known
        for author, data in reversed(table.log):
            room.receive(author, data)
    assert room.turned_away and known == room.known == {key_of(n) for n in range(3)}
    assert outlook(room) == outlook(table.rooms[1])


def test_a_stranger_who_claims_to_have_come_first_takes_nobodys_seat():
    table = Gathering(6)
    joins = [write(table.invite.topic, Join(n, 1, "0" * 32, 0, "", "Me")) for n in range(100)]
    assert sum(table.rooms[1].receive("0" * 64, j) for j in joins) == limits.MAX_STRANGER_REVISIONS
    assert [member.id for member in table.rooms[1].members] == [key_of(n) for n in range(6)]


def test_a_member_uses_up_only_its_own_allowance(monkeypatch):
    monkeypatch.setattr(limits, "MAX_MESSAGES", 50)
    table = Gathering(3)
    assert sum(table.rooms[1].receive(key_of(2), noise(table, n)) for n in range(99)) == 49
    assert table.start().rooms[1].game.waiting == (2,)


def test_the_first_version_of_the_protocol_always_replays():
    """The fixture is never edited: two games, with a computer seat, a vote and a resignation."""
    link, *lines = FIXTURE.read_text("utf-8").splitlines()
    room = Room(Invite.read(link), key_of(1), "secret/fixture/1")
    for line in lines:
        author, _, text = line.partition(" ")
        assert room.receive(author, text.replace("\t", "\n").encode())
    first, second = won(room)
    assert (room.stage, room.closed, first.seat, second.seat) == (Stage.OVER, True, 1, 1)
    assert [player.name for player in first.players] == ["Host", "Guest 1", "Guest 2", "Zoë/🎲", ""]
    ends = [game.record.end() for game in won(room)]
    assert [end.table.places for end in ends] == [(1, 4, 5, 2, 3), (2, 3, 4, 1)]
    assert ends[0].finished[0].reveal.hands == ((3, 4), (4, 1), (1, 5), (6, 4), (4, 4))


@settings(max_examples=25)
@given(st.data())
def test_any_order_and_any_repeats_of_any_messages_give_one_table(data):
    table = recorded()
    lost = data.draw(st.sets(st.integers(0, len(table.log) - 1), max_size=2))
    log = [signed for at, signed in enumerate(table.log) if at not in lost]
    shuffled = data.draw(st.permutations(log + log[::3]))
    assert outlook(table.room(1, shuffled)) == outlook(table.room(1, log))


@st.composite
def spliced(draw, rules):
    """A real message, with a field taken from another or made up."""
    messages = st.sampled_from([data.split(b"/") for _, data in recorded(rules).log])
    fields = list(draw(messages))
    at, other = draw(st.integers(2, len(fields) - 1)), draw(messages)
    made_up = st.binary(max_size=4) | st.integers(0, 9).map(lambda n: b"%d" % n)
    fields[at] = draw(st.just(other[min(at, len(other) - 1)]) | made_up)
    return b"/".join(fields)


@pytest.mark.parametrize("probe", ["guest", "host"])
@settings(max_examples=60)
@given(which=st.integers(0, len(RULES) - 1), cut=st.integers(0, 60), data=st.data())
def test_whatever_one_device_signs_harms_no_other(probe, which, cut, data):
    messages = data.draw(st.lists(spliced(RULES[which]), min_size=1, max_size=6))
    PROBES[probe](bytes([which * CUTS + cut]) + SEPARATOR.join(messages))


@given(st.binary() | st.text("live/0123456789abcdefİ").map(lambda text: f"live/{text}".encode()))
def test_any_link_is_read_or_refused(data):
    PROBES["invite"](data)


def fixture_lines(path):
    link, *lines = path.read_text("utf-8").splitlines()
    pairs = (line.replace("\t", "\n").partition(" ") for line in lines)
    return Invite.read(link), [(author, text.encode()) for author, _, text in pairs]


def test_the_second_version_of_the_protocol_always_replays():
    """Never edited: a computer seat, votes that lapse and pass, and an ending with no host."""
    invite, log = fixture_lines(FIXTURE.with_name("table-2.txt"))
    room = Room(invite, key_of(9), "a watcher")
    assert all(room.receive(*signed) for signed in log)
    first, second = room.games
    assert (first.winner, first.record.departures) == (3, (Left(1, (2,)),))
    assert (second.keys[0], second.stop) == (key_of(1), Stop(Cause.ENDED, 0))
    assert second.settings.pace is Pace.DAYS


def test_zhai_bids_and_the_double_always_replay():
    """Never edited: a game of three with lives."""
    invite, log = fixture_lines(FIXTURE.with_name("table-2-dahua.txt"))
    room = Room(invite, key_of(9), "a watcher")
    assert all(room.receive(*signed) for signed in log)
    record = room.game.record
    assert " ".join(map(str, record.actions)) == "3x4z double 2x4z liar 2x2z 2x4z 2x6z double"
    assert (room.game.winner, record.end().table.places) == (1, (3, 1, 2))


@pytest.mark.parametrize("cut", range(16, 24))
def test_a_game_of_the_first_version_that_one_person_played_on_alone_opens_whole(cut):
    """Never edited: in release 1.1.0, the host voted the guest out and lost to the computer."""
    table = Gathering(1)
    table.invite, log = fixture_lines(FIXTURE.with_name("table-1-alone.txt"))
    table.seed, table.log, table.absent = "alone", log[:cut], {1}
    table.rooms = [table.room(n, table.log) for n in range(2)]
    game = table.rooms[0].game
    assert (game.record.departures, game.stop) == ((Left(2, (1,)),), None)
    void = 1  # The bid in the round that the guest left.
    assert game.state.table.move_count + void == sum(b"/act/" in data for _, data in table.log)
    table.play_out()
    assert game.winner is not None and outlook(table.rooms[0]) == outlook(table.rooms[1])
    if cut == len(log):
        assert (game.state.table.places, len(game.record.actions)) == ((2, 3, 1), 10)


def test_a_table_of_the_first_version_resumes_from_any_message():
    invite, log = fixture_lines(FIXTURE)
    for cut in range(8, len(log), 3):
        table = Gathering(1)
        table.invite, table.seed, table.log = invite, "fixture", log[:cut]
        table.rooms = [table.room(n, table.log) for n in range(4)]
        table.send(0, [])
        table.send(0, table.rooms[0].start())
        game = table.play_out().rooms[0].game
        assert game.winner is not None, (cut, game.stop)


@pytest.mark.parametrize("seed", range(25))
def test_unreliable_phones_agree_and_finish_with_no_cup_known_early(seed):
    assert Simulation(seed).run()["games"] == 1


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(MORE_RULES, 100)))
def test_they_do_so_with_stars_zhai_lives_and_the_double(seed, rules):
    assert Simulation(seed, (rules,)).run()["games"] == 1


def test_the_simulation_notices_a_cup_that_is_shown_early(monkeypatch):
    def careless(game, action):
        now = game.now
        return [Act(game.id, now.id, action, now.number, game._links(now.after(action)))]

    monkeypatch.setattr(LiveGame, "move", careless)
    monkeypatch.setattr(Device, "may_open", lambda *_: True)
    with pytest.raises(AssertionError, match="known early"):
        Simulation(0).run()


def test_the_simulation_notices_a_win_that_is_withdrawn():
    table = Gathering(2).start().play_out()
    referee, phone = Referee(table.invite, ""), Phone(key_of(1), "", table.rooms[1], [])
    referee.check_view(phone, phone.room.game)
    with pytest.raises(AssertionError, match="withdrawn"):
        referee.check_view(phone, table.room(1, table.log[:-1]).game)


@property
def lost_turn(game):
    """One seat is never asked to move, from so late that some phone has been away before."""
    lost = game.seat == 1 and game.now.number > 4
    return game.seat is not None and game._own_turn() == game.seat and not lost


@pytest.mark.parametrize(
    ("broken", "complaint", "seed"),
    [
        ((Line, "may_stay", lambda *_: True), "claims paid", 399),
        ((Line, "_earned", lambda *_: True), "unearned", 37),
        ((Motion, "carried", property(lambda it: len(it.cast) > 1)), "kept votes paid", 335),
        ((LiveGame, "_computers_forced", lambda *_: False), "went unnoticed", 12),
        ((LiveGame, "ending", lambda _: []), "stuck", 55),
        ((LiveGame, "my_turn", lost_turn), "was put out", 80),
        ((LiveGame, "my_turn", lost_turn), "ended with everybody present", 20),
    ],
)
def test_the_simulation_notices_a_rule_that_is_broken(monkeypatch, broken, complaint, seed):
    monkeypatch.setattr(*broken)
    with pytest.raises(AssertionError, match=complaint):
        Simulation(seed).run()
