"""A restore keeps both sides of every clash, says what became of each, and can be followed."""

from itertools import permutations, product
from random import Random

import pytest
from liarsdice.saves import Fate, FormatError, Kind, Side, StorageError, home
from liarsdice.saves.entries import extends

from tests.play.devices import PUB, TODAY, TOMORROW, device, play, send
from tests.saves.samples import Moody

LOOKED, BEGUN, FURTHER, DONE = 0, 1, 2, 999


def at_daily(name, moves, way=0, today=TODAY, storage=None):
    lobby = device(name, storage)
    return lobby, play(lobby, lobby.daily(TODAY, today), moves, way)


def at_pub(name, moves):
    lobby = device(name)
    return lobby, play(lobby, lobby.free(PUB, "easy", TODAY), moves)


def told(imported):
    return [(clash.side, clash.fate) for clash in imported.clashes]


def opened(lobby, address):
    return lobby.find(address, address.rpartition("/")[2])


def holdings(lobby):
    """The moves of each game under way, and of each result."""
    games = [game.record for game in lobby.under_way(TODAY).values()]
    return sorted(games, key=repr), sorted((r.record for r in lobby.store.recent(99)), key=repr)


def test_a_table_that_was_only_opened_gives_way():
    (here, tab), (there, (slot, theirs)) = at_pub("here", LOOKED), at_pub("there", BEGUN)
    imported = send(there, here)
    assert (imported.games, told(imported)) == (1, [(Side.HERE, Fate.GAVE_WAY)])
    assert here.under_way(TODAY) == {slot: theirs.game}
    assert here.follow(*tab, TODAY) == (slot, theirs)


def test_two_games_at_one_table_are_both_kept_and_go_on_being_the_same_two():
    (here, (slot, mine)), (there, tab) = at_pub("here", BEGUN), at_pub("there", BEGUN)
    (clash,) = send(there, here).clashes
    assert clash == (tab[1].game, Side.BACKUP, Fate.MOVED, home(tab[1].game))
    assert here.under_way(TODAY) == {slot: mine.game, clash.address: tab[1].game}
    _, further = play(there, tab, 1)
    assert send(there, here)[:3] == (0, 1, ())
    assert opened(here, clash.address) == further
    play(here, (clash.address, further))
    assert told(send(here, there)) == [(Side.HERE, Fate.FINISHED)]
    assert holdings(here) == holdings(there)


def test_a_daily_under_way_goes_on_as_practice_beside_a_finished_one():
    (here, tab), (there, (_, done)) = at_daily("here", BEGUN), at_daily("there", DONE, way=1)
    (clash,) = send(there, here).clashes
    assert clash[:3] == (tab[1].game, Side.HERE, Fate.PRACTICE)
    slot, sitting = here.follow(*tab, TODAY)
    assert (slot, sitting.game.kind, sitting.match) == (clash.address, Kind.PRACTICE, tab[1].match)
    assert here.under_way(TODAY) == {slot: sitting.game}
    _, sitting = play(here, (slot, sitting))
    assert here.store.result(sitting.game.id).record == sitting.game.record
    assert here.follow(*tab, TODAY) == (slot, sitting)
    assert here.store.daily(TODAY) == done.result()


def test_a_daily_under_way_in_the_backup_comes_as_practice_only_once():
    (here, _), (there, (_, theirs)) = at_daily("here", DONE), at_daily("there", BEGUN, way=1)
    (clash,) = send(there, here).clashes
    assert clash[:3] == (theirs.game, Side.BACKUP, Fate.PRACTICE)
    for moves in (1, DONE):
        play(here, (clash.address, opened(here, clash.address)), moves)
        assert not send(there, here).changed


def test_a_daily_that_was_finished_from_the_same_moves_is_told_as_finished():
    (here, tab), (there, done) = at_daily("here", BEGUN), at_daily("there", DONE)
    assert told(send(here, there)) == [(Side.BACKUP, Fate.FINISHED)]
    assert told(send(there, here)) == [(Side.HERE, Fate.FINISHED)]
    assert here.follow(*tab, TODAY) == done


