"""Games against `hard-1`, now that Hard is `hard-2`."""

from liarsdice.games import Player
from tests.ui.driver import Tab

SLOT = "play/pub+dice=2/hard"


def begun_before(monkeypatch):
    with monkeypatch.context() as then:
        then.setattr("liarsdice.play.free.LEVELS", {"hard": "hard-1"})
        return Tab(SLOT).play_until("reveal")


def test_a_game_goes_on_against_the_hard_that_began_it_and_the_next_meets_the_new_one(monkeypatch):
    tab = begun_before(monkeypatch).reload().play_out()
    assert tab.store.recent(1)[0].players[1:] == (Player("hard-1"),) * 3
    tab.click("Play again")
    assert (tab.address, tab.saved.game.players[1:]) == (SLOT, (Player("hard-2"),) * 3)


def test_either_hard_waits_for_its_code(monkeypatch):
    for storage in (None, begun_before(monkeypatch).storage):
        assert "Could not load" in Tab(SLOT, storage, lacks="players").text()
