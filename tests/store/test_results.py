"""Results, streaks and statistics."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from liarsdice.features.statistics.totals import Habits, Tally
from liarsdice.formats.envelope import write_line
from liarsdice.formats.results import write_result
from liarsdice.games import Fault, Kind, Mistake, Scores
from liarsdice.rules import PRESETS
from liarsdice.store import MemoryStorage, Store, export_backup, import_backup
from tests.store.samples import SCORES, TODAY, daily, free, played, statistics_of


def day(offset):
    return TODAY + timedelta(offset)


def test_the_first_result_stands_and_is_counted_once(storage, store):
    other = Store(storage)
    assert store.finish(daily(place=3)) == daily(place=3)
    assert other.finish(daily(place=1, way=1, kind=Kind.LATE)) == daily(place=3)
    assert store.finish(free()) == other.finish(free(place=2)) == free()
    assert other.daily(TODAY) == daily(place=3)
    assert other.recent(10) == [free(), daily(place=3)]


def test_scores_join_their_result_and_no_other(storage, store):
    for result in (daily(), daily(day(-1)), free()):
        store.finish(result)
    for result in (daily(), free(), free(2)):
        store.set_scores(result, SCORES)
    assert Store(storage).recent(9) == [free(scores=SCORES), daily(day(-1)), daily(scores=SCORES)]


def test_a_month_holds_its_own_first_attempts(store):
    days = [date(2026, 11, 30), date(2026, 12, 31), date(2026, 12, 1), date(2027, 1, 1)]
    for one in days:
        store.finish(daily(one))
    store.finish(free(kind=Kind.PRACTICE))
    assert store.month(2026, 12) == {one: daily(one) for one in days[1:3]}
    assert (store.month(2025, 12), store.daily(TODAY)) == ({}, None)


def test_recent_is_in_the_order_of_finishing(store):
    results = [free(1), daily(), daily(day(-400), kind=Kind.LATE), free(2, day=day(-1))]
    for result in results:
        store.finish(result)
    assert store.recent(9) == results[::-1]
    assert (store.recent(1), store.recent(0)) == (results[-1:], [])
    assert [store.result(result.id) for result in results] == results
    assert [store.result(id_) for id_ in ("", "0", "000000ff", "2026-12-24", "-")] == [None] * 5


def test_dailies_keep_their_moves_and_other_games_the_latest_200(storage, store):
    rival = played("pub+dice=1", 3, way=1).actions
    others = [free(n, day=day(n // 9), rules="pub+dice=1", rival=rival) for n in range(203)]
    dailies = [daily(day(n - 300)) for n in range(203)]
    for result in dailies + others:
        store.finish(result)
    store = Store(storage)
    assert store.recent(1000) == others[:2:-1] + dailies[::-1]
    assert (store.result(others[2].id), store.result(others[3].id)) == (None, others[3])
    assert statistics_of(store, TODAY).free[others[0].rules, "easy"].played == 203
    assert store.finish(others[0]) == replace(others[0], record=None, rival=())


@pytest.mark.parametrize(
    ("finished", "streak", "longest"),
    [
        ([], 0, 0),
        ([0], 1, 1),
        ([-2, -1], 2, 2),
        ([-3, -2], 0, 2),
        ([-6, -5, -4, -1, 0], 2, 3),
        (range(-60, 1), 61, 61),
        ([-1, 0, 1], 3, 3),  # Flew west after tomorrow's.
        ([1], 1, 1),
        ([2, 1, 0], 3, 3),
        ([-2, -1, 1], 2, 2),  # Today was skipped, and can still join the two.
        ([30, 31], 0, 2),  # The clock was wrong.
    ],
)
def test_streaks(store, finished, streak, longest):
    for offset in finished:
        store.finish(daily(day(offset)))
    statistics = statistics_of(store, TODAY)
    assert (store.streak(TODAY), statistics.streak) == (streak, streak)
    assert statistics.longest_streak == longest


@pytest.mark.parametrize("last", [date(2028, 3, 1), date(2027, 1, 1), date(1, 1, 3), date.max])
def test_a_streak_crosses_leap_days_and_years_to_the_ends_of_the_calendar(store, last):
    for back in range(3):
        store.finish(daily(last - timedelta(back)))
    assert store.streak(last) == 3


@pytest.mark.parametrize("missed", [24, 25, 26, 40, 54, 55, 56])
def test_a_long_streak_stops_at_a_gap_anywhere_in_a_month(store, missed):
    for back in set(range(90)) - {missed}:
        store.finish(daily(day(-back)))
    assert store.streak(TODAY) == missed


def test_late_and_practice_games_mend_no_streak(store):
    for result in (daily(day(-2)), daily(day(-1), kind=Kind.LATE), daily()):
        store.finish(result)
    store.finish(free(day=day(-1), kind=Kind.PRACTICE))
    assert (store.streak(TODAY), statistics_of(store, TODAY).longest_streak) == (1, 1)


def test_tallies(store):
    results = [
        daily(place=1),
        daily(day(-1), place=4),
        daily(day(-50), place=1, kind=Kind.LATE),
        free(1, place=2, rules="pub", bots=("grand-master-12",)),
        free(2, place=1),
        free(3, place=3, bots=("easy-1", "easy-2")),
        free(4, place=2, bots=("easy-1", "hard-1")),
        *(free(n, kind=k) for n, k in enumerate([Kind.PRACTICE, Kind.CHALLENGE, Kind.FRIENDS], 5)),
    ]
    for result in results:
        store.finish(result)
    statistics = statistics_of(store, TODAY)
    assert statistics.dailies == Tally(3, 2, (2, 0, 0, 1, 0, 0))
    assert list(statistics.free.items()) == [
        ((PRESETS["spot-on"], "easy"), Tally(2, 1, (1, 0, 1, 0, 0, 0))),
        ((PRESETS["pub"], "grand-master"), Tally(1, 0, (0, 1, 0, 0, 0, 0))),
        ((PRESETS["spot-on"], "mixed"), Tally(1, 0, (0, 1, 0, 0, 0, 0))),
    ]
    assert (statistics.skill, statistics.habits.games) == ((), 0)


def test_statistics_tell_which_wins_and_scores_had_help(store):
    scores = Scores(70, 0, 10, 7, 2, ())
    for n, (place, hints, coached) in enumerate([(1, 0, 0), (1, 2, 0), (1, 0, 1), (2, 10, 0)]):
        result = free(n, day=day(n), place=place)
        store.finish(replace(result, hints=hints, coached=bool(coached), scores=scores))
    statistics = statistics_of(store, TODAY)
    assert [(tally.won, tally.won_with_help) for tally in statistics.free.values()] == [(3, 2)]
    assert [point.hinted for point in statistics.skill] == [False, True, True]


def test_skill_covers_every_review_and_habits_the_latest_fifty(store):
    for n in range(60):
        fault = Fault.OVERBID if n < 13 else Fault.EARLY_CALL
        result = free(n, day=day(n // 2)) if n % 2 == 0 else daily(day(n // 2))
        store.finish(replace(result, scores=Scores(n, 0, 10, 7, 2, (Mistake(1, fault),))))
    store.finish(free(99, day=day(40)))
    statistics = statistics_of(store, TODAY)
    assert [it[:2] for it in statistics.skill] == [(day(n // 2), n) for n in range(60)]
    faults = dict.fromkeys(Fault, 0) | {Fault.OVERBID: 3, Fault.EARLY_CALL: 47}
    assert statistics.habits == Habits(50, 500, 350, 100, faults)


def test_a_field_from_a_later_release_outlasts_every_change_and_a_restore(storage, store):
    storage.items["liarsdice/played/free/2026-12"] = write_line(write_result(free()) + "/later=1.2")
    store.set_scores(free(), SCORES)
    elsewhere = Store(MemoryStorage())
    elsewhere.finish(free())
    import_backup(elsewhere, export_backup(store))
    kept = free(scores=SCORES, unknown=(("later", "1.2"),))
    assert store.recent(9) == elsewhere.recent(9) == [kept]
