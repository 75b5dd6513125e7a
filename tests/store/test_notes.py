"""Which review made a result's scores, and the mistakes beyond the worst few."""

import json
from dataclasses import replace
from pathlib import Path

from liarsdice.formats.envelope import write_line
from liarsdice.formats.results import write_result
from liarsdice.games import MAX_MISTAKES, Fault
from liarsdice.games.result import REVIEW, Note
from liarsdice.review import review
from liarsdice.store import Store, export_backup, import_backup
from tests.store.samples import SCORES, TODAY, Moody, daily, free, statistics_of
from tools.benchmark.review.scores import finish, played, seated
from tools.scripts.mindless import at_random

FIXTURE = Path(__file__).parents[1] / "saves/fixtures/v1-notes/storage.json"
LATE = Note(2, (Fault.LATE_CALL,) * 3)


def scored(store, result, note=LATE, **changes):
    store.set_scores(store.finish(result), replace(SCORES, note=note, **changes))


def notes(store):
    return {result.scores.skill: result.scores.note for result in store.recent(9)}


def test_habits_count_every_mistake_of_a_game():
    found = finish(review(played("careless", [at_random] * 4), seated("", "", ""), 0))
    faults = [decision.fault for decision in found.decisions if decision.fault]
    assert len(faults) > MAX_MISTAKES
    store = Store(Moody())
    store.set_scores(store.finish(daily()), found.scores)
    assert statistics_of(store, TODAY).habits.faults == {
        fault: faults.count(fault) for fault in Fault
    }
    assert store.daily(TODAY).scores.note.review == REVIEW


def test_stored_notes_are_read_as_they_were_written():
    store = Store(Moody(json.loads(FIXTURE.read_text("utf-8"))))
    found = [result.scores.note for result in store.recent(9)]
    assert found == [Note(2, ()), Note(2, (Fault.EARLY_CALL, Fault.WRONG_FACE))]


def test_both_devices_notes_survive_a_restore_and_a_new_id():
    here, there = Moody(), Moody()
    scored(Store(here), daily(), skill=1)
    scored(Store(there), daily(way=1), Note(3, ()), skill=2)
    store, backup = Store(here), export_backup(Store(there))
    import_backup(store, backup)
    scored(store, free(), skill=3)
    assert notes(store) == {1: LATE, 2: Note(3, ()), 3: LATE}
    assert not import_backup(store, backup).changed


def test_a_later_reviews_new_letters_are_passed_over():
    line = write_line(write_result(daily(scores=SCORES)) + "/v=7.lq")
    store = Store(Moody({"liarsdice/played/daily/2026-12": line}))
    assert (notes(store), store.take_problems()) == (
        {SCORES.skill: Note(7, (Fault.LATE_CALL,))},
        [],
    )