def test_a_clashing_result_is_told_and_its_tab_keeps_its_own_moves():
    (here, tab), (there, _) = at_daily("here", DONE, 0, TOMORROW), at_daily("there", DONE, way=1)
    (clash,) = send(there, here).clashes
    assert clash[:3] == (tab[1].result(), Side.HERE, Fate.PRACTICE)
    slot, sitting = here.follow(*tab, TOMORROW)
    assert slot == clash.address
    assert here.store.result(sitting.game.id).record == sitting.game.record == tab[1].game.record


def test_a_game_left_beside_another_result_by_the_first_release_goes_on_as_practice():
    there, _ = at_daily("there", DONE, way=1)
    for route in ("follow", "tidy", "daily"):
        here, tab = at_daily("here", BEGUN)
        here.store.finish(there.store.daily(TODAY))
        getattr(here, route)(*{"follow": tab, "tidy": (), "daily": (TODAY,)}[route], TODAY)
        ((slot, game),) = here.under_way(TODAY).items()
        assert (game.kind, game.record) == (Kind.PRACTICE, tab[1].game.record)
        assert here.follow(*tab, TODAY) == (slot, opened(here, slot))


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

    played = [state for state in (mine, theirs) if state[0]]
    assert sum(map(len, holdings(here))) == (len(played) if way else 1) or not played
    for lobby, (slot, before), state in ((here, tab, mine), (there, other_tab, theirs)):
        slot, after = lobby.follow(slot, before, state[1])
        assert opened(lobby, slot) == after
        moves = before.game.record.actions
        assert after.game.record.actions[: len(moves)] == moves
        result = lobby.store.result(after.game.id)
        assert result is None or result.record == after.game.record
        on_the_day = any(day == TODAY for _, day in played)
        kind = lobby.daily(TODAY, TOMORROW)[1].game.kind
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
    play(there, there.free(PUB, "easy", TODAY))
    reports = []
    for writes in range(20):
        storage = Failing()
        here, (_, mine) = at_daily("here", moves, 0, TOMORROW, storage)
        before, storage.left = dict(storage.items), writes
        try:
            send(there, here)
            break
        except FormatError as error:
            reports.append(error.changed)
            assert error.changed == (storage.items != before)
        reloaded = device(storage=Moody(storage.items))
        assert mine.game.record in sum(holdings(reloaded), [])  # noqa: RUF017
    assert reports[:2] == [False, True]
    assert len(reports) < 20


def test_storage_is_empty_until_a_person_has_moved():
    lobby, tab = at_daily("here", LOOKED)
    lobby.store.set_setting("theme", "dark")
    assert lobby.store.is_empty()
    tab = play(lobby, tab, 1)
    assert not lobby.store.is_empty()
    play(lobby, tab)
    lobby.tidy(TODAY)
    assert (lobby.store.slots(), lobby.store.is_empty()) == ([], False)


@pytest.mark.parametrize("seed", range(200, 220))
def test_however_three_devices_play_and_restore_no_move_is_lost_and_they_come_to_agree(seed):
    chance, lobbies, made = Random(seed), [device(name) for name in "abc"], []
    for _ in range(12):
        lobby, other = chance.sample(lobbies, 2)
        if chance.random() < 0.4:
            send(other, lobby)
            assert not send(other, lobby).changed
            continue
        today = chance.choice([TODAY, TOMORROW])
        tabs = [lobby.daily(TODAY, today), lobby.free(PUB, "easy", today)]
        tabs += [(slot, opened(lobby, slot)) for slot in lobby.under_way(today)]
        moves = chance.choice([BEGUN, BEGUN, DONE])
        made.append(play(lobby, chance.choice(tabs), moves, chance.randrange(3))[1].game.record)
        lobby.tidy(today)
    for source, target in [*permutations(lobbies, 2)] * 2:
        send(source, target)
    assert not any(send(*pair).changed for pair in permutations(lobbies, 2))
    for lobby in lobbies:
        games, results = holdings(lobby)
        assert all(any(extends(kept, record) for kept in games + results) for record in made)
