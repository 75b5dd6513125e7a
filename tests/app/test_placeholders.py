"""The pages that are drawn for the next visit."""

from dataclasses import replace
from datetime import timedelta

import pytest

from liarsdice.app.placeholders import Opening, Placeholders
from liarsdice.games import Player
from liarsdice.ui.device import Device
from liarsdice.ui.nodes import html
from tests.ui.driver import TODAY, Tab, read
from tests.ui.party import Party

TOMORROW = TODAY + timedelta(1)


def placeholders(tab):
    return Placeholders(tab._app, read, Device(tab.clock, **tab.device), tab.storage)


def kept(tab):
    drawer = placeholders(tab)
    return {it: markup for it in drawer.openings() if (markup := drawer.draw(it))}


def opened(tab, opening):
    """The first page of a real visit."""
    clock = replace(tab.clock, day=opening.day)
    visit = Tab(opening.address, tab.storage, clock, patient=False, **tab.device)
    while visit._app.fetching:
        visit.tick()
    return html(visit.page.children[0])


def under_way(address):
    tab = Tab(address).to_a_bid()
    tab.step()
    return tab


@pytest.mark.parametrize("address", ["daily", "play/dudo/easy", "play/wild-ones/master"])
@pytest.mark.parametrize("finished", [False, True])
def test_each_is_what_the_next_visit_opens_on(address, finished):
    tab = Tab(address).call_everything() if finished else under_way(address)
    pages = kept(tab)
    assert {(TODAY, tab.address), (TODAY, ""), (TOMORROW, "")} <= pages.keys()
    assert ((TODAY, "daily") in pages) == (address == "daily")
    assert pages == {opening: opened(tab, opening) for opening in pages}


def test_tomorrows_home_is_not_todays():
    pages = kept(Tab("daily").call_everything())
    assert pages[TODAY, ""] != pages[TOMORROW, ""]


def test_a_half_made_bid_is_not_kept_since_a_reload_loses_it():
    tab = Tab("daily").to_a_bid()
    before = kept(tab)
    tab.click("One more")
    assert kept(tab) == before


def test_one_drawer_follows_the_game():
    tab = Tab("daily").to_a_bid()
    drawer = placeholders(tab)
    for _ in range(4):
        assert {it: drawer.draw(it) for it in drawer.openings()} == kept(tab)
        tab.step()


def test_drawing_stores_nothing_though_tomorrow_would_tidy_todays_daily_away():
    tab = Tab("daily")
    before = dict(tab.storage.items)
    kept(tab)
    assert tab.storage.items == before
    opened(tab, Opening(TOMORROW, ""))
    assert tab.storage.items != before


def test_a_game_that_another_tab_has_finished_is_not_dealt_anew():
    tab = under_way("play/dudo/easy")
    tab.reload().call_everything()
    assert placeholders(tab).draw(Opening(TODAY, tab.address)) == ""


def test_a_shared_table_is_never_kept():
    tab = Tab().sit("dudo", Player(), Player())
    phases = set()
    while not {"handover", "your-turn", "reveal"} <= phases:
        phases.add(tab.phase)
        assert kept(tab).keys() == {(TODAY, ""), (TOMORROW, "")}
        assert placeholders(tab).draw(Opening(TODAY, tab.address)) == ""
        tab.step()


def test_a_live_table_is_never_kept_nor_disturbed():
    party = Party()
    host, _ = party.started("Ann", "Bob")
    before = dict(host.storage.items)
    assert kept(host).keys() == {(TODAY, ""), (TOMORROW, "")}
    assert host.storage.items == before
    party.step()


@pytest.mark.parametrize("address", ["cup", "lesson", "backup"])
def test_other_screens_leave_only_the_home(address):
    assert kept(Tab(address)).keys() == {(TODAY, ""), (TOMORROW, "")}
