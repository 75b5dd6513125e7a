"""Backups: what they hold, how they merge, and what they survive."""

import base64
import textwrap
import tracemalloc
import zlib
from dataclasses import replace
from datetime import timedelta
from itertools import count, cycle

import pytest

from liarsdice.formats import MAX_BACKUP_BYTES, Cause, FormatError, Problem
from liarsdice.formats.envelope import wrap
from liarsdice.games import Kind
from liarsdice.rules import Call
from liarsdice.store import Store, export_backup, import_backup
from tests.store.samples import SCORES, SLOT, TODAY, Moody, daily, free, game, played, statistics_of

YESTERDAY = TODAY - timedelta(1)


def device(*results, games=None):
    store = Store(Moody())
    for result in results:
        store.finish(result)
    for slot, one in (games or {}).items():
        store.save(slot, one)
    return store


def send(source, target):
    return import_backup(target, export_backup(source))[:2]


def filled():
    storage = Moody({"liarsdice/game/old": "bad \ud800\r\n\nsave", "liarsdice/later thing": "v2/x"})
    store = Store(storage)
    store.finish(daily(YESTERDAY, scores=SCORES))
    store.finish(free())
    store.save(SLOT, game())
    store.set_setting("theme", "dark")
    store.slots()
    return storage


ORIGINAL = filled()
BACKUP = export_backup(Store(ORIGINAL))


def test_a_backup_holds_everything_and_a_second_import_adds_nothing(storage, store):
    assert import_backup(store, BACKUP)[:2] == (2, 1)
    assert import_backup(store, BACKUP)[:2] == (0, 0)
    assert (storage.items, store.take_problems()) == (ORIGINAL.items, [])


def test_a_backup_of_nothing(storage, store):
    assert (send(device(), store), storage.items) == ((0, 0), {})


