"""A game that is stored as it goes: reloads, other tabs, its result, and playing out the rest."""

from dataclasses import replace

import pytest

from liarsdice.games import Kind, Player, Save, extends, home
from tests.play.devices import PUB, TODAY, Device, followed, play, send, state
from tests.store.samples import SCORES, Moody


def lost_daily(name="phone", storage=None, way=0):
    """A device, and its result of a daily in which computer players are still in."""
    lobby = Device(name, storage)
    result = play(lobby.daily(TODAY), way=way).close()
    assert result.record.end().table.winner is None
    return lobby, result


def watched(lobby, result, moves=999):
    session = lobby.at(lobby.play_out(result))
    assert session.shown.watching and not session.over
    while moves and not session.over:
        assert not session.catch_up()
        if session.table.reveal:
            session.dismiss()
        else:
            moves -= session.prompt()
    return session


def test_a_reload_after_any_step_finds_it_and_the_result_counts_from_the_deciding_call():
    storage = Moody()
    lobby = Device(storage=storage)
    session = lobby.daily(TODAY)
    while not session.over:
        if session.table.reveal:
            session.dismiss()
        elif not session.prompt():
            if session.hinted:
                session.play(session.sight(0).view().legal_actions()[-1])
            else:
                session.take_hint(coach=False)
        reloaded = Device(storage=storage).daily(TODAY)
        assert (reloaded.save, reloaded.sight(0)) == (session.save, session.sight(0))
        assert bool(lobby.store.daily(TODAY)) == session.decided
    assert session.close().hints == session.shown.hints > 0


def test_catching_up_reads_two_keys_unless_another_tab_has_moved():
    storage = Moody()
    lobby = Device(storage=storage)
    play(lobby.free(PUB, "medium"))
    tab = play(lobby.free(PUB, "easy"), 1)
    storage.calls.clear()
    assert not tab.catch_up()
    assert [call[0] for call in storage.calls] == ["get", "get"]
    other = play(Device("other", storage).free(PUB, "easy"), 2)
    assert tab.catch_up()
    assert (state(tab), tab.sight(0)) == (state(other), other.sight(0))


def test_closing_frees_a_slot_that_is_not_the_games_home():
    lobby = Device()
    with pytest.raises(ValueError, match="not over"):
        lobby.free(PUB, "easy").close()
    session = play(lobby.free(PUB, "easy"))
    result = session.close()
    assert (lobby.store.slots(), lobby.store.result(result.id)) == ([], result)
    new = lobby.free(PUB, "easy")
    assert session.close() == lobby.find(result.id).close() == result
    assert lobby.under_way() == {session.slot: new.save}
    assert lobby.find("0badcafe") is None


def test_a_game_among_friends_counts_when_the_last_of_them_is_out():
    lobby = Device()
    result = play(
        lobby.at(lobby.table(PUB, (Player(name="Ann"), Player(), Player("easy-1"))))
    ).close()
    places = result.record.end().table.places
    assert (result.kind, result.place, all(places[:2])) == (Kind.FRIENDS, places[0], True)


def test_closing_gives_the_record_even_if_the_store_has_let_it_go():
    lobby = Device()
    session = play(lobby.free(PUB, "easy"))
    lobby.store.history.amend(session.game, "trim", lambda old: replace(old, record=None))
    assert session.close().record == session.game.record


def test_the_standings_of_a_game_that_was_played_out_are_kept():
    storage = Moody()
    lobby, result = lost_daily(storage=storage)
    lobby.store.set_scores(result, SCORES)
    later = play(lobby.free(PUB, "easy")).close()
    whole = watched(lobby, result).close()
    assert all(whole.record.end().table.places)
    assert whole == replace(result, record=whole.record, scores=SCORES)
    lobby.tidy()
    reloaded = Device(storage=storage)
    assert (reloaded.store.slots(), reloaded.store.recent(9)) == ([], [later, whole])
    assert reloaded.daily(TODAY).close() == whole


def test_a_game_left_half_played_out_keeps_its_result_and_can_be_played_out_again():
    lobby, result = lost_daily()
    tab = watched(lobby, result, moves=3)
    assert (lobby.daily(TODAY).save, lobby.under_way()) == (tab.save, {})
    lobby.tidy()
    assert (lobby.store.slots(), lobby.daily(TODAY).close()) == ([], result)
    whole = watched(lobby, result).close()
    lobby.tidy()
    assert not tab.catch_up()
    assert play(tab).close() == whole == lobby.store.daily(TODAY)


def test_a_tab_that_has_not_seen_the_rest_played_out_does_not_undo_it():
    lobby, result = lost_daily()
    stale = lobby.daily(TODAY)
    whole = watched(lobby, result).close()
    lobby.tidy()
    # The first release does just this: it saves what it holds, and counts it.
    lobby.store.save(home(result), Save(stale.game, stale.shown._replace(watching=True)))
    assert lobby.store.finish(result) == stale.close() == followed(stale).close() == whole
    assert (lobby.store.slots(), lobby.store.recent(9)) == ([], [whole])


@pytest.mark.parametrize("moves", [3, 999], ids=["half", "all"])
def test_a_backup_carries_the_rest_of_a_game_as_the_same_game(moves):
    (phone, result), laptop = lost_daily(), Device("laptop")
    send(phone, laptop)
    watched(phone, result, moves)
    kept = phone.store.daily(TODAY)
    for source, target in ((laptop, phone), (phone, laptop)):
        assert send(source, target)[:3] == (0, 0, ())
        assert (target.store.recent(9), target.under_way()) == ([kept], {})
    assert (kept == result) == (moves == 3)


def test_playing_out_a_result_that_is_practice_elsewhere_does_not_double_it():
    (phone, mine), (laptop, theirs) = lost_daily(), lost_daily("laptop", way=1)
    send(phone, laptop)
    watched(phone, mine)
    for source, target in ((laptop, phone), (phone, laptop)) * 2:
        send(source, target)
    for lobby in (phone, laptop):
        second, first = lobby.store.recent(9)
        assert extends(first.record, mine.record) and second.record == theirs.record
