import re
from datetime import timedelta

import pytest

from liarsdice.games import Kind
from liarsdice.store import MemoryStorage, StorageError
from liarsdice.ui.messages import Command, Download, Refresh
from tests.store.samples import statistics_of
from tests.ui.driver import TODAY, FakeClock, Tab, backup_of, restored

DAY = timedelta(1)


def finished(day=TODAY, storage=None, **options):
    return Tab("daily", storage, FakeClock(day), **{"lacks": "players", **options}).play_out()


def test_a_reload_at_any_point_resumes_exactly_there():
    tab = Tab("daily", lacks="players")
    while tab.phase != "over":
        again = tab.reload()
        assert (again.phase, again.text()) == (tab.phase, tab.text())
        tab.step()
    assert tab.reload().text(id="share-text") == tab.text(id="share-text")


def test_the_result_counts_even_if_the_last_reveal_is_never_dismissed():
    tab = Tab("daily", lacks="players")
    while not tab.control("Next: the result"):
        tab.step()
    assert tab.phase == "reveal"
    assert Tab("", tab.storage).store.daily(TODAY).place == tab.match.place(0)


def test_a_daily_and_a_free_game_can_both_be_under_way():
    tab = Tab("daily", lacks="players").play_until("reveal")
    daily = tab.match
    tab.go("play/spot-on/easy")
    free = tab.play_until("reveal").match
    assert Tab("daily", tab.storage).match == daily
    assert Tab("play/spot-on/easy", tab.storage).match == free


def test_the_first_attempt_counts_and_practice_is_marked():
    tab = finished()
    result = tab.store.daily(TODAY)
    assert "Next daily in 5 h 12 min" in tab.text()
    tab.click("Practise")
    assert tab.match.seed == "2026-12-25"
    assert "Practice" in tab.text(id="heading")
    tab.click("Liar!")
    tab.play_out()
    assert "does not count" in tab.text()
    assert not tab.find(id="share-text")
    assert tab.store.daily(TODAY) == result
    assert statistics_of(tab.store, TODAY).dailies.played == 1


def test_practice_cannot_come_before_the_first_attempt():
    assert Tab(f"practice/{TODAY}").saved.game.kind is Kind.DAILY


def test_a_game_begun_before_midnight_belongs_to_its_date():
    tab = Tab("daily", lacks="players").play_until("reveal")
    tab.clock.day += DAY
    tab = tab.reload()
    assert (tab.phase, tab.match.seed) == ("reveal", "2026-12-25")
    assert tab.control("A new daily is out")
    tab.play_out()
    assert tab.store.daily(TODAY).kind is Kind.DAILY
    assert tab.store.daily(TODAY + DAY) is None
    tab.click("Today’s daily is ready")
    assert (tab.match.seed, tab.match.round_number) == ("2026-12-26", 1)


def test_a_tab_left_open_overnight_offers_the_new_day():
    tab = finished()
    text = tab.text(id="share-text")
    tab.clock.day += DAY
    tab.send(Refresh())
    assert tab.control("Today’s daily is ready")
    assert tab.text(id="share-text") == text


def test_flying_west_neither_loses_doubles_nor_reopens_a_result():
    storage = finished(TODAY + DAY).storage
    west = finished(TODAY, storage)
    west.go(f"daily/{TODAY + DAY}")
    assert west.phase == "over"
    assert Tab("daily", storage, FakeClock(TODAY + DAY), lacks="players").phase == "over"
    stats = statistics_of(west.store, TODAY + DAY)
    assert (stats.dailies.played, stats.streak) == (2, 2)


def test_an_earlier_date_does_not_mend_a_streak():
    tab = finished(TODAY, finished(TODAY - 2 * DAY).storage)
    tab.go("calendar")
    tab.click("24 Dec 2026: not played")
    assert "Played late" in tab.play_out().text(id="share-text")
    tab.go("stats")
    assert "Played 3" in tab.text()
    assert "Streak 1 Longest 1" in tab.text()


