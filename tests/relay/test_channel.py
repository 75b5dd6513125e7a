"""What a channel decides, against relays that fail in each way that real ones do."""

import pytest

from liarsdice.relay.channel import Status
from liarsdice.relay.feed import MAX_PAGES
from liarsdice.relay.orders import MAX_CARRIED_BYTES
from tests.relay.phones import Phone, World
from tests.ui.relays import Event, public_key


def messages(how_many):
    return [b"%d" % number for number in range(how_many)]


def pair(names="abc"):
    world = World(names)
    phones = Phone(world, "1"), Phone(world, "2")
    world.run()
    return world, *phones


def test_a_message_goes_at_once_to_every_relay_and_only_once():
    world = World()
    ann, bob = Phone(world, "1"), Phone(world, "2")
    assert (ann.status, ann.public_key, ann.caught_up) == (Status.LOADING, None, False)
    world.run()
    assert (ann.status, ann.caught_up, ann.heard_all) == (Status.CONNECTED, True, True)
    ann.send(b"bid")
    ann.send(b"bid")
    assert ann.unsent == 1
    world.run()
    assert bob.got == [(public_key(b"1" * 32), b"bid")] == [(ann.public_key, b"bid")]
    assert ann.unsent == 0
    assert [world.relays[name].offered for name in "abc"] == [1, 1, 1]


def test_an_idle_table_says_nothing():
    world, ann, _ = pair()
    ann.send(b"bid")
    said = len(ann.link.orders)
    world.run(3600)
    assert len(ann.link.orders) == said
    assert not world.waits


def test_after_a_reload_each_relay_gets_only_what_it_lacks():
    world, ann, _ = pair()
    ann.send(b"0")
    world.run()
    world.relays.kill("b")
    ann.send(b"1")
    for link in list(world.relays.links):
        link.detach()
    world.waits.clear()
    world.relays.revive("b")
    world.relays.revive("c", empty=True)
    before = [world.relays[name].offered for name in "abc"]
    again = Phone(world, "1", messages(2))
    world.run()
    assert [world.relays[n].offered - was for n, was in zip("abc", before, strict=True)] == [
        0,
        1,
        1,
    ]
    assert again.unsent == 0


def test_a_message_from_another_tab_still_goes_to_the_relays_that_lack_it():
    world = World("ab")
    world.relays["b"].refusal = "blocked"
    one, other = Phone(world, "1", [b"bid"]), Phone(world, "1")
    world.run()
    one.close()
    world.relays["b"].refusal = None
    other.send(b"bid")
    assert other.unsent == 0
    world.run()
    assert [len(world.relays[name].events) for name in "ab"] == [1, 1]


def test_one_relay_is_enough_and_a_dead_one_is_tried_ever_less_often():
    world, ann, bob = pair()
    world.relays.kill("a")
    world.relays.kill("b")
    ann.send(b"bid")
    world.run()
    assert (bob.heard, ann.status) == ({b"bid"}, Status.CONNECTED)
    world.run(600)
    assert world.relays["a"].connections < 2 * 30
    world.relays.revive("a")
    world.run(30)
    assert len(world.relays["a"].messages) == 1


def test_a_relay_that_hangs_up_on_everyone_is_not_hammered():
    world = World("a")
    Phone(world, "1")
    for _ in range(600):
        world.run(1)
        world.relays.kill("a")
        world.relays.revive("a")
    assert world.relays["a"].connections < 30


def test_a_strict_relay_delays_nobody_and_gets_only_what_no_other_holds():
    world, ann, bob = pair()
    world.relays.limit("a", 8)
    for data in messages(60):
        ann.send(data)
        world.run()
        assert data in bob.heard
        assert ann.status is Status.CONNECTED
        world.run(1)
    world.run(600)
    assert world.relays["a"].refused <= 2
    world.relays.kill("b")
    world.relays.kill("c")
    world.run(30)
    assert (len(world.relays["a"].messages), ann.status) == (60, Status.SLOW)
    assert len(world.relays["a"].events) <= 10


@pytest.mark.parametrize("a_minute", [8, 6])
def test_friends_on_one_address_take_turns_at_a_lone_strict_relay(a_minute):
    world = World("a")
    world.relays["a"].bucket = a_minute
    phones = [Phone(world, name) for name in "1234"]
    for data in messages(8):
        for phone in phones:
            phone.send(data)
        while any(phone.unsent for phone in phones):
            world.run(1)
    assert world.relays["a"].refused <= 8
    assert world.ms < 32 * 21_000


@pytest.mark.parametrize("reason", ["rate-limited", "banned", "pow"])
def test_a_bad_relay_refuses_six_devices_five_times_and_the_sixth_outlives_its_relay(reason):
    world = World()
    world.relays["a"].refusal = reason
    phones = []
    for name in "123456":
        phones.append(Phone(world, name))
        world.run()
        phones[-1].send(b"join")
        world.run(1)
    for data in messages(10):
        for phone in phones:
            phone.send(data)
        world.run()
        assert all(sum(got == data for _, got in phone.got) == 6 for phone in phones)
        world.run(3)
    assert world.relays["a"].refused == 5
    assert len(world.relays["b"].messages) == len(world.relays["c"].messages) == 66
    world.relays.kill("b")
    phones[-1].send(b"last")
    world.run()
    assert b"last" in phones[0].heard


def test_a_strict_relay_is_still_supplied_for_someone_who_reaches_no_other():
    world = World("ab")
    ann, bob = Phone(world, "1"), Phone(world, "2", [b"join"], blocked={"b"})
    world.run()
    bob.send(b"bid")
    world.run(3)
    world.relays.limit("a", 2)
    ann.send(b"mine")
    world.run(90)
    assert b"mine" in bob.heard


