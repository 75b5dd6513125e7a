"""A live game through reloads, long waits, full storage and failing relays."""

from datetime import timedelta

import pytest

from liarsdice.features.live.public.rooms import Rooms
from liarsdice.store import StorageError
from liarsdice.ui.messages import Refresh
from tests.ui.driver import Tab, backup_of, restored
from tests.ui.party import RELAYS, Party, news
from tests.ui.relays import Event, letters_of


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


def test_a_tab_of_the_last_release_cannot_take_a_seat_away():
    party = Party()
    party.started("Ann", "Ben")
    party.step()
    waiting = next(tab for tab in party.tabs if tab.phase == "waiting")
    items = waiting.storage.items
    # Release 1.1.0 finds today's line unreadable, if it is where that release looks.
    for key in [key for key in items if key.startswith("liarsdice/tables/")]:
        items[key.replace("/", "/aside/", 1) + "/0"] = items.pop(key)
    waiting.send(Refresh(False))
    party.play_out()
    assert waiting.control("Rematch")


def test_the_menu_names_only_those_who_are_in_the_game_under_way():
    party = Party()
    ann, ben, cat = party.started("Ann", "Ben", "Cat", dice=1, computers=1)
    party.play_out()
    party.close(ann)
    party.press(cat, "Rematch")
    party.press(ben, "Rematch", "Start")
    assert Tab("", ben.storage).control("Live with Cat Round")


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
    assert Tab("", ann.storage).control("Live with Ben Open for a rematch")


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


def test_the_menu_asks_for_a_move_that_was_never_sent_and_a_wrong_clock_loses_no_seat():
    party = Party()
    party.started("Ann", "Ben")
    mover = party.mover
    mover.carrier.cut()
    party.press(mover, "Bid", "Menu")
    assert "Your turn" in mover.text(css="list")
    for days in (366, -366):
        mover.clock.day += timedelta(days)
        mover.send(Refresh())
    mover.carrier.mend()
    party.press(mover, "Live with")
    party.play_out()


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


def empty_the_relays(party):
    for name in RELAYS:
        party.relays.kill(name)
        party.relays.revive(name, empty=True)


def test_any_one_device_mends_a_table_that_relays_have_lost():
    party = Party()
    tabs = party.started("Ann", "Ben", "Cy", dice=1)
    party.until(lambda: any(tab.find(css="aside") for tab in tabs))
    (out,) = (tab for tab in tabs if tab.find(css="aside"))
    held = party.relays[RELAYS[0]].messages
    for tab in tabs:
        party.close(tab)
    empty_the_relays(party)
    one, other = (tab for tab in tabs if tab is not out)
    party.tab(party.link, one.storage)
    assert (party.relays[RELAYS[0]].messages, party.events) == (held, 1)
    assert party.guest("Late").phase == "reveal"
    party.tab(party.link, other.storage)
    party.play_out()


def test_a_reload_draws_from_storage_before_any_relay_answers_and_signs_nothing():
    party = Party()
    party.started("Ann", "Ben", dice=5)
    party.step()
    mover = party.mover
    hand = mover.hand
    for name in RELAYS:
        party.relays.kill(name)
    mover = party.reload(mover)
    assert (mover.hand, mover.phase, "not connected" in news(mover)) == (hand, "waiting", True)
    party.relays.revive(RELAYS[0])
    party.wait(5)
    party.press(mover, "Bid")
    assert party.mover is not mover


def test_a_press_before_any_relay_answers_is_not_lost():
    party = Party()
    ann, _ = party.started("Ann", "Ben", dice=1)
    party.play_out()
    for name in RELAYS:
        party.relays.kill(name)
    ann = party.reload(ann)
    party.press(ann, "Rematch")
    party.relays.revive(RELAYS[0])
    party.wait(2)
    assert "The others are not ready" in ann.text()


