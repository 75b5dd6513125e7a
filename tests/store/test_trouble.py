"""Storage that is blocked, full, damaged, or written by a later release."""

from dataclasses import replace
from datetime import timedelta
from itertools import count

import pytest

from liarsdice.formats import Problem
from liarsdice.formats.entries import write_save
from liarsdice.formats.envelope import write_line
from liarsdice.formats.results import write_result
from liarsdice.games import Kind
from liarsdice.rules import Call
from liarsdice.store import Store, export_backup, import_backup
from tests.store.samples import SCORES, SLOT, TODAY, Moody, daily, free, game, played, statistics_of

YESTERDAY = TODAY - timedelta(1)
GAME_KEY, DAILIES_KEY = f"liarsdice/game/{SLOT}", "liarsdice/played/daily/2026-12"
ILLEGAL = replace(played(), actions=(Call.LIAR,))


def play_a_day(store):
    store.set_setting("theme", "dark")
    for moves in range(5):
        store.save(SLOT, game(moves))
        assert store.load(SLOT) == game(moves)
    assert SLOT in store.slots()
    store.finish(daily())
    store.drop(SLOT)
    store.set_scores(daily(), SCORES)


def has_that_day(store):
    found = store.setting("theme"), store.slots(), store.daily(TODAY), store.recent(1)
    return found == ("dark", [], daily(scores=SCORES), [daily(scores=SCORES)])


@pytest.mark.parametrize("trouble", [{"blocked": True}, {"room": 0}], ids=["blocked", "full"])
def test_the_game_plays_on_and_is_saved_when_storage_recovers(trouble):
    storage = Moody(**trouble)
    store = Store(storage)
    play_a_day(store)
    assert has_that_day(store)
    assert (store.saving, storage.items, statistics_of(store, TODAY).streak) == (False, {}, 1)

    elsewhere = Store(Moody())
    import_backup(elsewhere, export_backup(store))
    assert has_that_day(elsewhere)

    storage.blocked, storage.room = False, None
    store.set_setting("sound", "on")
    assert store.saving
    assert has_that_day(Store(storage))


def test_blocked_storage_is_known_before_any_move():
    assert (Store(Moody(blocked=True)).saving, Store(Moody()).saving) == (False, True)


def test_what_was_read_before_storage_was_blocked_is_still_there(storage, store):
    store.finish(daily(YESTERDAY))
    storage.blocked = True
    store.finish(daily())
    assert (statistics_of(store, TODAY).dailies.played, store.streak(TODAY)) == (2, 2)


def test_however_little_room_is_left_a_reload_finds_the_game_or_its_result():
    before = Moody()
    Store(before).finish(daily(YESTERDAY))
    Store(before).save(SLOT, game(0))
    saved = set()
    for spare in range(0, 500, 10):
        storage = Moody(before.items, room=before.used() + spare)
        store = Store(storage)
        play_a_day(store)
        saved.add(store.saving)
        reloaded = Store(storage)
        assert reloaded.daily(YESTERDAY) == daily(YESTERDAY)
        assert reloaded.load(SLOT) or reloaded.daily(TODAY)
        assert has_that_day(reloaded) == store.saving
    assert saved == {False, True}


def test_giving_up_games_makes_room_for_a_result_that_was_waiting(storage, store):
    games = {f"game/{n:08x}": game(9, id=f"{n:08x}", kind=Kind.FREE) for n in range(8)}
    for slot, one in {**games, SLOT: game(0)}.items():
        store.save(slot, one)
    storage.room = storage.used()
    play_a_day(store)
    store.save("game/00000007", game(40, id="00000007", kind=Kind.FREE))
    for slot in reversed(games):
        store.drop(slot)
        reloaded = Store(Moody(storage.items))
        assert reloaded.load(slot) is None
        assert reloaded.load(SLOT) or reloaded.daily(TODAY)
    assert store.saving
    assert has_that_day(Store(storage))


@pytest.mark.parametrize("dropped", [True, False])
def test_a_new_game_does_not_replace_one_whose_result_is_waiting(storage, store, dropped):
    old = game(60, id="00000001", kind=Kind.FREE)
    store.save("play/pub/easy", old)
    storage.room = storage.used()
    store.finish(free(1))
    if dropped:
        store.drop("play/pub/easy")
    for moves in range(2):
        store.save("play/pub/easy", game(moves, id="00000002", kind=Kind.FREE))
    assert Store(storage).load("play/pub/easy") == old


@pytest.mark.parametrize(
    "word", [("spot-on", "poker"), ("spot-on", "pub.dice.9"), ("free", "duel")]
)
@pytest.mark.parametrize("read", [lambda s: statistics_of(s, TODAY), lambda s: s.recent(9)])
def test_a_result_with_a_word_from_a_later_release_is_newer(word, read):
    line = write_line(write_result(free()).replace(*word))
    source = Moody({"liarsdice/played/free/2026-12": line})
    restored, stored = Store(Moody()), Store(Moody(source.items))
    import_backup(restored, export_backup(Store(source)))
    for store in (restored, stored):
        read(store)
        assert store.take_problems() == [Problem.NEWER]
        assert line in store.snapshot().values()


def test_computer_players_from_a_later_release_are_listed_and_counted(store):
    for number, bot in enumerate(["zora", "hard-2", "old-tom"]):
        store.finish(free(number, bots=(bot, bot)))
    assert [level for _, level in statistics_of(store, TODAY).free] == ["zora", "hard", "old-tom"]
    assert (len(store.recent(9)), store.take_problems()) == (3, [])