TRAVELS = {
    "bytes": str.encode,
    "BOM": lambda text: text.encode("utf-8-sig"),
    "BOM in text": lambda text: "\ufeff" + text,
    "capitalised": lambda text: "L" + text[1:],
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "UTF-16": lambda text: text.replace("\n", "\u202f\r\n").encode("utf-16"),
    "UTF-16 BE": lambda text: ("\ufeff" + text.replace("\n", "\u3000")).encode("utf-16-be"),
    "UTF-16 LE, no BOM": lambda text: text.encode("utf-16-le"),
    "UTF-16 read as UTF-8": lambda text: text.encode("utf-16").decode("utf-8", "replace"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: f"“{text}”".replace("\n", "\xa0").encode("cp1252"),
    "indented": lambda text: textwrap.indent(text, "\t  "),
    "quoted": lambda text: textwrap.indent(text, "> "),
    "rewrapped": lambda text: "\n".join(textwrap.wrap(text, 7)),
    "one line": lambda text: text.replace("\n", ""),
    "stray spaces": " \u200b".join,
    "in a message": lambda text: f"Моя liarsdice-backup.txt:\n```\n{text}```\nSent from a phone",
    "twice": lambda text: text[:99] + text,
}


@pytest.mark.parametrize("travel", TRAVELS.values(), ids=TRAVELS)
def test_editors_and_chat_apps_change_nothing(storage, store, travel):
    assert import_backup(store, travel(BACKUP))[:2] == (2, 1)
    assert storage.items == ORIGINAL.items


def packed(data):
    return wrap("liarsdice-backup", base64.b64encode(data).decode().rstrip("="))


REFUSALS = {
    "nothing": ("", Cause.EMPTY),
    "blank": (" \r\n".encode("utf-16"), Cause.EMPTY),
    "JSON": ('{"version": 1}', Cause.NOT_OURS),
    "deep JSON": ("[" * 1_000_000, Cause.NOT_OURS),
    "picture": (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), Cause.NOT_OURS),
    "line missing": (BACKUP[:77] + BACKUP[154:], Cause.CUT_SHORT),
    "line doubled": (BACKUP[:154] + BACKUP[77:], Cause.DAMAGED),
    "lower case": (BACKUP.lower(), Cause.DAMAGED),
    "newer": (BACKUP.replace("/v2/", "/v3/"), Cause.NEWER),
    "not compressed": (packed(b"settings x"), Cause.DAMAGED),
    "stream cut": (packed(zlib.compress(b"settings x")[:-5]), Cause.DAMAGED),
    "not UTF-8": (packed(zlib.compress(b"\xff")), Cause.DAMAGED),
    "bad key": (packed(zlib.compress(b"a.zz x")), Cause.DAMAGED),
    "too long": (BACKUP + " " * MAX_BACKUP_BYTES, Cause.TOO_LARGE),
    "many lines": (packed(zlib.compress(b"a b\n" * 100_000)), Cause.TOO_LARGE),
    "many keys": (
        packed(zlib.compress(b"".join(b"%d\n" % n for n in range(10_001)))),
        Cause.TOO_LARGE,
    ),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_anything_else_names_its_cause_and_changes_nothing(storage, store, case):
    data, cause = REFUSALS[case]
    with pytest.raises(FormatError) as error:
        import_backup(store, data)
    assert (error.value.cause, storage.items) == (cause, {})


def test_a_backup_cut_anywhere_is_named_as_cut(store):
    for length in range(len("liarsdice-backup"), len(BACKUP.rstrip())):
        with pytest.raises(FormatError, match="cut-short"):
            import_backup(store, BACKUP[:length])


def test_a_bomb_is_not_unpacked(store):
    bomb = packed(zlib.compress(bytes(60_000_000), 1))
    tracemalloc.start()
    try:
        with pytest.raises(FormatError, match="too-large"):
            import_backup(store, bomb)
        assert tracemalloc.get_traced_memory()[1] < 25_000_000
    finally:
        tracemalloc.stop()


def test_however_little_room_is_left_an_import_is_all_or_nothing():
    before = Moody()
    Store(before).finish(daily(TODAY - timedelta(2)))
    for spare in range(0, ORIGINAL.used() - 100, 40):
        storage = Moody(before.items, room=before.used() + spare)
        store = Store(storage)
        with pytest.raises(FormatError, match="no-room"):
            import_backup(store, BACKUP)
        assert (storage.items, store.daily(YESTERDAY)) == (before.items, None)
    with pytest.raises(FormatError, match="no-room"):
        import_backup(Store(Moody(blocked=True)), BACKUP)


def test_results_join_up_and_settings_made_here_stay():
    store = device(daily(), free(2))
    store.set_setting("theme", "light")
    assert import_backup(store, BACKUP)[:2] == (2, 0)
    assert (store.streak(TODAY), store.setting("theme"), len(store.recent(9))) == (2, "light", 4)


def test_two_results_for_one_daily_are_both_kept_however_often_backups_cross():
    phone, laptop = device(daily(place=3)), device(daily(place=1, way=1))
    assert [send(laptop, phone), send(phone, laptop)] == [(1, 0), (1, 0)]
    assert [send(laptop, phone), send(phone, laptop)] == [(0, 0), (0, 0)]
    for store, own, other in ((phone, 3, 1), (laptop, 1, 3)):
        kept = {result.kind: result.place for result in store.recent(9)}
        assert kept == {Kind.DAILY: own, Kind.PRACTICE: other}
        assert statistics_of(store, TODAY).dailies.played == 1


def test_a_daily_played_on_its_day_comes_before_a_late_one():
    store = device(daily(place=1, way=1, kind=Kind.LATE))
    assert send(device(daily(place=4)), store) == (1, 0)
    assert (store.daily(TODAY), store.streak(TODAY)) == (daily(place=4), 1)
    assert played(way=1) in [result.record for result in store.recent(9)]


@pytest.mark.parametrize("place", [1, 2])
def test_a_game_carried_to_another_device_and_finished_on_both_counts_twice(place):
    phone, laptop = device(free()), device(free(place=place, record=played("spot-on", 3, way=1)))
    for source, target in [(phone, laptop), (laptop, phone)] * 2:
        send(source, target)
    assert (len(phone.recent(9)), len(laptop.recent(9))) == (2, 2)


def test_a_review_made_elsewhere_is_kept():
    store = device(daily())
    assert send(device(daily(scores=SCORES)), store) == (0, 0)
    assert store.daily(TODAY).scores == SCORES


def test_only_the_latest_200_of_both_devices_keep_their_moves():
    results = [free(n, day=TODAY + timedelta(n), rules="pub+dice=1") for n in range(210)]
    store, other = (Store(Moody(), count(n, 2).__next__) for n in (100, 101))
    for result, where in zip(results, cycle([store, other])):
        where.finish(result)
    assert [send(other, store), send(other, store)] == [(105, 0), (0, 0)]
    assert store.recent(999) == results[:9:-1]


@pytest.mark.parametrize(
    ("theirs", "kept", "beside"),
    [
        (game(9), game(9), []),
        (game(5), game(5), []),
        (game(2), game(5), []),
        (game(9, way=1), game(5), [game(9, way=1).game.record]),
        (game(9, id="0000000a", kind=Kind.PRACTICE), game(5), [game(9).game.record]),
        (game(record=replace(played(), actions=(*played().actions, Call.LIAR))), game(5), []),
    ],
    ids=["ahead", "level", "behind", "parted", "another game", "illegal"],
)
def test_a_game_under_way_only_ever_moves_on(theirs, kept, beside):
    store = device(games={SLOT: game(5)})
    assert send(device(games={SLOT: theirs}), store) == (0, (kept != game(5)) + len(beside))
    games = store.saves()
    assert games.pop(SLOT) == kept
    assert [other.game.record for other in games.values()] == beside


def test_a_bad_entry_in_a_backup_costs_only_itself(storage, store):
    source = Moody(ORIGINAL.items)
    source.items["liarsdice/played/daily/2026-12"] += "\nv7/new"
    assert send(Store(source), store) == (2, 1)
    assert store.take_problems() == [Problem.NEWER]
    assert "v7/new" in storage.items.values()


def test_an_illegal_game_is_imported_once_and_set_aside_when_opened(store):
    source = device(games={SLOT: game(record=replace(played(), actions=(Call.LIAR,) * 2))})
    assert [send(source, store), send(source, store)] == [(0, 1), (0, 0)]
    assert (store.load(SLOT), store.take_problems()) == (None, [Problem.DAMAGED])
