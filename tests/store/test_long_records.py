"""Screens that go through years of results do it in slices, and come to the same."""

from dataclasses import replace
from datetime import timedelta
from itertools import count

import pytest

from liarsdice.store import MemoryStorage
from liarsdice.store.line_store import LineStore
from liarsdice.store.merge_results import result_lines
from tests.store.regular_samples import FINCH, duel
from tests.store.samples import SCORES, TODAY
from tests.ui.driver import FakeClock, Tab


@pytest.mark.parametrize(("address", "figure"), [("stats", "Finch"), ("ladder", "125")])
def test_a_slow_device_draws_the_page_first_and_then_the_same_figures(address, figure):
    storage, slow = MemoryStorage(), FakeClock()
    duels = (
        replace(duel(n, FINCH, 1 + n % 2), day=TODAY - timedelta(3 * n), time=n, scores=SCORES)
        for n in range(250)
    )
    for key, bodies in result_lines(duels).items():
        LineStore(storage).put(key, bodies)
    slow.ticks = count(step=4).__next__
    quick, tab = Tab(address, storage), Tab(address, storage, slow, patient=False)
    assert figure in quick.text()
    assert (tab.title, figure in tab.text()) == (quick.title, False)
    tab.wait(1)
    assert tab.text() == quick.text()
