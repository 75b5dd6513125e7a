"""What release 1.1.0 stored, with what it showed for it, and trouble at every write."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from liarsdice.app.features import collections
from liarsdice.formats import Problem, read_backup
from liarsdice.formats.entries import read_save
from liarsdice.formats.envelope import read_line
from liarsdice.games import Kind, Save, Scores, game_slot
from liarsdice.store import Store, export_backup, import_backup
from liarsdice.ui.messages import Refresh
from tests.store.outlook import outlook
from tests.store.samples import TODAY, Moody, free
from tests.ui.driver import Tab

FIXTURES = Path(__file__).parents[1] / "saves/fixtures"


def fixture(name):
    return json.loads((FIXTURES / name).read_text("utf-8"))


STORED, SHOWN = fixture("v1-whole/storage.json"), fixture("v1-whole/outlook.json")
OLD_TAB = fixture("v1-whole/old-tab.json")
"""It played today's daily again, a free game, and a move on the ladder."""


class KilledError(Exception):
    pass


class Dying(Moody):
    """Its tab is killed after so many writes."""

    def __init__(self, items, writes):
        super().__init__(items)
        self.left = writes

    def _note(self, *call):
        self.left -= call[0] in ("set", "remove")
        if self.left < 0:
            raise KilledError


def opened(storage):
    return Store(storage, collections=collections)


def migrated(items):
    opened(storage := Moody(items))
    return storage.items


def after_each_write(items):
    for writes in range(999):
        try:
            opened(storage := Dying(items, writes))
        except KilledError:
            yield storage.items
        else:
            break
    assert writes > 5
    yield storage.items


def with_old_tab(items):
    """It adds to a month's key, and replaces any other."""
    added = {k: f"{items[k]}\n{v}" for k, v in OLD_TAB.items() if k in items and k[-3] == "-"}
    return items | OLD_TAB | added


@pytest.mark.parametrize(
    ("folder", "problems"), [("v1-whole", [Problem.DAMAGED, Problem.NEWER]), ("v2-whole", [])]
)
def test_the_player_sees_what_they_saw(folder, problems):
    kept, restored = opened(Moody(fixture(f"{folder}/storage.json"))), opened(Moody())
    backup = (FIXTURES / folder / "backup.txt").read_bytes()
    import_backup(restored, backup)
    for store in (kept, restored):
        assert (outlook(store), store.take_problems()) == (SHOWN, problems)
    import_backup(kept, backup)
    assert outlook(kept) == SHOWN


def test_it_is_written_as_the_fixture_has_it():
    assert migrated(STORED) == fixture("v2-whole/storage.json")
    backup = export_backup(opened(Moody(STORED)))
    assert backup.startswith("liarsdice-backup/v2/")
    assert read_backup(backup) == read_backup((FIXTURES / "v2-whole/backup.txt").read_bytes())


def test_damaged_lines_are_kept_and_the_next_start_writes_nothing():
    storage = Moody(migrated(STORED))
    aside = [value for key, value in storage.items.items() if "/aside/" in key]
    assert (len(aside), {"v1/cut sh", "v1/bit rot"} < {*aside}) == (3, True)
    opened(storage)
    assert {call[0] for call in storage.calls} == {"keys", "get"}


@pytest.mark.parametrize("folder", ["v1", "v1-whole"])
def test_killed_at_any_write_it_is_finished_at_the_next_start(folder):
    stored = fixture(f"{folder}/storage.json")
    whole = migrated(stored)
    assert all(migrated(items) == whole for items in after_each_write(stored))


def test_with_any_room_all_is_seen_and_nothing_is_lost():
    whole, saved = migrated(STORED), set()
    for spare in (0, 40, 80, *range(200, 4000, 400)):
        storage = Moody(STORED, room=Moody(STORED).used() + spare)
        store = opened(storage)
        saved.add(store.saving)
        assert (outlook(store), migrated(storage.items)) == (SHOWN, whole)
        store.finish(free(77))
        storage.room = None
        store.retry()
        assert (store.saving, opened(storage).result(free(77).id)) == (True, free(77))
    assert saved == {False, True}