def test_a_stale_tab_catches_up_and_never_rewinds():
    first = Tab("daily", lacks="players")
    second = first.reload()
    first.play_until("reveal")
    second.click("Liar!")
    assert second.text() == first.text() == first.reload().text()
    first.play_out().go("")
    second.click("Next")
    assert second.phase == "over"
    assert statistics_of(second.store, TODAY).dailies.played == 1


def test_a_stale_result_does_not_discard_the_other_tabs_new_game():
    first = Tab("play/pub/easy", lacks="players").play_out()
    second = first.reload()
    first.click("Play again")
    first.play_until("reveal")
    begun = first.text()
    second.click("Play again")
    assert second.match.seed != first.match.seed
    assert first.reload().text() == begun


class Blocked(MemoryStorage):
    def refuse(self, *_):
        raise StorageError("blocked")

    get = set = remove = keys = refuse


def test_with_storage_blocked_the_game_plays_on_and_says_so():
    tab = Tab("daily", Blocked(), lacks="players")
    assert "Not saving" in tab.text(css="toast")
    tab.click("Dismiss")
    assert "No. 9856" in tab.play_out().text(id="share-text")
    assert not tab.find(css="toast")


def test_a_damaged_save_is_set_aside_and_the_player_told():
    storage = Tab("play/pub/easy", lacks="players").storage
    (key,) = (key for key in storage.keys() if "pub" in key)  # noqa: SIM118
    storage.set(key, "{oops")
    tab = Tab("play/pub/easy", storage, lacks="players")
    assert "set aside" in tab.text(css="toast")
    assert any("{oops" in storage.get(key) for key in storage.keys())  # noqa: SIM118


def test_a_backup_is_offered_once_when_there_is_a_streak_to_lose():
    storage, offers = MemoryStorage(), []
    for days in range(3):
        tab = finished(TODAY + days * DAY, storage)
        offers.append(bool(tab.control("Back up your streak")))
        assert Command.PERSIST in tab.effects
    assert offers == [False, True, False]


def test_a_backup_moves_results_to_another_browser():
    old = finished()
    old.go("backup")
    old.click("Save a file")
    (download,) = (effect for effect in old.effects if isinstance(effect, Download))
    new = Tab("backup")
    new.upload(download.text[:-40].encode())
    assert new.text(id="report").endswith("is cut short. Nothing was changed.")
    new.upload(download.text.encode("utf-16"))
    assert new.text(id="report").startswith("Restored 1 new result.")
    assert new.store.daily(TODAY) == old.store.daily(TODAY)


def test_a_free_game_can_be_given_up_but_a_daily_cannot():
    tab = Tab("daily", lacks="players")
    tab.go("play/pub/easy")
    tab.go("")
    assert tab.control("Give up Daily") is None
    tab.click("Give up Pub")
    tab.click("Give it up")
    assert tab.store.slots() == ["daily/2026-12-25"]


def test_a_daily_that_was_only_looked_at_cannot_mend_a_streak_later():
    tab = Tab("daily", lacks="players")
    tab.clock.day += DAY
    tab.go("")
    assert tab.store.slots() == []
    tab.go(f"daily/{TODAY}")
    assert tab.saved.game.kind is Kind.LATE


def test_an_old_result_keeps_the_streak_that_it_made():
    tab = finished(TODAY + DAY, finished(TODAY, finished(TODAY - DAY).storage).storage)
    tab.go(f"daily/{TODAY}")
    assert "2-day streak" in tab.text(id="share-text")


def test_the_offer_of_a_backup_stays_with_its_result():
    assert finished(TODAY + DAY, finished().storage).reload().control("Back up your streak")


def test_back_finds_a_free_games_result_and_its_address_deals_anew():
    tab = Tab("play/pub/easy", lacks="players").play_out()
    result = tab.text()
    tab.click("Menu")
    tab.back()
    assert (tab.phase, tab.text()) == ("over", result)
    tab.click("Play again")
    assert tab.address == "play/pub/easy"
    assert 0 not in {move.seat for move in tab.match.moves}


