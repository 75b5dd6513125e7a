"""A restore keeps both sides of every clash, says what became of each, and can be followed."""

from itertools import permutations, product
from random import Random

import pytest

from liarsdice.formats import FormatError
from liarsdice.games import Kind, extends, home
from liarsdice.play.upkeep import under_way
from liarsdice.store import Fate, Side, StorageError
from tests.play.devices import PUB, TODAY, TOMORROW, Device, followed, play, send, state
from tests.store.samples import Moody

LOOKED, BEGUN, FURTHER, DONE = 0, 1, 2, 999


def at_daily(name, moves, way=0, today=TODAY, storage=None):
    lobby = Device(name, storage).on(today)
    return lobby, play(lobby.daily(TODAY), moves, way)


def at_pub(name, moves):
    lobby = Device(name)
    return lobby, play(lobby.free(PUB, "easy"), moves)


def told(imported):
    return [(clash.side, clash.fate) for clash in imported.clashes]


def holdings(lobby):
    """The moves of each game under way, and of each result."""
    games = [save.game.record for save in under_way(lobby.store, TODAY).values()]
    return sorted(games, key=repr), sorted((r.record for r in lobby.store.recent(99)), key=repr)


def test_a_table_that_was_only_opened_gives_way():
    (here, tab), (there, theirs) = at_pub("here", LOOKED), at_pub("there", BEGUN)
    imported = send(there, here)
    assert (imported.games, told(imported)) == (1, [(Side.HERE, Fate.GAVE_WAY)])
    assert here.under_way() == {theirs.slot: theirs.save}
    assert state(followed(tab)) == state(theirs)


def test_two_games_at_one_table_are_both_kept_and_go_on_being_the_same_two():
    (here, mine), (there, tab) = at_pub("here", BEGUN), at_pub("there", BEGUN)
    (clash,) = send(there, here).clashes
    assert clash == (tab.game, Side.BACKUP, Fate.MOVED, home(tab.game))
    assert here.under_way() == {mine.slot: mine.save, clash.address: tab.save}
    further = play(tab, 1)
    assert send(there, here)[:3] == (0, 1, ())
    assert here.at(clash.address).save == further.save
    play(here.at(clash.address))
    assert told(send(here, there)) == [(Side.HERE, Fate.FINISHED)]
    assert holdings(here) == holdings(there)


def test_a_daily_under_way_goes_on_as_practice_beside_a_finished_one():
    (here, tab), (there, done) = at_daily("here", BEGUN), at_daily("there", DONE, way=1)
    (clash,) = send(there, here).clashes
    assert clash[:3] == (tab.game, Side.HERE, Fate.PRACTICE)
    session = followed(tab)
    assert (session.slot, session.game.kind) == (clash.address, Kind.PRACTICE)
    assert session.sight(0) == tab.sight(0)
    assert here.under_way() == {session.slot: session.save}
    session = play(session)
    assert here.store.result(session.game.id).record == session.game.record
    assert state(followed(tab)) == state(session)
    assert here.store.daily(TODAY) == done.close()


def test_a_daily_under_way_in_the_backup_comes_as_practice_only_once():
    (here, _), (there, theirs) = at_daily("here", DONE), at_daily("there", BEGUN, way=1)
    (clash,) = send(there, here).clashes
    assert clash[:3] == (theirs.game, Side.BACKUP, Fate.PRACTICE)
    for moves in (1, DONE):
        play(here.at(clash.address), moves)
        assert not send(there, here).changed


def test_a_daily_that_was_finished_from_the_same_moves_is_told_as_finished():
    (here, tab), (there, done) = at_daily("here", BEGUN), at_daily("there", DONE)
    assert told(send(here, there)) == [(Side.BACKUP, Fate.FINISHED)]
    assert told(send(there, here)) == [(Side.HERE, Fate.FINISHED)]
    assert state(followed(tab)) == state(done)


@pytest.mark.parametrize("caught_up", [True, False])
def test_a_clashing_result_is_told_and_its_tab_keeps_its_own_moves(caught_up):
    (here, tab), (there, _) = at_daily("here", DONE, 0, TOMORROW), at_daily("there", DONE, way=1)
    mine = here.store.daily(TODAY)
    (clash,) = send(there, here).clashes
    assert clash[:3] == (mine, Side.HERE, Fate.PRACTICE)
    session = followed(tab) if caught_up else tab
    result = session.close()
    assert session.slot == home(result) == clash.address
    assert here.store.result(result.id) == result
    assert result.record == session.game.record == mine.record


