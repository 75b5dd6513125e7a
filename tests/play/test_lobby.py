"""Midnight, listing, playing again, and which game a friend is compared with."""

from datetime import timedelta

import pytest
from liarsdice.saves import Kind, Link, Player, Purpose

from liarsdice.engine import Record
from tests.play.devices import PUB, TODAY, TOMORROW, YESTERDAY, device, play, send
from tests.saves.samples import Moody


def link_to(sitting):
    return Link(Purpose.CHALLENGE, sitting.game.players, sitting.game.record)


def friends_link():
    friend = device("friend")
    return link_to(play(friend, friend.daily(TODAY, TODAY), way=2)[1])


@pytest.mark.parametrize(("moves", "streak"), [(0, 0), (1, 2)])
def test_yesterdays_daily_keeps_the_streak_while_it_is_under_way(moves, streak):
    lobby = device()
    for day in (YESTERDAY - timedelta(1), YESTERDAY):
        play(lobby, lobby.daily(day, day))
    play(lobby, lobby.daily(TODAY, TODAY), moves)
    assert lobby.store.streak(TOMORROW) == lobby.store.statistics(TOMORROW).streak == streak
    assert lobby.begun_days(TOMORROW) == ({TODAY} if moves else set())
    play(lobby, lobby.daily(TOMORROW, TOMORROW))
    assert lobby.store.streak(TOMORROW) == streak + 1
    play(lobby, lobby.daily(TODAY, TOMORROW))
    assert lobby.store.streak(TOMORROW) == (4 if moves else 1)


ROUTES = {
    "address": lambda lobby, _: lobby.daily(TODAY, TOMORROW),
    "link": lambda lobby, _: lobby.accept(friends_link(), TOMORROW),
    "open tab": lambda lobby, tab: lobby.follow(*tab, TOMORROW),
}


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("menu_first", [False, True])
@pytest.mark.parametrize("did", ["look", "hint", "move"])
def test_a_daily_counts_the_same_after_midnight_by_every_route(route, menu_first, did):
    lobby = device()
    slot, sitting = play(lobby, lobby.daily(TODAY, TODAY), moves=did == "move")
    if did == "hint":
        sitting = sitting.take_hint(coach=False)
        lobby.keep(slot, sitting)
    assert bool(lobby.under_way(TOMORROW)) == (did != "look")
    if menu_first:
        lobby.tidy(TOMORROW)
    play(lobby, ROUTES[route](lobby, (slot, sitting)))
    assert lobby.store.daily(TODAY).kind is (Kind.LATE if did == "look" else Kind.DAILY)


def test_listing_writes_nothing_and_no_game_under_way_is_replayed(monkeypatch):
    storage = Moody()
    lobby = device(storage=storage)
    begun = [play(lobby, lobby.daily(TODAY - timedelta(n), TODAY), 2) for n in (2, 3)]
    begun.insert(0, play(lobby, lobby.free(PUB, "easy", TODAY), 2))
    play(lobby, lobby.free(PUB, "medium", TODAY))
    lobby.daily(TODAY - timedelta(4), TODAY)
    lobby, before = device(storage=storage), dict(storage.items)
    replayed, replay = [], Record.replay
    monkeypatch.setattr(Record, "replay", lambda record: replayed.append(record) or replay(record))
    assert list(lobby.under_way(TODAY).items()) == [(slot, s.game) for slot, s in begun]
    assert (storage.items, replayed) == (before, [])
    lobby.tidy(TODAY)
    assert lobby.store.slots() == sorted(slot for slot, _ in begun)
    assert not {*replayed} & {sitting.game.record for _, sitting in begun}


def test_a_daily_whose_result_found_no_room_counts_after_a_reload():
    storage = Moody()
    lobby = device(storage=storage)
    play(lobby, lobby.daily(TODAY, TODAY))
    lobby = device(storage=Moody({k: v for k, v in storage.items.items() if "/game/" in k}))
    lobby.tidy(TOMORROW)
    assert (lobby.store.streak(TOMORROW), lobby.under_way(TOMORROW)) == (1, {})


def test_playing_again_deals_a_new_game_and_loses_none():
    lobby = device()
    old_slot, old = play(lobby, lobby.free(PUB, "easy", TODAY), 1)
    slot = lobby.table(PUB, (Player(), Player("easy-1"), Player("easy-1")), TODAY)
    _, done = play(lobby, (slot, lobby.find(slot, "")))
    games = {lobby.rematch(done.game, TODAY): None for _ in range(2)}
    assert len({lobby.store.game(address).record.seed for address in games}) == 2
    assert all(lobby.find(address, "").untouched for address in games)
    assert lobby.under_way(TODAY).keys() == {old_slot, *games}
    _, done = play(lobby, (old_slot, old))
    assert lobby.rematch(done.game, TODAY) == old_slot
    assert lobby.free(PUB, "easy", TODAY)[1].untouched


def test_the_first_game_on_some_dice_is_the_one_compared_on_every_device():
    phone, laptop, link = device(), device("laptop"), friends_link()
    assert phone.played(link) is None
    _, first = play(phone, phone.daily(TODAY, TODAY))
    _, second = play(phone, phone.practice(TODAY), way=1)
    play(laptop, laptop.daily(TODAY, TODAY), way=3)
    send(phone, laptop)
    assert phone.first_game(second.game.record, second.game.players) == first.result()
    assert phone.played(link).record == laptop.played(link).record == first.game.record
    assert phone.first_game(link.record, (Player(), *[Player("hard-1")] * 3)) is None
