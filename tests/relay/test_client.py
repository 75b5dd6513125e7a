"""Several channels at once, and messages that replace each other in slots."""

import pytest

from liarsdice.relay.channel import Status
from liarsdice.relay.outbox import BURST
from tests.relay.phones import KEY, Phone, World
from tests.ui.relays import public_key


def stored(world, name="a"):
    return sorted(bytes.fromhex(event.message) for event in world.relays[name].events)


def test_channels_share_sockets_hear_only_their_own_and_the_last_hangs_up():
    world = World()
    ann, bob, heard = Phone(world, "1"), Phone(world, "2"), []
    world.run()
    group = ann.client.open("group", KEY, b"3" * 32, heard.extend)
    bob.send(b"bid")
    bob.open("group").send(b"result")
    world.run()
    assert (ann.heard, [event.data for event in heard]) == ({b"bid"}, [b"result"])
    assert group.public_key == public_key(b"3" * 32) != ann.public_key
    ann.close()
    bob.send(b"more")
    world.run(60)
    assert (len(heard), len(ann.link.sockets), world.relays["a"].connections) == (2, 3, 2)
    ann.client.close(group)
    world.run(60)
    assert not ann.link.sockets


def test_channels_share_one_allowance_and_our_own_message_goes_first():
    world = World("a")
    ann = Phone(world, "1")
    table, groups = ann.channel, [ann.open(f"group {n}") for n in range(3)]
    for n in range(40):
        for group in groups:
            group.put(str(n), b"month")
    world.run(0.9)
    assert world.relays["a"].offered == BURST
    table.send(b"bid")
    world.run(1)
    assert not table.unsent
    world.run(6)
    assert len(stored(world)) == 121


def test_a_refusal_in_one_channel_is_heeded_in_all():
    world = World("ab")
    world.relays["a"].refusal = "banned"
    ann = Phone(world, "1")
    for n in range(5):
        ann.open(f"group {n}").put("month", b"result")
    world.run(600)
    assert (world.relays["a"].refused, len(stored(world, "b"))) == (1, 5)


def test_a_channel_that_is_denied_leaves_the_others_alone():
    world = World("a")
    world.relays["a"].denies = "group"
    ann = Phone(world, "1", [b"bid"])
    table, group = ann.channel, ann.open("group")
    world.run(200)
    assert (table.status, table.unsent, group.status) == (Status.CONNECTED, 0, Status.REFUSED)
    assert world.relays["a"].connections == 1


def test_a_slot_holds_its_latest_message_even_within_a_second_or_after_a_slow_clock():
    world = World("a")
    ann, bob = Phone(world, "1"), Phone(world, "2")
    ann.put("feb", b"one")
    for data in (b"one", b"two", b"one", b"three"):
        ann.put("jan", data)
        world.run()
        assert (bob.events[-1].slot, bob.events[-1].data) == ("jan", data)
    world.run(5)
    assert stored(world) == [b"one", b"three"]
    ann.close()
    again, offered = Phone(world, "1", clock_error=-5000), world.relays["a"].offered
    again.put("feb", b"one")
    again.put("jan", b"four")
    world.run(60)
    assert (stored(world), world.relays["a"].offered) == ([b"four", b"one"], offered + 1)


def test_offline_only_the_last_message_in_a_slot_waits():
    world = World("a")
    ann = Phone(world, "1")
    ann.link.cut()
    ann.put("jan", b"one")
    ann.put("jan", b"two")
    world.run(5)
    assert (ann.status, ann.unsent) == (Status.OFFLINE, 1)
    ann.link.mend()
    ann.wake()
    world.run()
    assert (stored(world), ann.unsent, world.relays["a"].offered) == ([b"two"], 0, 1)


def months(world):
    """The events that a member has heard, of one who wrote a slot twice and another once."""
    ann, bob = Phone(world, "1"), Phone(world, "2")
    for slot, data in ("jan", b"old"), ("jan", b"new"), ("feb", b"later"):
        ann.put(slot, data)
        world.run(100)
    ann.close(), bob.close()
    return bob.events


@pytest.mark.parametrize("who", "13")
def test_anyone_restores_the_latest_of_each_slot_and_its_author_can_still_replace_it(who):
    world = World("ab")
    events, offered = months(world), world.relays["b"].offered
    world.relays.revive("a", empty=True)
    Phone(world, who).keep(events[::-1])
    world.run(10)
    assert (stored(world), world.relays["b"].offered) == ([b"later", b"new"], offered)
    Phone(world, "1").put("jan", b"newest")
    world.run(10)
    assert stored(world) == stored(world, "b") == [b"later", b"newest"]


def test_an_event_that_a_relay_has_replaced_is_not_offered_to_it():
    world = World("a")
    (old, *_), offered = months(world), world.relays["a"].offered
    Phone(world, "1").keep([old])
    world.run(10)
    assert world.relays["a"].offered == offered


def test_what_is_older_than_since_is_neither_fetched_nor_offered():
    world = World("a")
    events, offered = months(world), world.relays["a"].offered
    late = Phone(world, "3", since=events[-1].date)
    late.keep(events)
    world.run(10)
    assert (late.heard, world.relays["a"].offered) == ({b"later"}, offered)


def test_anothers_event_that_a_relay_finds_invalid_is_offered_once_and_holds_nothing_up():
    world = World("ab")
    ann = Phone(world, "1")
    ann.put("jan", b"from a fast clock")
    world.run()
    ann.close()
    world.relays["a"].events[0] = world.relays["a"].events[0]._replace(date=2_000_000_000)
    world.relays.revive("b", empty=True)
    bob = Phone(world, "2")
    world.run(600)
    bob.send(b"bid")
    world.run()
    assert (world.relays["b"].refused, stored(world, "b")) == (1, [b"bid"])


def test_a_key_is_made_without_connecting():
    world = World()
    ann = Phone(world, "1")
    ann.close()
    assert ann.client.public_key(b"5" * 32) is None
    world.run()
    assert ann.client.public_key(b"5" * 32) == public_key(b"5" * 32)
    assert not world.relays["a"].connections


def test_a_slot_needs_a_plain_name():
    with pytest.raises(ValueError, match="slot"):
        Phone(World(), "1").put("a,b", b"")
