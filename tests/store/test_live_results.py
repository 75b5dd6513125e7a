from dataclasses import replace
from datetime import timedelta
from itertools import count, product

import pytest

from liarsdice.engine import Chain, Left
from liarsdice.formats import Problem
from liarsdice.formats.envelope import write_line
from liarsdice.formats.results import write_result
from liarsdice.games import NO_PLACE, Kind, Player, extends, parted
from liarsdice.play import Lobby, count_result, secure_token
from liarsdice.store import Fate, MemoryStorage, Store, export_backup, import_backup
from liarsdice.store import history as history_module
from tests.store.live_samples import LEAVER, PARTY, live, stages
from tests.store.samples import SCORES, TODAY, daily, free, game, statistics_of, upto

KEY = "liarsdice/played/live/2026-12"


def holding(*results, start=1_798_200_000):
    store = Store(MemoryStorage(), count(start, 10).__next__)
    for result in results:
        store.finish(result)
    return store


def restore(target, source):
    return import_backup(target, export_backup(source))


@pytest.fixture
def keep_two(monkeypatch):
    monkeypatch.setattr(history_module, "KEPT_RECORDS", 2)


def test_a_live_result_is_kept_with_its_scores(storage, store):
    result = live(hints=2)
    assert store.finish(result) == result
    store.set_scores(result, SCORES)
    assert Store(storage).result(result.id) == replace(result, scores=SCORES)
    assert list(storage.items) == [KEY]
    assert not store.is_empty()


def test_it_grows_as_the_others_play_on_even_past_midnight(storage, store):
    first = count_result(store, live(stage=1))
    store.set_scores(first, SCORES)
    for stage in (*range(2, len(stages())), 2):
        count_result(store, live(stage=stage, day=TODAY + timedelta(1)))
    assert Store(storage).recent(9) == [live(scores=SCORES)]


def test_a_later_departure_is_added_though_it_adds_no_move(store):
    early = live(stage=1)
    record = replace(early.record, departures=(*early.record.departures, Left(3, (0,))))
    count_result(store, early)
    assert count_result(store, replace(early, record=record)).record == record
    assert store.result(early.id).record == record


def test_it_is_replaced_if_the_table_settles_on_other_play():
    settled = live(seat=0)
    record = replace(stages()[1], departures=(*stages()[1].departures, Left(3, (0,))))
    store = holding(replace(settled, record=record, place=3, scores=SCORES), free())
    assert count_result(store, replace(settled, day=TODAY + timedelta(1))) == settled
    assert store.recent(9) == [free(), settled]


@pytest.mark.parametrize("place", [NO_PLACE, 1])
@pytest.mark.parametrize("stale_here", [False, True])
def test_one_game_is_one_result_through_any_restore(place, stale_here):
    record = replace(stages()[1], departures=(*stages()[1].departures, Left(3, (1,))))
    stale, settled = live(seat=0, record=record, place=place), live(seat=0)
    here, there = (holding(it) for it in (stale, settled)[:: 1 if stale_here else -1])
    told = [(clash.fate, clash.game) for clash in restore(here, there).clashes]
    assert told == [(Fate.REVISED, stale)] * (stale.place != settled.place)
    assert here.recent(9) == [settled]


@pytest.mark.parametrize(("seat", "place"), [(0, 1), (1, 2)])
@pytest.mark.parametrize("stale_here", [False, True])
def test_a_restore_does_not_bring_back_an_end_by_departure(seat, place, stale_here):
    unfinished = live(seat=seat, stage=1, place=NO_PLACE)
    record = replace(stages()[1], departures=(*stages()[1].departures, Left(3, (1, 2))))
    stale = replace(unfinished, record=record, place=place)
    here, there = (holding(it) for it in (stale, unfinished)[:: 1 if stale_here else -1])
    restore(here, there)
    assert here.recent(9) == [unfinished]


def test_an_unfinished_game_that_goes_on_is_scored_afresh_but_never_put_back(store):
    unfinished = live(seat=0, stage=0, place=NO_PLACE)
    store.set_scores(count_result(store, unfinished), SCORES)
    assert statistics_of(store, TODAY).habits.games == 1
    for result in (live(seat=0), unfinished):
        assert count_result(store, result) == live(seat=0)


def test_a_record_extends_just_its_own_earlier_stages():
    numbered = list(enumerate(stages()))
    for (i, later), (j, earlier) in product(numbered, numbered):
        assert extends(later, earlier) == (i >= j)


def test_nothing_extends_a_record_by_changing_its_past():
    early, end = stages()[2], stages()[-1]
    stopped = Chain(end.chains[LEAVER].length + 1, "0" * 32)
    regrown = replace(early, chains=(*early.chains[:3], Chain(stopped.length - 1, stopped.link(2))))
    assert not extends(replace(early, chains=(*early.chains[:3], stopped)), regrown)
    assert not extends(replace(end, departures=()), early)
    assert not extends(end, replace(early, departures=()))
    assert not extends(replace(end, chains=stages("two")[-1].chains), early)