def test_nobody_is_blamed_or_voted_on_while_part_of_the_game_is_missing():
    party = Party()
    tabs = party.started("Ann", "Ben", "Cy", dice=5)
    party.press(away := party.mover, "Bid")
    party.close(away)
    party.press(party.mover, "Bid")
    lost = [letters_of(party.relays[name].events[-1]) for name in RELAYS]
    party.press(party.mover, "Bid")
    for tab in list(party.tabs):
        party.close(tab)
    for name, letters in zip(RELAYS, lost, strict=True):
        relay = party.relays[name]
        relay.events = [event for event in relay.events if letters_of(event) != letters]
    back = party.tab(party.link, away.storage)
    party.wait(61)
    assert news(back).startswith("Part of this game is missing")
    assert back.control("Go on without") is None and back.control("End the game")
    party.tab(party.link, next(tab for tab in tabs if tab is not away).storage)
    assert party.mover is back


def test_a_seat_on_two_devices_is_not_named_a_cheat():
    party = Party()
    party.started("Ann", "Ben", dice=5)
    party.step()
    old = party.mover
    new = party.tab(party.link, restored(Tab(), backup_of(old)).storage)
    old.click("Bid")
    new.click("Liar!")
    party.wait()
    party.close(old)
    party.play_out()
    assert "win" in new.text(id="heading")


def test_a_second_browser_is_told_where_the_seat_is_and_a_backup_moves_it():
    party = Party()
    _, ben = party.started("Ann", "Ben", dice=5)
    assert "Your seat is there" in party.tab(party.link).text()
    party.tabs.pop()
    other = party.guest("Ben")
    assert "your seat is in the browser where you joined" in other.text(css="aside")
    party.close(ben)
    party.close(other)
    restored(Tab("", other.storage), backup_of(Tab("", ben.storage)))
    assert party.tab(party.link, other.storage).hand == ben.hand


@pytest.mark.parametrize("refusals", [("pow", "banned"), (None, "blocked")])
def test_one_healthy_relay_among_bad_ones_is_full_speed_with_few_refusals(refusals):
    party = Party()
    for name, refusal in zip(RELAYS, refusals, strict=False):
        party.relays[name].refusal, party.relays[name].per_minute = refusal, 8
    tabs = party.started("Ann", "Ben", "Cy", "Di")
    while not all(tab.phase == "over" for tab in tabs):
        party.step()  # It fails if nobody has anything to press.
        party.wait(3)
    refused = [party.relays[name].refused for name in RELAYS[:2]]
    assert 0 < min(refused) <= max(refused) <= 5


def test_the_wait_begins_only_once_the_move_to_be_answered_is_delivered():
    party = Party()
    party.started("Ann", "Ben", dice=5)
    for name in RELAYS[1:]:
        party.relays.kill(name)
    party.relays.limit(RELAYS[0], 0)
    party.press(mover := party.mover, "Bid")
    party.wait(30)
    party.relays.limit(RELAYS[0], None)
    party.wait(55)
    assert mover.control("End the game") is None
    party.wait(30)
    assert mover.control("End the game")


def test_a_long_evening_keeps_its_score_and_only_the_last_games_of_others():
    party = Party()
    ann, ben = party.started("Ann", "Ben", dice=1)
    for _ in range(6):
        party.play_out()
        for tab in (ben, ann):
            party.press(tab, "Rematch")
        party.press(ann, "Start")
    party.play_out()
    score, ben = ben.text(css="members"), party.reload(ben)
    heard = b"".join(ben.store.part(Rooms).heard(ben.address))
    assert (b"/open/2-" in heard, b"/open/3-" in heard) == (False, True)
    assert (ben.text(css="members"), ben.find(css="toast")) == (score, [])


def test_a_lone_slow_relay_is_said_to_be_slow_and_gets_nobody_voted_out():
    party = Party()
    tabs = party.started("Ann", "Ben", "Cy", dice=5)
    for name in RELAYS[1:]:
        party.relays.kill(name)
    party.relays.limit(RELAYS[0], 1)
    party.press(mover := party.mover, "Bid")
    assert news(mover).startswith("The only relay is slow")
    party.wait(150)
    assert "Slow relay" in mover.text(css="titles")
    assert party.mover in tabs and mover.control("Go on without") is None
