"""Ten years of dailies and 10,000 free games: the room they take, and what must not read them."""

from datetime import timedelta

import pytest

from liarsdice.store import Store, export_backup, history, import_backup
from tests.store.samples import SLOT, TODAY, Moody, free, game, statistics_of
from tools.saves.decade import decade


@pytest.fixture(scope="module")
def items():
    return decade(TODAY - timedelta(1))


def test_it_all_fits_and_comes_back_from_a_backup(items):
    storage, elsewhere = Moody(items), Moody()
    assert storage.used() < 2_500_000
    store = Store(elsewhere)
    assert import_backup(store, export_backup(Store(storage)).encode("utf-16"))[:2] == (13_653, 0)
    assert elsewhere.items == items
    statistics = statistics_of(store, TODAY)
    assert (statistics.streak, statistics.dailies.played) == (3653, 3653)
    assert sum(tally.played for tally in statistics.free.values()) == 10_000
    assert (len(statistics.skill), store.take_problems()) == (13_653, [])
    assert len(store.recent(99_999)) == 3653 + 200


def test_saving_a_move_asks_of_storage_just_what_it_did_on_day_one(items):
    def calls(storage):
        store = Store(storage)
        store.save(SLOT, game(0))
        storage.calls.clear()
        assert store.load(SLOT) == game(0)
        store.save(SLOT, game(1))
        return storage.calls

    assert calls(Moody(items)) == calls(Moody()) != []


def test_the_menu_reads_no_free_games_and_finishing_one_parses_only_the_latest(items, monkeypatch):
    storage = Moody(items)
    store = Store(storage)
    menu = store.streak(TODAY), store.daily(TODAY), store.slots(), store.is_empty()
    assert menu == (3653, None, [], False)
    assert not any("played/free/" in call[-1] for call in storage.calls)
    parsed, read = [], history.read_result
    monkeypatch.setattr(history, "read_result", lambda body: parsed.append(body) or read(body))
    store.finish(free(0xFFFFFFFF))
    assert (store.result("ffffffff"), len(parsed) < 10) == (free(0xFFFFFFFF), True)
