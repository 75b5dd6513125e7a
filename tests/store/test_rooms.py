from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from liarsdice.app.features import collections
from liarsdice.features.live.public.rooms import Rooms
from liarsdice.features.live.public.saved import ListedRoom, RoomSummary
from liarsdice.formats import Problem
from liarsdice.store import MemoryStorage, Store, export_backup, import_backup
from tests.store.live_samples import INVITE, TABLE
from tests.store.samples import Moody

BARE = TABLE._replace(sent=())
OTHER_SEAT = TABLE._replace(key_secret="c3" * 32, sent=(b"theirs",))


def messages(*numbers):
    return tuple(b"1/topic/act/%0108d" % number for number in numbers)


def holding(*tables):
    store = Store(MemoryStorage(), collections=collections)
    for table in tables:
        store.part(Rooms).create(table)
    return store


def test_a_table_is_kept_until_it_is_dropped(storage, store):
    assert store.part(Rooms).load(INVITE) is None
    assert store.part(Rooms).create(TABLE) == Store(storage).part(Rooms).load(INVITE) == TABLE
    store.part(Rooms).drop(INVITE)
    assert (storage.items, store.part(Rooms).add_sent(INVITE, [b"late"])) == ({}, False)
    store.part(Rooms).summarise(INVITE, RoomSummary())
    assert storage.items == {}


@given(st.text(max_size=9), st.lists(st.binary(max_size=9) | st.just(b"%0a\n" * 512), unique=True))
def test_any_invite_and_any_messages_are_kept_exactly(invite, sent):
    table, restored = (
        TABLE._replace(invite=invite, sent=tuple(sent)),
        Store(MemoryStorage(), collections=collections),
    )
    import_backup(restored, export_backup(holding(table)))
    assert restored.part(Rooms).load(invite) == table


def test_the_first_tab_to_create_it_sets_the_secrets(storage, store):
    store.part(Rooms).create(TABLE)
    assert Store(storage).part(Rooms).create(OTHER_SEAT) == TABLE


