"""Which review made a result's scores, and the mistakes that its line has no room for."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from liarsdice.formats import Problem
from liarsdice.formats.envelope import write_line
from liarsdice.formats.notes import tag
from liarsdice.games import MAX_MISTAKES, Fault
from liarsdice.games.result import REVIEW, Note
from liarsdice.review import review
from liarsdice.store import Store, export_backup, import_backup
from tests.store.samples import SCORES, TODAY, Moody, daily, free
from tools.review.scores import at_random, finish, played, seated

FIXTURE = Path(__file__).parents[1] / "saves/fixtures/v1-notes/storage.json"
LATE = Note(2, (Fault.LATE_CALL,) * 3)


def scored(store, result, note=LATE, **changes):
    store.set_scores(store.finish(result), replace(SCORES, note=note, **changes))


def notes(store):
    return {result.scores.skill: store.note_on(result) for result in store.recent(9)}


def test_habits_count_every_mistake_of_a_game():
    found = finish(review(played("careless", [at_random] * 4), seated("", "", ""), 0))
    faults = [decision.fault for decision in found.decisions if decision.fault]
    assert len(faults) > MAX_MISTAKES
    store = Store(Moody())
    store.set_scores(store.finish(daily()), found.scores)
    assert store.statistics(TODAY).habits.faults == {fault: faults.count(fault) for fault in Fault}
    assert store.note_on(store.daily(TODAY)).review == REVIEW


def test_stored_notes_are_read_as_they_were_written():
    store = Store(Moody(json.loads(FIXTURE.read_text("utf-8"))))
    found = [store.note_on(result) for result in store.recent(9)]
    assert found == [Note(2, ()), Note(2, (Fault.EARLY_CALL, Fault.WRONG_FACE))]


def test_a_note_leaves_the_lines_that_the_first_release_reads_as_they_were():
    bare, noted = Moody(), Moody()
    scored(Store(bare, lambda: 5), daily(), note=None)
    scored(Store(noted, lambda: 5), daily())
    assert {k: v for k, v in noted.items.items() if "/reviews/" not in k} == bare.items
    assert notes(Store(bare)) == {SCORES.skill: Note(1, ())}


def test_scores_that_the_first_release_replaced_lose_their_note():
    store = Store(Moody())
    scored(store, daily())
    scored(store, daily(), note=None, skill=12)
    assert notes(store) == {12: Note(1, ())}


@pytest.mark.parametrize("first_release", [False, True])
def test_both_devices_notes_survive_a_restore_and_a_new_id(first_release):
    here, there = Moody(), Moody()
    scored(Store(here), daily(), skill=1)
    scored(Store(there), daily(way=1), Note(3, ()), skill=2)
    store, backup = Store(here), export_backup(Store(there))
    import_backup(store, backup)
    if first_release:  # It copies the unknown keys that it lacks, and merges none.
        ours = Moody()
        scored(Store(ours), daily(), skill=1)
        here.items = {k: v for k, v in here.items.items() if "/reviews/" not in k}
        here.items |= {k: v for k, v in (there.items | ours.items).items() if "/reviews/" in k}
    scored(store, free(), skill=3)
    assert notes(store) == {1: LATE, 2: Note(3, ()), 3: LATE}
    assert sum("/reviews/" in key for key in here.items) == 1
    assert not import_backup(store, backup).changed


@pytest.mark.parametrize(
    ("body", "note", "problems"),
    [("7/{}lz", Note(7, (Fault.LATE_CALL,)), []), ("2/{}!", Note(1, ()), [Problem.DAMAGED])],
)
def test_a_later_or_damaged_note_costs_no_result(body, note, problems):
    storage = Moody()
    store = Store(storage)
    scored(store, daily(), note=None)
    storage.items["liarsdice/reviews/2026-12/0"] = write_line(body.format(tag(SCORES)))
    assert notes(store) == {SCORES.skill: note}
    assert store.take_problems() == problems
