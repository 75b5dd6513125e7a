"""A live game through reloads, long waits, full storage and failing relays."""

from datetime import timedelta

from liarsdice.store import StorageError
from liarsdice.ui.messages import Refresh
from tests.ui.driver import Tab
from tests.ui.party import RELAYS, Party, news
from tests.ui.relays import Event


def test_a_reload_and_a_second_tab_keep_the_seat_and_the_dice():
    party = Party()
    party.started("Ann", "Ben", dice=5)
    party.step()
    hand = party.mover.hand
    first = party.reload(party.mover)
    assert (first.phase, first.hand) == ("your-turn", hand)
    second = party.tab(first.address, first.storage)
    before = party.events
    first.click("Bid")
    second.click("Liar!")
    party.wait()
    assert party.events <= before + 2
    assert first.text(css="stage") == second.text(css="stage")
    assert first.phase == "waiting"
    party.close(second)
    party.play_out()
    assert "stopped" not in first.text()


def test_turns_can_be_hours_apart_and_the_game_is_on_the_menu():
    party = Party()
    ann, ben = party.started("Ann", "Ben", dice=1)
    party.close(ann)
    party.close(ben)
    for storage in [ann.storage, ben.storage] * 12:
        party.seconds += 3 * 3600
        tab = party.tab("", storage)
        if tab.control("Live with"):
            party.press(tab, "Live with")
            while tab.phase in ("your-turn", "reveal"):
                party.step()
        party.close(tab)
    assert [len(tab.store.recent(9)) for tab in (ann, ben)] == [1, 1]
    assert Tab("", ann.storage).control("Live with") is None


def test_play_goes_on_while_any_one_relay_will_have_it():
    party = Party()
    party.relays.limit(RELAYS[0], 8)
    ann, _ = party.started("Ann", "Ben")
    party.relays.kill(RELAYS[1])
    party.step()
    party.relays.refuse_all()
    mover = party.mover
    party.step()
    assert "Every relay is refusing" in news(mover)
    party.relays.refuse_all(None)
    party.wait(200)
    party.play_out()
    assert ann.control("Rematch")


def test_a_move_that_cannot_be_stored_is_not_sent(monkeypatch):
    def refuse(*_):
        raise StorageError("full")

    party = Party()
    party.started("Ann", "Ben")
    mover, before = party.mover, party.events
    with monkeypatch.context() as patch:
        patch.setattr(mover.storage, "set", refuse)
        party.press(mover, "Bid")
    assert (party.events, mover.phase) == (before, "your-turn")
    assert "storage is blocked or full" in news(mover)
    party.play_out()


def test_the_menu_asks_for_a_move_that_was_never_sent_and_forgets_an_idle_table():
    party = Party()
    party.started("Ann", "Ben")
    mover = party.mover
    mover.carrier.cut()
    party.press(mover, "Bid", "Menu")
    assert "Your turn" in mover.text(css="list")
    for days, listed in [(59, True), (2, False)]:
        mover.clock.day += timedelta(days)
        mover.send(Refresh())
        assert bool(mover.control("Live with")) == bool(mover.store.tables.all()) == listed


def test_strangers_with_the_link_cannot_crowd_out_a_player():
    party = Party()
    ann, ben = party.started("Ann", "Ben")
    party.until(lambda: ann.phase == "reveal")
    party.close(ben)
    for name in RELAYS:
        held = party.relays[name].events
        join = next(event for event in held if b"/join/" in bytes.fromhex(event.message))
        held += [Event(join.date + 9, *join[1:3], f"{n:064x}", join.message) for n in range(90)]
    ben = party.tab(party.link, ben.storage)
    watcher = party.guest("Cy")
    assert (ben.phase, watcher.text(css="titles")) == ("reveal", "Live table Round 1 · Connected")
    party.play_out()


def test_a_game_that_relays_have_lost_stays_on_the_menu_and_comes_back():
    party = Party()
    ann, ben = party.started("Ann", "Ben")
    for tab in (ann, ben):
        party.close(tab)
    for name in RELAYS:
        party.relays.revive(name, empty=True)
    party.close(party.tab(party.link, ben.storage))
    assert Tab("", ben.storage).control("Live with Ann")
    for name in RELAYS:
        party.relays.revive(name, empty=True)
    assert "may have expired" in party.tab(party.link, ann.storage).text()
    party.tab(party.link, ben.storage)
    party.play_out()
