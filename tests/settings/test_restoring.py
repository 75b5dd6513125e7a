"""Full storage and restores, as the player meets them."""

from datetime import timedelta

import pytest

from liarsdice.formats.envelope import checksum
from liarsdice.formats.wrapped import read_daily_link
from liarsdice.store import MemoryStorage, StorageError
from liarsdice.ui.messages import Refresh
from tests.ui.driver import TODAY, FakeClock, Tab, backup_of, restored


class Limited(MemoryStorage):
    room = 10**9

    def size(self):
        return sum(len(key) + len(value) for key, value in self.items.items())

    def set(self, key, value):
        grown = len(value) - len(self.items[key]) if key in self.items else len(key + value)
        if grown > 0 and self.size() + grown > self.room:
            raise StorageError("full")
        super().set(key, value)


def begun(address="daily", face="2s", **options):
    tab = Tab(address, lacks="players", **options).play_until("your-turn")
    tab.click(face)
    tab.click("Bid")
    return tab


def test_giving_up_games_makes_room_for_the_daily_that_would_not_fit():
    tab = Tab(storage=Limited(), lacks="players")
    for rules in ("pub", "dudo", "spot-on", "wild-ones"):
        for level in ("easy", "hard"):
            tab.go(f"play/{rules}/{level}")
    tab.storage.room = tab.storage.size()
    tab.go("daily")
    tab.call_everything().click("Menu")
    assert "Not saving" in tab.text(css="toast")
    for _ in range(8):
        tab.click("Give up")
        tab.click("Give it up")
    assert not tab.find(css="toast")
    again = tab.reload()
    assert "You came 4th" in again.text()
    assert "Under way" not in again.text()


def test_someone_with_nothing_stored_is_offered_a_restore():
    tab = Tab("daily", lacks="players")
    assert Tab("", tab.storage).control("Played before? Restore a backup")
    tab.step()
    assert not Tab("", tab.storage).control("Played before?")


def test_a_second_press_on_restore_leaves_its_report():
    code = backup_of(Tab("daily", lacks="players").call_everything())
    tab = restored(Tab(), code)
    tab.click("Restore the code", code, after=80, double=True)
    assert tab.text(id="report") == "Restored 1 new result."
    assert "already here" in restored(tab, code).text(id="report")


def test_a_table_that_was_merely_opened_gives_way():
    there, here = begun("play/pub/easy"), Tab("play/pub/easy", lacks="players")
    tab = restored(here, backup_of(there))
    assert "Restored 1 game under way." in tab.text(id="report")
    tab.click("Pub · Easy: the backup’s replaces")
    for each in (tab, there):
        each.setting("tips=off")  # Each device has its own to give.
    assert tab.text() == there.text()


@pytest.mark.parametrize("address", ["play/pub/easy", "daily"])
def test_two_games_at_one_table_are_both_kept(address):
    there, here = begun(address, "2s"), begun(address, "6s")
    tab = restored(here, backup_of(there))
    tab.click(there.text(id="heading") + ":")
    assert tab.text(css="stage") == there.text(css="stage")
    assert here.reload().text() == here.text()


def test_a_daily_under_way_goes_on_as_practice_when_it_is_restored_as_finished():
    there, here = Tab("daily").call_everything(), begun()
    felt = here.text(css="stage")
    assert "kept as practice" in restored(here, backup_of(there)).text(id="report")
    here.send(Refresh())
    assert (here.text(id="heading"), here.text(css="stage")) == ("Practice · 25 Dec 2026", felt)
    assert "does not count" in here.play_out().text()
    assert Tab("daily", here.storage).shared == there.shared


def test_a_clashing_result_is_said_to_be_kept_as_practice():
    there, here = Tab("daily", lacks="players").call_everything(), Tab("daily").play_out()
    tab = restored(here, backup_of(there))
    tab.click("Daily · 25 Dec 2026: the attempt here counts")
    assert "does not count" in tab.text()


def test_the_daily_that_counts_is_the_one_sent_even_if_another_was_played_sooner():
    there, here = Tab("daily", lacks="players").call_everything(), Tab("daily").play_out()
    here.go(f"invite/{TODAY}")
    moves = read_daily_link(here.link).moves
    restored(here, backup_of(there))
    assert read_daily_link(here.reload().link).moves == moves
    assert "second try" not in here.reload().text()


def test_a_daily_that_was_only_looked_at_is_not_reported_as_restored():
    code = backup_of(Tab("daily/2026-11-10", lacks="players"))
    assert "under way" not in restored(Tab(), code).text(id="report")


def test_a_daily_begun_on_its_day_is_not_made_late():
    tomorrow = FakeClock(TODAY + timedelta(1))
    here = Tab(f"daily/{TODAY}", clock=tomorrow, lacks="players")
    tab = restored(here, backup_of(begun()))
    tab.go(f"daily/{TODAY}")
    assert tab.play_out().store.streak(tab.clock.today()) == 1


def test_an_open_result_follows_a_restore_that_replaces_it():
    there = Tab("daily").call_everything()
    here = Tab(f"daily/{TODAY}", clock=FakeClock(TODAY + timedelta(1))).play_out()
    restored(here, backup_of(there))
    here.send(Refresh())
    assert here.shared == there.shared


def resealed(text, old, new):
    body = text.rpartition("/")[0].replace(old, new)
    return f"{body}/{checksum(body)}"


@pytest.mark.parametrize(
    ("old", "new"), [("/pub/", "/bar/"), ("/free/", "/live/"), ("easy-1", "easy-9")]
)
def test_a_save_with_a_word_that_we_do_not_know_is_from_a_newer_version(old, new):
    storage, key = begun("play/pub/easy").storage, "liarsdice/game/play/pub/easy"
    storage.set(key, resealed(storage.get(key), old, new))
    page = Tab("play/pub/easy", storage).html()
    assert "newer version" in page
    assert "damaged" not in page


@pytest.mark.parametrize(("old", "new"), [("/pub/", "/bar/"), ("easy-1", "easy-9")])
def test_such_a_link_is_too(old, new):
    tab = Tab("play/pub/easy", lacks="players").call_everything()
    tab.click("Challenge")
    assert "newer version" in Tab(resealed(tab.link, old, new)).text()


def test_a_result_against_a_newer_computer_player_can_still_be_looked_at():
    tab = Tab("play/pub/easy").call_everything()
    game_id, key = tab.address.partition("/")[2], "liarsdice/played/free/2026-12"
    tab.storage.set(key, resealed(tab.storage.get(key), "easy-1", "zora-9"))
    for address, shown in [("stats", "Pub"), (f"review/{game_id}", "Skill"), (tab.address, "You")]:
        tab.go(address)
        assert shown in tab.text()
    assert tab.control("Play again") is None
    tab.click("Replay")
    assert "newer version" in tab.text()


def test_a_newer_game_that_another_tab_puts_at_this_table_is_refused_in_words():
    tab, key = begun("play/pub/easy"), "liarsdice/game/play/pub/easy"
    newer = begun("play/pub/easy").storage.get(key)
    tab.storage.set(key, resealed(newer, "easy-1", "easy-2"))
    tab.step()
    assert "newer version" in tab.text()