def test_a_device_on_both_relays_joins_two_that_have_none_in_common():
    world = World("ab")
    ann, bob = Phone(world, "1", blocked={"a"}), Phone(world, "2", blocked={"b"})
    Phone(world, "3")
    world.run()
    ann.send(b"bid")
    world.run(2)
    assert bob.got == [(ann.public_key, b"bid")]


def test_a_backlog_goes_in_few_events_and_in_smaller_ones_if_they_are_refused():
    world = World("ab")
    world.relays["b"].longest = 10
    Phone(world, "1", messages(130))
    world.run()
    assert (len(world.relays["a"].events), len(world.relays["a"].messages)) == (1, 130)
    world.relays.kill("a")
    world.run(60)
    assert (len(world.relays["b"].messages), world.relays["b"].refused) == (130, 2)


def test_a_relay_that_never_answers_does_not_keep_a_slow_one_from_being_used():
    world, ann, bob = pair("ab")
    world.relays.limit("a", 0)
    ann.send(b"first")
    world.run(1)
    world.relays.limit("a", None)
    world.relays["b"].mute = True
    ann.send(b"second")
    world.run(30)
    assert b"second" in bob.heard


def test_when_all_refuse_it_says_so_backs_off_and_recovers():
    world, ann, bob = pair()
    world.relays.kill("c")
    world.relays.refuse_all()
    ann.send(b"bid")
    world.run(1)
    assert (ann.status, ann.unsent) == (Status.REFUSED, 1)
    for _ in range(600):
        ann.wake()
        world.run(1)
    assert world.relays["a"].offered < 9
    world.relays.refuse_all(None)
    world.run(256)
    assert (ann.status, ann.unsent, bob.heard) == (Status.CONNECTED, 0, {b"bid"})


def test_a_refused_subscription_is_a_refusal():
    world = World("a")
    world.relays["a"].denies = True
    ann = Phone(world, "1")
    world.run(300)
    assert (ann.status, ann.caught_up) == (Status.REFUSED, False)
    assert sum(order[0] == "ask" for order in ann.link.orders) <= 6
    world.relays["a"].denies = False
    world.run(60)
    assert ann.status is Status.CONNECTED


def test_offline_until_woken():
    world, ann, bob = pair()
    ann.link.cut()
    ann.send(b"mine")
    bob.send(b"yours")
    world.run(100)
    assert (ann.status, ann.unsent) == (Status.OFFLINE, 1)
    ann.link.mend()
    ann.wake()
    assert ann.status is Status.CONNECTING
    world.run()
    assert ann.heard == bob.heard == {b"mine", b"yours"}


@pytest.mark.parametrize("nudge", [Phone.wake, lambda phone: phone.send(b"mine")])
def test_a_socket_that_died_in_silence_is_noticed(nudge):
    world, ann, bob = pair()
    ann.link.cut(silently=True)
    ann.link.mend()
    bob.send(b"yours")
    world.run(100)
    assert not ann.heard
    nudge(ann)
    world.run(6)
    assert b"yours" in ann.heard
    assert (ann.status, ann.unsent) == (Status.CONNECTED, 0)


def test_waking_keeps_a_good_socket():
    world, ann, _ = pair()
    ann.wake()
    world.run(60)
    assert world.relays["a"].connections == 2


@pytest.mark.parametrize("cap", [45, 100, 500])
def test_every_stored_event_is_found_despite_a_cap_and_wrong_clocks(cap):
    world = World("a")
    world.relays["a"].cap = cap
    for name, error in ("1", 0), ("2", -400_000), ("3", 800), ("4", 0), ("5", 40_000):
        phone = Phone(world, name, clock_error=error)
        for data in messages(150):
            phone.send(data)
            world.run(0.1)
        world.run(10)
        phone.close()
    late = Phone(world, "6", clock_error=-(10**6))
    world.run()
    assert late.caught_up
    assert len(set(late.got)) == 750


def test_a_second_full_of_junk_does_not_hide_what_came_before():
    world, ann, _ = pair("a")
    ann.send(b"bid")
    world.run(5)
    date = int(world.relays.clock())
    world.relays["a"].events += [Event(date, "topic", "", "", str(n)) for n in range(600)]
    late = Phone(world, "3")
    world.run()
    assert late.heard == {b"bid"}


def test_paging_ends():
    world = World("a")
    world.relays["a"].cap = 2
    world.relays["a"].events += [Event(n + 1, "topic", "", "", "") for n in range(1000)]
    ann = Phone(world, "1")
    world.run()
    assert ann.caught_up
    assert sum(order[0] == "ask" for order in ann.link.orders) == MAX_PAGES


def test_a_missing_script_is_fetched_again_on_waking():
    world = World()
    ann = Phone(world, "1", [b"bid"], script_missing=True)
    ann.client.qr("link")
    world.run(60)
    assert (ann.status, ann.client.qr("link")) == (Status.UNAVAILABLE, None)
    ann.link.script_missing = False
    ann.wake()
    world.run()
    assert (ann.status, ann.unsent, ann.client.qr("link").size) == (Status.CONNECTED, 0, 29)


def test_closing_ends_everything_and_another_table_hears_nothing_of_it():
    world, ann, bob = pair()
    world.relays.kill("a")
    world.run()
    bob.send(b"late")
    ann.close()
    said = len(ann.link.orders)
    world.run(600)
    assert (len(ann.link.orders), ann.link.sockets, ann.got) == (said, {}, [])
    ann.open("other")
    world.run()
    assert (ann.status, ann.got) == (Status.CONNECTED, [])


def test_too_long_a_message_is_an_error():
    _, ann, _ = pair()
    with pytest.raises(ValueError, match="limit"):
        ann.send(bytes(MAX_CARRIED_BYTES + 1))
