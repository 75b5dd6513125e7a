"""The lines and links of games against the regulars. Add fixtures; never change one."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from liarsdice.app.features import collections
from liarsdice.formats import Cause, FormatError, Link, Purpose, read_link, write_link
from liarsdice.formats.entries import read_save, write_save
from liarsdice.formats.envelope import wrap
from liarsdice.formats.lineage import MAX_MEMORY_BYTES, read_memory, write_memory
from liarsdice.formats.results import read_result, write_result
from liarsdice.games import Player
from liarsdice.play.erasing import erased_at
from liarsdice.store import MemoryStorage, Store, import_backup
from tests.store.regular_samples import DUEL, ERASED, OTHER_KINDS, RESULTS, UNDER_WAY, ZORA

FIXTURES = Path(__file__).parents[1] / "saves/fixtures/v1-regulars"


def test_the_fixtures_read_as_they_were_written():
    kept = Store(MemoryStorage(json.loads((FIXTURES / "storage.json").read_text("utf-8"))))
    restored = Store(MemoryStorage(), collections=collections)
    assert import_backup(restored, (FIXTURES / "backup.txt").read_bytes())[:2] == (3, 1)
    for store in (kept, restored):
        assert list(store.history.all()) == RESULTS
        assert store.saves() == {"game/0badcafe": UNDER_WAY}
        assert (erased_at(store), store.take_problems()) == (ERASED, [])


def test_the_fixture_of_games_that_are_no_duel_on_the_ladder():
    store = Store(MemoryStorage(json.loads((FIXTURES / "other-kinds.json").read_text("utf-8"))))
    assert list(map(store.history.find, OTHER_KINDS)) == OTHER_KINDS


@pytest.mark.parametrize("purpose", Purpose)
def test_a_link_with_a_memory(purpose):
    text = (FIXTURES / f"{purpose.value}.txt").read_text("utf-8").strip()
    link = Link(purpose, ZORA, DUEL)
    assert (read_link(text), write_link(link)) == (link, text)
    assert "/v1/" in write_link(link._replace(record=replace(DUEL, memory=b"")))


def test_a_memory_is_about_one_person():
    with pytest.raises(FormatError, match=Cause.DAMAGED.value):
        read_link(write_link(Link(Purpose.REPLAY, (Player(), Player()), DUEL)))


def test_a_link_with_no_memory_is_never_version_3():
    body = "wild-ones.dice.2/b04d/{}/B2DKQGM2/N/zora-1"
    assert read_link(wrap("replay", body.format(write_memory(DUEL.memory)), 3)).record == DUEL
    with pytest.raises(FormatError, match=Cause.DAMAGED.value):
        read_link(wrap("replay", body.format(write_memory(b"")), 3))


@pytest.mark.parametrize(
    "field", ["", "0", "01", "2", "a-b", write_memory(bytes(MAX_MEMORY_BYTES + 1))]
)
def test_a_memory_has_one_spelling_and_a_limit(field):
    with pytest.raises(ValueError, match=r"outside|not found"):
        read_memory(field)


@pytest.mark.parametrize(
    ("old", "new"),
    [("/ladder/", "/friends/"), ("/ladder/", "/free/"), (".12.", ".012."), (".12.", ".-1.")],
)
def test_a_lineage_is_refused_where_it_means_nothing(old, new):
    with pytest.raises(ValueError, match="outside"):
        read_result(write_result(RESULTS[1]).replace(old, new))


def test_a_slot_holds_no_game_that_was_given_up_and_no_duel_without_a_lineage():
    body = write_save(UNDER_WAY)
    head, _, tail = body.partition("/M0")
    for wrong in (f"{head}/M1{tail}", f"{head}/{tail.partition('/')[2]}"):
        with pytest.raises(ValueError, match="outside"):
            read_save(wrong)
