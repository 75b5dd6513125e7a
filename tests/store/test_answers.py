"""What Five a day and practice keep, and how two devices' answers merge."""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from liarsdice.app.features import collections
from liarsdice.features.practice.attempts import KEPT, attempts_at, days_until_due, note_attempt
from liarsdice.features.practice.lines import Answer, Attempts, read_set
from liarsdice.features.practice.public.answered import five_answers, five_score, keep_five
from liarsdice.formats.envelope import write_line
from liarsdice.formats.errors import Problem
from liarsdice.rules import Bid, Call
from liarsdice.store import MemoryStorage, StorageError, Store, export_backup, import_backup

FIXTURE = Path(__file__).parents[1] / "saves/fixtures/v1-answers/storage.json"
DAY = date(2026, 12, 25)
RIGHT, WRONG = Answer(Bid(10, 2), True), Answer(Call.LIAR, False)


def new_store(items=None):
    return Store(MemoryStorage(items), collections=collections)


def test_the_released_spelling_is_read_and_written():
    items = json.loads(FIXTURE.read_text("utf-8"))
    store = new_store(items)
    assert five_answers(store, DAY) == (RIGHT, WRONG)
    assert [five_score(store, DAY - timedelta(n)) for n in range(3)] == [None, 4, None]
    assert attempts_at(store, "ones") == {"ones.0": Attempts("ones.0", 2, DAY, 2)}
    for name in "five.121", "games.43a9e994":
        assert attempts_at(store, name.split(".")[0]) == {name: Attempts(name, 1, DAY, 1)}
    assert read_set(store.setting("set-ones")) == (tuple(f"ones.{n}" for n in range(5)), (WRONG,))
    assert not store.take_problems()

    storage = MemoryStorage()
    store = Store(storage)
    keep_five(store, DAY, (RIGHT, WRONG))
    keep_five(store, DAY - timedelta(1), (WRONG, *[RIGHT] * 4))
    for day in (DAY - timedelta(1), DAY):
        note_attempt(store, "ones.0", False, day)
    assert storage.items.items() <= items.items()


def test_a_stored_answer_is_never_replaced():
    store = new_store()
    keep_five(store, DAY, (WRONG,))
    keep_five(store, DAY, (RIGHT, RIGHT))
    keep_five(store, DAY, ())
    assert five_answers(store, DAY) == (WRONG, RIGHT)


def test_answers_wait_in_memory_while_storage_is_full():
    class Full(MemoryStorage):
        def set(self, key, value):
            raise StorageError

    store = Store(Full())
    for answers in ((WRONG,), (RIGHT, RIGHT)):
        keep_five(store, DAY, answers)
    assert five_answers(store, DAY) == (WRONG, RIGHT)


@pytest.mark.parametrize("body", ["2/11", "222222/111111", "2/2", "2"])
def test_a_line_that_makes_no_sense_is_set_aside(body):
    store = new_store({"liarsdice/five/2026-12": write_line(f"{DAY}/{body}")})
    keep_five(store, DAY, (RIGHT,))
    assert five_answers(store, DAY) == (RIGHT,)
    assert store.take_problems() == [Problem.DAMAGED]


def test_a_restore_merges_by_date_and_by_position_and_only_once():
    here, there = new_store(), new_store()
    keep_five(here, DAY, (WRONG,))
    keep_five(there, DAY, (RIGHT, RIGHT))
    keep_five(there, DAY - timedelta(1), (RIGHT,) * 5)
    for name, ours, theirs in (("ones.0", 0, 1), ("ones.1", 1, 0), ("ones.2", 0, 0)):
        note_attempt(here, name, False, DAY + timedelta(ours))
        note_attempt(there, name, True, DAY + timedelta(theirs))
    assert import_backup(here, export_backup(there)).changed
    assert five_answers(here, DAY) == (WRONG, RIGHT)
    assert five_score(here, DAY - timedelta(1)) == 5
    waits = {name: found.wait for name, found in attempts_at(here, "ones").items()}
    assert waits == {"ones.0": 0, "ones.1": 1, "ones.2": 1}
    assert not import_backup(here, export_backup(there)).changed


def test_each_days_miss_doubles_the_wait_up_to_a_limit():
    store, waits = new_store(), []
    for day in range(8):
        for right in (False, False, True):
            note_attempt(store, "five.7", right, DAY + timedelta(day))
        waits.append(attempts_at(store, "five")["five.7"].wait)
    assert waits == [1, 2, 4, 8, 16, 32, 32, 32]


def test_a_miss_under_a_clock_that_ran_ahead_is_due_at_once():
    missed = Attempts("five.7", 1, DAY, 4)
    assert [days_until_due(missed, DAY + timedelta(n)) for n in (-900, -1, 0, 4)] == [0, 5, 4, 0]


def test_only_the_latest_attempts_are_kept():
    old = "\n".join(write_line(f"five.{n}/1/{DAY}/1") for n in range(KEPT))
    store = new_store({"liarsdice/attempts/five": old})
    note_attempt(store, f"five.{KEPT}", False, DAY)
    assert list(attempts_at(store, "five")) == [f"five.{n + 1}" for n in range(KEPT)]


def test_a_position_that_is_solved_and_then_missed_on_one_day_returns():
    store = new_store()
    for right in (True, False):
        note_attempt(store, "ones.3", right, DAY)
    assert attempts_at(store, "ones")["ones.3"].wait == 1
