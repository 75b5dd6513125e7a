"""Midnight, listing, playing again, and which game a friend's link leads to."""

from datetime import timedelta

import pytest

from liarsdice.engine import Record
from liarsdice.formats import Link, Purpose, fields, write_link
from liarsdice.games import Kind, Player, touched
from liarsdice.rules import PRESETS, Rules
from tests.play.devices import PUB, TODAY, TOMORROW, YESTERDAY, Device, followed, play, send
from tests.store.samples import Moody, statistics_of


def link_to(session):
    return Link(Purpose.CHALLENGE, session.game.players, session.game.record)


def friends_link():
    return link_to(play(Device("friend").daily(TODAY), way=2))


@pytest.mark.parametrize(("moves", "streak"), [(0, 0), (1, 2)])
def test_yesterdays_daily_keeps_the_streak_while_it_is_under_way(moves, streak):
    lobby = Device()
    for day in (YESTERDAY - timedelta(1), YESTERDAY):
        play(lobby.on(day).daily(day))
    play(lobby.on(TODAY).daily(TODAY), moves)
    assert lobby.store.streak(TOMORROW) == statistics_of(lobby.store, TOMORROW).streak == streak
    assert lobby.on(TOMORROW).begun_days() == ({TODAY} if moves else set())
    play(lobby.daily(TOMORROW))
    assert lobby.store.streak(TOMORROW) == streak + 1
    play(lobby.daily(TODAY))
    assert lobby.store.streak(TOMORROW) == (4 if moves else 1)


ROUTES = {
    "address": lambda lobby, _: lobby.daily(TODAY),
    "link": lambda lobby, _: lobby.challenge(friends_link()),
    "open tab": lambda _, tab: followed(tab),
}


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("menu_first", [False, True])
@pytest.mark.parametrize("did", ["look", "hint", "move"])
def test_after_midnight_a_daily_counts_only_if_it_was_begun(route, menu_first, did):
    lobby = Device()
    tab = play(lobby.daily(TODAY), moves=did == "move")
    if did == "hint":
        tab.take_hint(coach=False)
    assert bool(lobby.on(TOMORROW).under_way()) == (did != "look")
    if menu_first:
        lobby.tidy()
    play(ROUTES[route](lobby, tab)).close()
    assert lobby.store.daily(TODAY).kind is (Kind.LATE if did == "look" else Kind.DAILY)


@pytest.mark.parametrize(
    ("today", "finished", "kind"),
    [
        (TODAY, False, Kind.DAILY),
        (TODAY, True, Kind.CHALLENGE),
        (TOMORROW, False, Kind.LATE),
        (YESTERDAY, False, Kind.CHALLENGE),
    ],
)
def test_a_link_is_the_daily_once_it_is_out_and_before_it_is_finished(today, finished, kind):
    lobby, link = Device().on(today), friends_link()
    if finished:
        play(lobby.daily(TODAY))
    session = play(lobby.challenge(link), 1)
    assert (session.game.kind, session.game.rival) == (kind, link.record.actions)
    assert lobby.challenge(link).save == lobby.store.load(session.slot) == session.save


def test_listing_writes_nothing_and_no_game_under_way_is_replayed(monkeypatch):
    storage = Moody()
    lobby = Device(storage=storage)
    begun = [play(lobby.daily(TODAY - timedelta(n)), 2) for n in (2, 3)]
    begun.insert(0, play(lobby.free(PUB, "easy"), 2))
    play(lobby.free(PUB, "medium"))
    lobby.daily(TODAY - timedelta(4))
    lobby, before = Device(storage=storage), dict(storage.items)
    replayed, end = [], Record.end
    monkeypatch.setattr(Record, "end", lambda record: replayed.append(record) or end(record))
    assert list(lobby.under_way().items()) == [(tab.slot, tab.save) for tab in begun]
    assert (storage.items, replayed) == (before, [])
    lobby.tidy()
    assert lobby.store.slots() == sorted(tab.slot for tab in begun)
    assert not {*replayed} & {tab.game.record for tab in begun}


def test_a_daily_whose_result_found_no_room_counts_after_a_reload():
    storage = Moody()
    play(Device(storage=storage).daily(TODAY))
    lobby = Device(storage=Moody({k: v for k, v in storage.items.items() if "/game/" in k}))
    lobby.on(TOMORROW).tidy()
    assert (lobby.store.streak(TOMORROW), lobby.under_way()) == (1, {})


def test_playing_again_deals_a_new_game_and_loses_none():
    lobby = Device()
    old = play(lobby.free(PUB, "easy"), 1)
    address = lobby.table(PUB, (Player(), Player("easy-1"), Player("easy-1")))
    result = play(lobby.find(address.removeprefix("game/"))).close()
    games = {lobby.rematch(result): None for _ in range(2)}
    assert len({lobby.store.load(address).game.record.seed for address in games}) == 2
    assert not any(touched(lobby.store.load(address)) for address in games)
    assert lobby.under_way().keys() == {old.slot, *games}
    assert lobby.rematch(play(old).close()) == old.slot
    assert not touched(lobby.free(PUB, "easy").save)


def test_giving_up_spares_another_tabs_new_game():
    lobby = Device()
    old = lobby.free(PUB, "easy")
    lobby.give_up(old.slot, old.game.id)
    assert lobby.under_way() == {}
    new = lobby.free(PUB, "easy")
    lobby.give_up(old.slot, old.game.id)
    assert lobby.under_way() == {old.slot: new.save}


def test_the_first_game_on_some_dice_is_the_one_compared_unless_it_became_practice():
    phone, laptop, link = Device(), Device("laptop"), friends_link()
    players, record = link.players, link.record
    assert phone.first_game(record, players) is None
    first = play(phone.daily(TODAY)).close()
    second = play(phone.practice(TODAY), way=1).close()
    counted = play(laptop.daily(TODAY), way=3).close()
    send(phone, laptop)
    assert phone.first_game(second.record, players) == phone.first_game(record, players) == first
    assert laptop.first_game(record, players).record == counted.record != first.record
    assert phone.first_game(record, (Player(), *[Player("hard-1")] * 3)) is None


def test_adding_a_preset_renames_nothing_that_is_stored_or_sent(monkeypatch):
    rules = Rules.parse("pub+dice=2")

    def written():
        fields.write_rules.cache_clear()
        storage = Moody()
        lobby = Device(storage=storage)
        lobby.store.now = lambda: 0
        link = link_to(play(lobby.free(rules, "easy")))
        lobby.challenge(link)
        return write_link(link), storage.items

    before = written()
    assert "liarsdice/game/play/pub+dice=2/easy" in before[1]
    monkeypatch.setitem(PRESETS, "quick", rules)
    assert (str(rules), written()) == ("quick", before)