def two_tabs_that_waited_for_room():
    storage = Moody(STORED, room=Moody(STORED).used())
    first, second = opened(storage), opened(storage)
    assert not (first.saving or second.saving)
    storage.room = None
    first.retry()
    return storage, first, second


def test_a_tab_that_waited_for_room_adds_no_second_copy_of_a_result_changed_since():
    storage, first, second = two_tabs_that_waited_for_room()
    for result in [*first.history.all()]:
        first.set_scores(result, Scores(1, 2, 3, 4, 0, ()))
    changed = dict(storage.items)
    second.retry()
    assert (second.saving, storage.items) == (True, changed)


def test_a_tab_that_waited_for_room_undoes_no_move_made_since():
    storage, first, second = two_tabs_that_waited_for_room()
    slot, (game, shown) = next(it for it in first.saves().items() if it[1].game.kind is Kind.LADDER)
    move = game.record.end().table.now.legal_actions()[0]
    further = replace(game, record=replace(game.record, actions=(*game.record.actions, move)))
    first.save(slot, Save(further, shown))
    second.retry()
    assert (second.saving, opened(storage).load(slot)) == (True, Save(further, shown))


def test_storage_that_fills_up_at_any_write_still_shows_everything():
    whole = opened(Moody(STORED))
    for items in after_each_write(STORED):
        store = opened(Moody(items, room=0))
        assert [*store.history.all()] == [*whole.history.all()]
        assert store.saves() == whole.saves()


def test_an_old_tab_that_writes_after_any_write_loses_nothing_and_redoes_no_daily():
    before = opened(Moody(STORED))
    (ladder,) = (read_save(read_line(v)) for k, v in OLD_TAB.items() if "/regulars-game/" in k)
    had = {result.id: result for result in before.history.all()}
    for items in after_each_write(STORED):
        # It would not have played a daily whose result it could still see.
        sees_daily = "liarsdice/dailies/2026-12" in items
        written = with_old_tab(items)
        if sees_daily:
            written["liarsdice/dailies/2026-12"] = items["liarsdice/dailies/2026-12"]
        store = opened(Moody(written))
        has = {result.id: result for result in store.history.all()}
        new = [result for result in has.values() if result.id not in had]
        assert has.items() > had.items()
        assert [it.kind for it in new] == [Kind.FREE] + [Kind.PRACTICE] * (not sees_daily)
        assert all(it.scores.note.review == 2 for it in new)
        assert store.load(game_slot(ladder.game.id)) == ladder


def test_merging_an_old_tabs_writes_can_be_killed_too():
    stored = with_old_tab(migrated(STORED))
    whole = migrated(stored)
    assert all(migrated(items) == whole for items in after_each_write(stored))


def test_without_old_keys_the_code_to_move_them_is_not_imported(monkeypatch):
    items = {key: text for key, text in migrated(STORED).items() if "/aside/" not in key}
    monkeypatch.setitem(sys.modules, "liarsdice.store.migration.moving", None)
    assert opened(Moody(items)).streak(TODAY) == 3
    with pytest.raises(ImportError):
        opened(Moody(STORED))


def test_an_open_page_takes_in_what_an_old_tab_stores():
    tab = Tab("stats")
    tab.storage.items |= OLD_TAB
    tab.send(Refresh())
    assert "liarsdice/played/daily/2026-12" in tab.storage.items
    assert tab.store.streak(TODAY) == 1


def test_an_old_line_that_was_set_aside_but_is_sound_comes_back():
    line = fixture("v1-live/storage.json")["liarsdice/live/000000ab"]
    storage = Moody({"liarsdice/aside/live/000000ab/0": line})
    assert opened(storage).result("000000ab").hints == 2
    assert [*storage.items] == ["liarsdice/played/live/2026-12"]