@pytest.mark.parametrize(
    "route",
    [lambda _, tab: followed(tab), lambda here, _: here.tidy(), lambda here, _: here.daily(TODAY)],
    ids=["open tab", "menu", "address"],
)
def test_a_game_left_beside_another_result_by_an_older_release_goes_on_as_practice(route):
    (here, tab), (there, _) = at_daily("here", BEGUN), at_daily("there", DONE, way=1)
    here.store.finish(there.store.daily(TODAY))
    route(here, tab)
    ((slot, save),) = here.under_way().items()
    assert (save.game.kind, save.game.record) == (Kind.PRACTICE, tab.game.record)
    assert state(followed(tab)) == state(here.at(slot))


STATES = list(product([LOOKED, BEGUN, FURTHER, DONE], [TODAY, TOMORROW]))


@pytest.mark.parametrize(
    ("mine", "theirs", "way"),
    list(product(STATES, STATES, [0, 1])),
)
def test_any_two_attempts_at_a_daily(mine, theirs, way):
    here, tab = at_daily("here", mine[0], 0, mine[1])
    there, other_tab = at_daily("there", theirs[0], way, theirs[1])
    send(there, here)
    assert not send(there, here).changed
    send(here, there)
    assert not (send(there, here).changed or send(here, there).changed)
    assert holdings(here) == holdings(there)

    played = [side for side in (mine, theirs) if side[0]]
    assert sum(map(len, holdings(here))) == (len(played) if way else 1) or not played
    for lobby, before in ((here, tab), (there, other_tab)):
        after = followed(before)
        assert lobby.at(after.slot).save == after.save
        moves = before.game.record.actions
        assert after.game.record.actions[: len(moves)] == moves
        result = lobby.store.result(after.game.id)
        assert result is None or result.record == after.game.record
        on_the_day = any(day == TODAY for _, day in played)
        kind = lobby.on(TOMORROW).daily(TODAY).game.kind
        assert kind is (Kind.DAILY if on_the_day else Kind.LATE)


class Failing(Moody):
    """Takes so many writes, and then none."""

    left = 10**6

    def _note(self, *call):
        if call[0] in ("set", "remove"):
            self.left -= 1
            if self.left < 0:
                raise StorageError


@pytest.mark.parametrize("moves", [BEGUN, DONE])
def test_a_restore_that_fails_part_way_loses_nothing_and_says_whether_it_changed_anything(moves):
    there, _ = at_daily("there", moves, way=1)
    play(there.free(PUB, "easy"))
    reports = []
    for writes in range(20):
        storage = Failing()
        here, mine = at_daily("here", moves, 0, TOMORROW, storage)
        before, storage.left = dict(storage.items), writes
        try:
            send(there, here)
            break
        except FormatError as error:
            reports.append(error.changed)
            assert error.changed == (storage.items != before)
        reloaded = Device(storage=Moody(storage.items))
        assert mine.game.record in sum(holdings(reloaded), [])  # noqa: RUF017
    assert reports[:2] == [False, True]
    assert len(reports) < 20


def test_storage_is_empty_until_a_person_has_moved():
    lobby, tab = at_daily("here", LOOKED)
    lobby.store.set_setting("theme", "dark")
    assert lobby.store.is_empty()
    tab = play(tab, 1)
    assert not lobby.store.is_empty()
    play(tab)
    lobby.tidy()
    assert (lobby.store.slots(), lobby.store.is_empty()) == ([], False)


@pytest.mark.parametrize("seed", range(200, 220))
def test_however_three_devices_play_and_restore_no_move_is_lost_and_they_come_to_agree(seed):
    chance, lobbies, made = Random(seed), [Device(name) for name in "abc"], []
    for _ in range(12):
        lobby, other = chance.sample(lobbies, 2)
        if chance.random() < 0.4:
            send(other, lobby)
            assert not send(other, lobby).changed
            continue
        lobby.on(chance.choice([TODAY, TOMORROW]))
        tabs = [lobby.daily(TODAY), lobby.free(PUB, "easy")]
        tabs += map(lobby.at, lobby.under_way())
        moves = chance.choice([BEGUN, BEGUN, DONE])
        made.append(play(chance.choice(tabs), moves, chance.randrange(3)).game.record)
        lobby.tidy()
    for source, target in [*permutations(lobbies, 2)] * 2:
        send(source, target)
    assert not any(send(*pair).changed for pair in permutations(lobbies, 2))
    for lobby in lobbies:
        games, results = holdings(lobby)
        assert all(any(extends(kept, record) for kept in games + results) for record in made)