def test_a_menu_in_another_tab_does_not_stop_a_game_being_played_out():
    tab = Tab("daily", lacks="players")
    tab.call_everything()
    tab.click("Play the rest out")
    Tab("", tab.storage)
    tab.send(Refresh())
    assert tab.phase == "reveal"
    assert tab.play_out().control("Play the rest out") is None


def test_the_calendar_goes_back_by_months_but_not_past_today():
    tab = Tab("calendar")
    assert tab.control("Later month") is None
    tab.click("Earlier month")
    tab.click("30 Nov 2026")
    assert tab.match.seed == "2026-11-30"


@pytest.mark.parametrize("address", ["daily", "calendar", "daily/2001-01-01"])
def test_a_clock_set_before_the_first_daily_is_named_as_the_cause(address):
    text = Tab(address, clock=FakeClock(TODAY.replace(year=1999))).text()
    assert "clock says 25 Dec 1999" in text


def test_the_calendar_keeps_its_month_on_back():
    tab = Tab("calendar", lacks="players")
    tab.click("Earlier month")
    tab.click("30 Nov 2026")
    tab.back()
    assert "November 2026" in tab.text()


def test_open_statistics_follow_midnight_and_another_tab():
    tab = finished(TODAY - DAY)
    tab.clock.day = TODAY
    tab.go("stats")
    assert "Played 1 Won 0 Streak 1" in tab.text()
    tab.clock.day += DAY
    tab.send(Refresh())
    assert "Streak 0" in tab.text()
    finished(TODAY + DAY, tab.storage)
    tab.send(Refresh())
    assert "Played 2" in tab.text()


def test_the_skills_follow_the_order_of_play_even_after_a_restore():
    tab = Tab()
    for days_ago in range(3):
        tab.go(f"daily/{TODAY - days_ago * DAY}")
        tab.play_out() if days_ago % 2 else tab.call_everything()
    last = re.search(r"Skill (\d+)", tab.shared)[1]
    assert f"Skill {last} " not in Tab("daily", tab.storage).shared
    for device in (tab, restored(Tab(), backup_of(tab))):
        assert statistics_of(device.store, TODAY).skill[-1].skill == int(last)


def test_the_streak_stands_after_midnight_while_yesterdays_daily_is_under_way():
    tab = Tab("daily", finished(TODAY - DAY).storage, lacks="players").play_until("reveal")
    tab.clock.day += DAY
    tab.go("")
    assert "-day streak" in tab.text(css="daily")
    tab.click("Daily · 25 Dec")
    assert "2-day streak" in tab.play_out().shared


@pytest.mark.parametrize("route", ["left open", "reload", "menu", "calendar"])
def test_a_daily_that_was_only_looked_at_is_late_by_every_route(route):
    tab = Tab("daily", lacks="players")
    tab.clock.day += DAY
    if route == "reload":
        tab = tab.reload()
    elif route != "left open":
        tab.go("calendar" if route == "calendar" else "")
        assert "under way" not in tab.text().lower()
        tab.go(f"daily/{TODAY}")
    tab.send(Refresh())
    assert tab.control("An earlier day: no streak")
    assert "Played late" in tab.play_out().shared


def test_the_calendar_marks_a_day_as_under_way_only_once_it_has_a_move():
    tab = Tab("daily", lacks="players")
    assert Tab("calendar", tab.storage).control("25 Dec 2026: not played")
    tab.step()
    assert Tab("calendar", tab.storage).control("25 Dec 2026: under way")


def test_a_game_that_was_played_out_keeps_its_standings():
    tab = Tab("daily", lacks="players").call_everything()
    tab.click("Play the rest out")
    standings = tab.play_out().text(css="standings")
    assert "Still in" not in standings
    tab.click("Menu")
    tab.click("Today’s daily")
    assert tab.text(css="standings") == standings