def test_two_games_are_not_confused_for_having_no_seed(store):
    one, two = live(1), live(2, secret="two")
    assert parted(replace(one, record=upto(one.record, 0)), two)
    store.finish(one)
    lobby = Lobby(store, secure_token, lambda: TODAY)
    assert store.history.on_dice("") == []
    assert lobby.first_game(two.record, PARTY) is None
    assert lobby.find(one.id) is None


def test_they_count_for_skill_and_habits_but_for_no_tally():
    results = [free(1, scores=SCORES), live(scores=replace(SCORES, skill=7)), daily(scores=SCORES)]
    store = holding(*results)
    found = statistics_of(store, TODAY)
    assert store.recent(9) == results[::-1]
    assert ([point.skill for point in found.skill], found.habits.games) == ([81, 7, 81], 3)
    assert [tally.played for tally in (found.dailies, *found.free.values())] == [1, 1]


def test_only_the_latest_keep_their_moves_and_no_other_game_pays_for_it(keep_two):
    store = holding(free(9), *(live(n, scores=SCORES) for n in (3, 1, 2)), free(8))
    assert [int(result.id) for result in store.recent(9)] == [8, 2, 1, 9]
    assert store.result(live(3).id) is None
    restore(store, holding(live(4), start=1_900_000_000))
    assert [int(result.id) for result in store.recent(9)] == [4, 8, 2, 9]
    assert (statistics_of(store, TODAY).habits.games, store.take_problems()) == (3, [])


@pytest.mark.parametrize("stage", [1, -1])
def test_two_copies_merge_into_the_longer_with_its_scores(stage):
    here = holding(live(stage=stage))
    there = holding(live(stage=-stage, scores=SCORES, day=TODAY + timedelta(1)))
    assert restore(here, there)[:3] == (0, 0, ())
    assert here.recent(9) == [live(scores=SCORES)]


@pytest.mark.parametrize("same_place", [False, True])
def test_friends_who_swap_backups_keep_every_seat_once(same_place):
    seats = (0, 1, LEAVER)
    stores = [holding(live(seat=s, **({"place": 2} if same_place else {}))) for s in seats]
    assert [clash.fate for clash in restore(stores[0], stores[1]).clashes] == [Fate.MOVED]
    for target, source in [*product(stores, stores)] * 2:
        restore(target, source)
    for seat, store in zip(seats, stores, strict=True):
        assert store.result(live().id).seat == seat
        assert sorted(store.result(r.id).seat for r in store.recent(9)) == [*seats]


def test_a_friends_result_grows_with_their_later_backup():
    mine = holding(live(seat=0))
    for stage in (1, -1):
        restore(mine, holding(live(stage=stage)))
    assert [result.record for result in mine.recent(9)] == [stages()[-1]] * 2


def test_a_friends_backup_during_the_game_does_not_take_my_result(store):
    restore(store, holding(live(stage=1)))
    mine = count_result(store, live(seat=0))
    assert count_result(store, live(seat=0)) == store.result(mine.id) == mine
    assert [result.seat for result in store.recent(9)] == [0, LEAVER]


@pytest.mark.parametrize(
    "result",
    [
        replace(live(), seat=None),
        replace(live(), seat=2),
        replace(live(), seat=4),
        replace(live(), kind=Kind.FRIENDS, seat=None),
        live(record=free().record, players=(Player(),) * 4),
        free(seat=0),
        free(place=NO_PLACE),
    ],
)
def test_a_result_that_is_half_live_is_refused(storage, store, result):
    with pytest.raises(ValueError, match="format"):
        store.finish(result)
    assert not storage.items


def test_a_live_game_is_never_put_in_a_slot(store):
    with pytest.raises(ValueError, match="format"):
        store.save("game/000000ab", game(id="000000ab", kind=Kind.LIVE))


@pytest.mark.parametrize("change", [{"departures": ()}, {"actions": stages()[-1].actions[:-1]}])
def test_one_that_does_not_replay_to_a_rounds_end_is_set_aside(storage, store, change):
    line = write_line(write_result(live(record=replace(stages()[-1], **change))))
    storage.items[KEY] = line
    assert (store.result(live().id), store.take_problems()) == (None, [Problem.DAMAGED])
    assert list(storage.items.values()) == [line]


def test_one_that_was_set_aside_but_is_sound_comes_back(storage):
    storage.items["liarsdice/aside/played/live/2026-12/0"] = write_line(write_result(live()))
    assert Store(storage).result(live().id) == live()