def test_two_tabs_add_each_message_once_and_in_order(storage):
    tabs = [Store(storage).part(Rooms) for _ in range(2)]
    tabs[0].create(BARE)
    for number in range(150):
        assert tabs[number // 70 % 2].add_sent(INVITE, messages(number // 2, number, number))
    assert tabs[1].load(INVITE).sent == messages(*range(150))
    assert sum(value.count("/act/") for value in storage.items.values()) == 150


def test_storing_a_message_costs_no_more_at_a_long_table(storage, store):
    def cost(numbers):
        calls = []
        for message in messages(*numbers):
            storage.calls.clear()
            assert store.part(Rooms).add_sent(INVITE, [message])
            calls.append((len(storage.calls), len(storage.calls[-1][2])))
            assert ("keys",) not in storage.calls or numbers[0] == 0
        return [max(column) for column in zip(*calls, strict=True)]

    store.part(Rooms).create(BARE)
    early, late = cost(range(120)), cost(range(120, 1800))
    assert late == early


@pytest.mark.parametrize("trouble", [{"blocked": True}, {"room": 700}])
def test_messages_that_cannot_all_be_stored_are_never_stored(storage, store, trouble):
    store.part(Rooms).create(TABLE)
    vars(storage).update(trouble)
    assert not store.part(Rooms).add_sent(INVITE, [b"would fit", *messages(*range(9))])
    vars(storage).update(blocked=False, room=None)
    store.retry()
    assert store.part(Rooms).load(INVITE) == TABLE
    assert store.part(Rooms).add_sent(INVITE, messages(1))
    assert Store(storage).part(Rooms).load(INVITE).sent == TABLE.sent + messages(1)


def test_no_message_is_stored_while_the_secrets_are_only_in_memory():
    storage = Moody(room=100)
    tables = Store(storage).part(Rooms)
    assert tables.create(BARE) == BARE
    assert not tables.add_sent(INVITE, [])
    assert not tables.add_sent(INVITE, [b"hi"])
    storage.room = None
    assert tables.add_sent(INVITE, [b"ho"])
    assert Store(storage).part(Rooms).load(INVITE).sent == (b"ho",)


def test_no_message_joins_a_table_that_another_tab_has_given_other_secrets(storage, store):
    store.part(Rooms).create(TABLE)
    other = Store(storage).part(Rooms)
    other.drop(INVITE)
    other.create(OTHER_SEAT)
    assert not store.part(Rooms).add_sent(INVITE, [b"mine"])
    assert store.part(Rooms).load(INVITE) == OTHER_SEAT


def test_a_message_that_has_gone_from_storage_is_stored_again(storage, store):
    store.part(Rooms).create(TABLE)
    Store(storage).part(Rooms).drop(INVITE)
    Store(storage).part(Rooms).create(BARE)
    assert store.part(Rooms).add_sent(INVITE, TABLE.sent)
    assert Store(storage).part(Rooms).load(INVITE) == TABLE


def test_the_menu_lists_the_latest_changed_first_and_reads_no_message(storage, store):
    for invite in "abc":
        store.part(Rooms).create(TABLE._replace(invite=invite))
    later, earlier = RoomSummary(changed_at=2_000_000_000), RoomSummary(("Al",))
    store.part(Rooms).summarise("c", later)
    store.part(Rooms).summarise("a", earlier)
    storage.calls.clear()
    listed = Store(storage).part(Rooms).all()
    assert listed == [("c", later), ListedRoom("b", TABLE.summary), ("a", earlier)]
    assert not any("sent/" in str(call) for call in storage.calls)


@pytest.mark.parametrize(
    "change", [{"key_secret": "XY"}, {"summary": RoomSummary(seen=-1)}, {"sent": (b"x" * 2305,)}]
)
def test_what_the_format_cannot_hold_is_refused(storage, store, change):
    with pytest.raises(ValueError, match="format"):
        store.part(Rooms).create(TABLE._replace(**change))
    assert not storage.items


def test_only_old_finished_tables_are_tidied_away(store):
    for n in range(40):
        summary = RoomSummary(over=n > 0, changed_at=n)
        store.part(Rooms).create(TABLE._replace(invite=str(n), summary=summary))
        store.part(Rooms).add_heard(str(n), [b"theirs"])
    store.part(Rooms).tidy()
    kept = [int(table.invite) for table in store.part(Rooms).all()]
    assert kept == [*range(39, 9, -1), 0]
    assert [n for n in range(40) if store.part(Rooms).heard(str(n))] == [0, 38, 39]


def test_a_damaged_message_is_set_aside_and_the_rest_are_kept(storage, store):
    store.part(Rooms).create(TABLE)
    storage.items = {key: value.replace("join", "jion") for key, value in storage.items.items()}
    assert store.part(Rooms).load(INVITE).sent == TABLE.sent[1:]
    assert store.take_problems() == [Problem.DAMAGED]


def test_sound_lines_that_were_set_aside_come_back(storage, store):
    store.part(Rooms).create(TABLE)
    aside = {key.replace("/", "/aside/", 1) + "/0": value for key, value in storage.items.items()}
    assert Store(MemoryStorage(aside), collections=collections).part(Rooms).load(INVITE) == TABLE


def test_a_backup_of_the_same_seat_adds_its_messages_and_its_later_summary():
    further = TABLE.summary._replace(round_number=4, changed_at=5)
    here = holding(TABLE._replace(sent=messages(1, 2)))
    backup = export_backup(holding(TABLE._replace(sent=messages(1, 3), summary=further)))
    assert import_backup(here, backup) == (0, 1, (), True, Counter())
    assert here.part(Rooms).load(INVITE) == TABLE._replace(sent=messages(1, 2, 3), summary=further)
    assert import_backup(here, backup) == (0, 0, (), False, Counter())


def test_a_backup_of_another_seat_leaves_this_one_as_it_is():
    here, elsewhere = holding(TABLE), OTHER_SEAT._replace(invite="another")
    assert not import_backup(here, export_backup(holding(OTHER_SEAT))).changed
    assert import_backup(here, export_backup(holding(OTHER_SEAT, elsewhere))).games == 1
    assert [here.part(Rooms).load(t.invite) for t in (TABLE, elsewhere)] == [TABLE, elsewhere]
