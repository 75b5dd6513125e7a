"""What any collection can rely on, and what the features declare."""

import re
from pathlib import Path

import pytest

from liarsdice import features
from liarsdice.app.features import COLLECTIONS
from liarsdice.formats import Problem
from liarsdice.formats.envelope import write_line
from liarsdice.store import Collection, Store, export_backup, import_backup
from tests.store.samples import Moody
from tests.ui.driver import plan
from tools.build.bundles import FIRST


def read(body):
    name, score, *_ = body.split("/")
    return name, int(score)


BEST = Collection(
    "best/.+", read, "{0[0]}/{0[1]}".format, name=lambda it: it[0], join=max, arrange=sorted
)


def holding(*values, storage=None):
    store = Store(storage or Moody(), collections=lambda: [BEST])
    store.shelf(BEST).add("best/a", values)
    return store


def test_a_restore_joins_by_name_in_either_direction_and_only_once():
    stores = holding(("al", 1), ("bo", 5)), holding(("bo", 2), ("al", 3), ("cy", 0))
    for here, there in (stores, stores[::-1]):
        assert import_backup(here, export_backup(there)).changed
        assert not import_backup(here, export_backup(there)).changed
        assert here.shelf(BEST).read("best/a") == [("al", 3), ("bo", 5), ("cy", 0)]


def test_a_waiting_change_is_made_on_top_of_another_tabs():
    storage = Moody(room=0)
    shelf = holding(("al", 1), storage=storage).shelf(BEST)
    assert (shelf.saved, shelf.read("best/a"), shelf.held("best/a")) == (False, [("al", 1)], [])
    storage.room = None
    holding(("bo", 2), storage=storage)
    shelf.put("best/a", ("cy", 3))
    assert (shelf.saved, shelf.held("best/a")) == (True, [("al", 1), ("bo", 2), ("cy", 3)])


def test_a_change_leaves_other_lines_as_they_were_and_a_bad_one_is_set_aside():
    later, bad = write_line("al/1/more"), write_line("bo/x")
    storage = Moody({"liarsdice/best/a": f"{later}\n{bad}"})
    store = holding(("cy", 2), storage=storage)
    assert store.shelf(BEST).read("best/a") == [("al", 1), ("cy", 2)]
    assert store.take_problems() == [Problem.DAMAGED]
    assert [*storage.items.values()] == [f"{later}\n{write_line('cy/2')}", bad]
    with pytest.raises(ValueError, match="invalid literal"):
        store.shelf(BEST).put("best/a", ("di", "x"))


def test_every_collection_of_a_feature_is_declared_and_needs_no_bundle():
    sources = (path.read_text("utf-8") for path in Path(features.__path__[0]).rglob("*.py"))
    made = {name for text in sources for name in re.findall(r"(?m)^(\w+).* = Collection\b", text)}
    assert made < {name for _, name in COLLECTIONS}
    archives = plan().archives
    assert {archives[module] for module, _ in COLLECTIONS} == {FIRST}