def test_a_retry_undoes_nothing_that_another_tab_did_meanwhile(storage):
    clock = count(10**9, 60).__next__
    store = Store(storage, clock)
    old = game(1, id="0000000a", kind=Kind.FREE)
    store.save("play/pub/easy", old)
    storage.room = 0
    store.save(SLOT, game(2))
    store.finish(daily(YESTERDAY, place=1))
    store.finish(free(1))
    store.drop("play/pub/easy")

    storage.room = None
    other = Store(storage, clock)
    other.save(SLOT, game(8))
    other.finish(daily(YESTERDAY, place=4))
    other.finish(free(2))
    other.save("play/pub/easy", game(1, id="0000000b", kind=Kind.FREE))

    store.set_setting("sound", "on")
    assert (other.load(SLOT), other.load("play/pub/easy").game.id) == (game(8), "0000000b")
    first, *rest = other.recent(9)
    assert (first, {*rest}) == (free(2), {free(1), daily(YESTERDAY, place=4)})


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("{not ours", Problem.DAMAGED),
        ("two\n\nlines \ud800", Problem.DAMAGED),
        (write_line(write_save(game()))[:-12], Problem.DAMAGED),
        (write_line(write_save(game())).replace("/0/", "/1/", 1), Problem.DAMAGED),
        (write_line("too/few/fields"), Problem.DAMAGED),
        (write_line(write_save(game(record=ILLEGAL))), Problem.DAMAGED),
        (write_line(write_save(game(rival=ILLEGAL.actions))), Problem.DAMAGED),
        (write_line(write_save(game(1, reveals=1))), Problem.DAMAGED),
        ("v2/whatever comes next", Problem.NEWER),
        (write_line(write_save(game()).replace("wild-ones", "poker")), Problem.NEWER),
        (
            write_line(write_save(game()).replace("/daily/", "/duel/") + "/more/fields"),
            Problem.NEWER,
        ),
    ],
    ids="junk lines cut altered fields illegal rival seen newer preset kind".split(),  # noqa: SIM905
)
@pytest.mark.parametrize("first_call", ["load", "save", "drop"])
def test_a_bad_save_is_set_aside_whole_and_told_once(text, problem, first_call):
    storage = Moody({GAME_KEY: text})
    store = Store(storage)
    assert getattr(store, first_call)(SLOT, *[game()] * (first_call == "save")) is None
    store.save(SLOT, game())
    assert (store.take_problems(), store.take_problems()) == ([problem], [])
    reloaded = Store(storage)
    assert (reloaded.load(SLOT), reloaded.take_problems()) == (game(), [])
    assert text in storage.items.values()


def test_a_second_bad_save_does_not_overwrite_the_first(storage, store):
    for text in ("first", "second"):
        storage.items[GAME_KEY] = text
        assert store.slots() == []
    assert sorted(storage.items.values()) == ["first", "second"]


def test_with_no_room_to_set_it_aside_a_bad_save_stays_where_it_is():
    storage = Moody({GAME_KEY: "v2/" + "x" * 500}, room=600)
    before, store = dict(storage.items), Store(storage)
    store.save(SLOT, game())
    assert (store.take_problems(), store.load(SLOT)) == ([Problem.NEWER], game())
    assert (storage.items, store.saving, store.take_problems()) == (before, False, [])


@pytest.mark.parametrize(
    "line",
    [
        write_line(write_result(daily(YESTERDAY))).replace("/2/", "/1/"),
        write_line(write_result(daily(YESTERDAY, place=5))),
        write_line(write_result(replace(daily(YESTERDAY), record=ILLEGAL))),
        "v2/2026-12-24/daily",
    ],
    ids=["altered", "no such place", "illegal", "newer"],
)
def test_one_bad_result_costs_only_itself(storage, store, line):
    store.finish(daily(TODAY - timedelta(2)))
    storage.items[DAILIES_KEY] += "\n" + line
    store.finish(daily())
    assert store.daily(YESTERDAY) is None
    assert (statistics_of(store, TODAY).dailies.played, len(store.take_problems())) == (2, 1)
    assert line in storage.items.values()


def test_the_keys_of_other_sites_are_left_alone():
    theirs = {"game/daily/2026-12-25": "chess", "settings": "{}", "liarsdice2/recent": "?"}
    storage = Moody(theirs)
    store = Store(storage)
    play_a_day(store)
    import_backup(store, export_backup(store))
    assert all(call[1].startswith("liarsdice/") for call in storage.calls if call != ("keys",))
    assert storage.items.items() > theirs.items()


def test_a_line_under_the_wrong_key_does_not_cost_its_original(storage, store):
    store.finish(daily())
    storage.items["liarsdice/played/daily/2026-11"] = storage.items[DAILIES_KEY]
    assert store.month(2026, 11) == {}
    store.finish(daily(YESTERDAY))
    storage.items[DAILIES_KEY] = "\n".join(storage.items[DAILIES_KEY].split("\n")[::-1])
    assert store.daily(TODAY) == daily()


@pytest.mark.parametrize(
    "write",
    [
        lambda store: store.save(SLOT, game(id="not a date")),
        lambda store: store.finish(free(place=4)),
        lambda store: store.set_scores(daily(), replace(SCORES, luck=101)),
    ],
    ids=["game", "result", "scores"],
)
def test_what_could_not_be_read_back_is_not_stored(storage, store, write):
    store.finish(daily())
    before = dict(storage.items)
    with pytest.raises(ValueError, match="outside what its stored format allows"):
        write(store)
    assert storage.items == before
