"""The order of play, and lines that an earlier release set aside."""

from dataclasses import replace
from datetime import timedelta
from itertools import count

import pytest

from liarsdice.formats.entries import write_save
from liarsdice.formats.envelope import checksum, write_line
from liarsdice.formats.results import write_result
from liarsdice.games import Kind
from liarsdice.rules import Call
from liarsdice.store import Store, export_backup, import_backup
from tests.store.samples import SCORES, SLOT, TODAY, Moody, daily, free, game, played, statistics_of

NOON = 1_798_200_000


def skilled(result, skill):
    return replace(result, scores=replace(SCORES, skill=skill))


def skills(store):
    series = [point.skill for point in statistics_of(store, TODAY).skill]
    assert [result.scores.skill for result in store.recent(99)] == series[::-1]
    return series


def restored(*stores):
    store = Store(Moody())
    for source in stores:
        import_backup(store, export_backup(source))
    return store


@pytest.mark.parametrize("step", [600, 0, -40 * 86_400], ids=["on", "stopped", "set back"])
def test_days_played_backwards_stay_in_the_order_of_play(storage, step):
    store = Store(storage, count(NOON, step).__next__)
    for back, skill in enumerate([19, 28, 32]):
        store.finish(skilled(daily(TODAY - timedelta(back), kind=Kind.LATE), skill))
    assert skills(store) == skills(restored(store)) == [19, 28, 32]
    store.finish(skilled(daily(TODAY - timedelta(40), kind=Kind.LATE), 40))
    assert skills(store) == skills(restored(store)) == [19, 28, 32, 40]


def test_two_devices_interleave_by_time_and_each_keeps_its_own_order():
    phone = Store(Moody(), iter([NOON, NOON + 200, 0, NOON + 400]).__next__)
    laptop = Store(Moody(), iter([NOON + 100, NOON + 300]).__next__)
    for store, games in ((phone, [1, 3, 4, 6]), (laptop, [2, 5])):
        for number in games:
            store.finish(skilled(free(99 - number, day=TODAY - timedelta(number)), number))
    assert skills(restored(phone, laptop)) == skills(restored(laptop, phone)) == [1, 2, 3, 4, 5, 6]


def test_a_result_that_becomes_practice_keeps_its_own_time():
    phone, laptop = (Store(Moody(), count(NOON + n, 200).__next__) for n in (0, 100))
    phone.finish(skilled(daily(), 1))
    laptop.finish(skilled(free(), 2))
    laptop.finish(skilled(daily(way=1), 3))
    send_both_ways = restored(phone, laptop), restored(laptop, phone)
    for store in send_both_ways:
        assert [result.scores.skill for result in store.recent(9)] == [3, 2, 1]


def aside(key, *lines):
    text = "\n".join(lines)
    return {f"liarsdice/aside/{key}/{checksum(text)}": text}


def test_what_was_set_aside_is_taken_back_once_it_can_be_read(storage, store):
    illegal = write_line(write_save(game(record=replace(played(), actions=(Call.LIAR,)))))
    unreadable = aside("played/free/2026-12", "v2/still too new") | aside("game/x", illegal)
    store.save(SLOT, game(5))
    storage.items |= aside(
        "played/free/2026-12", write_line(write_result(free())), "v2/still too new"
    )
    storage.items |= aside(f"game/{SLOT}", write_line(write_save(game(9, way=1))))
    storage.items |= aside("settings", write_line("theme/dark")) | aside("game/x", illegal)

    full = Moody(storage.items, room=0)
    assert (Store(full).saving, full.items) == (True, storage.items)
    for new in (restored(store), Store(storage)):
        assert (new.recent(9), new.setting("theme"), new.take_problems()) == (
            [free()],
            "dark",
            [],
        )
        records = {save.game.record for save in new.saves().values()}
        assert records == {game(5).game.record, game(9, 1).game.record}
        assert {
            f"liarsdice/{k}": v for k, v in new.snapshot().items() if "aside/" in k
        } == unreadable
