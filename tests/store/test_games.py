"""Games under way: reloads, and two tabs."""

from dataclasses import replace

import pytest

from liarsdice.engine import Record
from liarsdice.games import Kind
from liarsdice.store import Store
from tests.store.samples import SLOT, daily, game, played


def test_a_reload_after_any_move_resumes_exactly_there(storage, store):
    for moves, state in enumerate(played().states()):
        now = game(
            moves, reveals=max(len(state.finished) - 1, 0), hints=moves // 9, hinted_at=moves - 1
        )
        store.save(SLOT, now)
        assert Store(storage).load(SLOT) == now


def test_any_number_can_be_under_way(storage, store):
    games = {f"table/{n:08x}": game(n, id=f"{n:08x}", kind=Kind.FRIENDS) for n in range(70)}
    games[SLOT] = game()
    for slot, one in games.items():
        store.save(slot, one)
    assert store.slots() == sorted(games)
    assert {slot: store.load(slot) for slot in games} == games
    for slot in games:
        store.drop(slot)
    assert (store.slots(), store.load(SLOT), storage.items) == ([], None, {})


def test_a_game_is_not_replayed_until_another_tab_changes_it(storage, store, monkeypatch):
    replays, replay = [], Record.end
    monkeypatch.setattr(Record, "end", lambda record: replays.append(1) or replay(record))
    for moves in range(60):
        mine = game(moves)
        store.save(SLOT, mine)
        assert store.load(SLOT) == mine
    assert not replays
    Store(storage).save(SLOT, game(61))
    replays.clear()
    assert store.load(SLOT) == store.load(SLOT) == game(61)
    assert len(replays) == 1


@pytest.mark.parametrize("stale", [game(3), game(9, way=1), game(12, way=1)])
def test_a_stale_tab_neither_rewinds_nor_replaces_moves(storage, store, stale):
    store.save(SLOT, game(0))
    Store(storage).save(SLOT, game(9))
    store.save(SLOT, stale)
    assert store.load(SLOT) == Store(storage).load(SLOT) == game(9)


def test_a_stale_tab_forgets_no_reveal_hint_coach_or_rival(storage, store):
    used = game(30, reveals=2, hints=3, hinted_at=30, coached=True, rival=played(way=1).actions)
    Store(storage).save(SLOT, used)
    store.save(SLOT, game(31, kind=Kind.LATE))
    assert store.load(SLOT) == (replace(used.game, record=game(31).game.record), used.shown)


def test_a_stale_tab_does_not_reopen_a_finished_game(storage, store):
    store.save(SLOT, game(3))
    other = Store(storage)
    other.finish(daily())
    other.drop(SLOT)
    store.save(SLOT, game(4))
    assert (store.load(SLOT), store.slots()) == (None, [])


def test_a_finished_game_can_be_played_out(store):
    store.finish(replace(daily(), record=game(40).game.record))
    store.save(SLOT, game(41, watching=True))
    assert store.load(SLOT) == game(41, watching=True)


def test_a_new_game_replaces_the_one_in_its_slot(store):
    store.save("play/pub/easy", game(9, id="0000000a", kind=Kind.FREE))
    store.save("play/pub/easy", game(0, id="0000000b", kind=Kind.FREE))
    assert store.load("play/pub/easy").game.id == "0000000b"


def test_settings(storage, store):
    other = Store(storage)
    assert store.setting("theme") is None
    store.set_setting("theme", "light")
    other.set_setting("table/last", "pub+dice=3\n李")
    other.set_setting("theme", "dark")
    store.set_setting("the", "")
    names = ["theme", "table/last", "the"]
    assert list(map(Store(storage).setting, names)) == ["dark", "pub+dice=3\n李", ""]


def test_all_settings_come_in_a_dict_of_their_own(storage, store):
    store.set_setting("theme", "light")
    store.settings()["theme"] = "changed by the caller"
    Store(storage).set_setting("pace", "brisk")
    assert store.settings() == {"theme": "light", "pace": "brisk"}
